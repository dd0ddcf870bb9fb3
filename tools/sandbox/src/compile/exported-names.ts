import type { AnyNode } from "acorn";
import { parseFile } from "./parse.ts";
import { declaredNames, walk } from "./tree.ts";

/** The name in `a.name`, `a["name"]` or `{ name: … }`, as a list of one or none. */
function keyOf(key: AnyNode, isComputed: boolean): string[] {
  if (key.type === "Literal") return [String(key.value)];
  return key.type === "Identifier" && !isComputed ? [key.name] : [];
}

function isMember(node: AnyNode, owner: string, name: string): boolean {
  if (node.type !== "MemberExpression" || node.object.type !== "Identifier") return false;
  return node.object.name === owner && keyOf(node.property, node.computed)[0] === name;
}

function isExports(node: AnyNode): boolean {
  return node.type === "Identifier" ? node.name === "exports" : isMember(node, "module", "exports");
}

function keysOf(node: AnyNode): string[] {
  if (node.type !== "ObjectExpression") return [];
  return node.properties.flatMap((each) => (each.type === "Property" ? keyOf(each.key, each.computed) : []));
}

function namesExportedBy(node: AnyNode): string[] {
  if (node.type === "ExportNamedDeclaration") {
    if (node.declaration) return declaredNames(node.declaration);
    return node.specifiers.flatMap(({ exported }) => keyOf(exported, false));
  }
  if (node.type === "AssignmentExpression") {
    const { left, right } = node;
    if (isExports(left)) return keysOf(right);
    if (left.type !== "MemberExpression" || !isExports(left.object)) return [];
    return keyOf(left.property, left.computed);
  }
  if (node.type !== "CallExpression" || node.arguments.length < 2 || !isExports(node.arguments[0])) return [];
  if (isMember(node.callee, "Object", "defineProperty")) return keyOf(node.arguments[1], true);
  return isMember(node.callee, "Object", "assign") ? node.arguments.flatMap(keysOf) : [];
}

/** The names that a file exports, as a module or as CommonJS, or nothing if it cannot be parsed. It is never run. */
export function exportedNames(text: string): string[] | undefined {
  const parsed = parseFile(text);
  if (!("tree" in parsed)) return undefined;
  const names: string[][] = [];
  walk(parsed.tree, (node) => names.push(namesExportedBy(node)));
  return names.flat();
}
