// Which declaration a name refers to. It serves the trees of both TypeScript and JavaScript.
import type { AnyNode } from "acorn";
import type MagicString from "magic-string";
import { childrenOf, declaredNames, isFunction } from "./tree.ts";

/** A use of a variable, and the nodes around it, the nearest last. */
export interface Reference {
  node: Extract<AnyNode, { type: "Identifier" }>;
  path: AnyNode[];
}

const BLOCK = /^(Program|BlockStatement|StaticBlock|TSModuleBlock|For\w*Statement)$/;
const DECLARATION = /^(Variable|Function|Class|TSEnum|TSModule|TSImportEquals)Declaration$/;

const namesByScope = new WeakMap<AnyNode, Set<string>>();

/** False for the name of a property or a label. */
export function isReference(node: AnyNode, parent: AnyNode): node is Reference["node"] {
  if (node.type !== "Identifier" || /^(Labeled|Break|Continue|Meta)/.test(parent.type)) return false;
  const { computed, key, property, value } = parent as unknown as Record<string, unknown>;
  return Boolean(computed) || value === node || (key !== node && property !== node);
}

/** The variables that a statement declares. TypeScript's `declare` makes none. */
export function variablesOf(statement: AnyNode): string[] {
  const node = ("declaration" in statement && statement.declaration) || statement;
  return DECLARATION.test(node.type) && !("declare" in node && node.declare) ? declaredNames(node) : [];
}

function varsIn(node: AnyNode): string[] {
  if (node.type === "VariableDeclaration") return node.kind === "var" ? variablesOf(node) : [];
  return /Statement$|^SwitchCase|^CatchClause/.test(node.type) ? childrenOf(node).flatMap(varsIn) : [];
}

function findNames(scope: AnyNode, parent: AnyNode | undefined): string[] {
  if (isFunction(scope)) return [...scope.params, scope].flatMap(declaredNames);
  if (scope.type === "ClassExpression") return declaredNames(scope);
  if (scope.type === "CatchClause") return scope.param ? declaredNames(scope.param) : [];
  if (scope.type === "SwitchStatement")
    return scope.cases.flatMap(({ consequent }) => consequent.flatMap(variablesOf));
  if (!BLOCK.test(scope.type)) return [];
  const holdsVars = !scope.type.endsWith("Statement") || (parent !== undefined && isFunction(parent));
  return childrenOf(scope).flatMap((each) => [...variablesOf(each), ...(holdsVars ? varsIn(each) : [])]);
}

/** The place in `path` of the nearest node that declares the name, or -1. Imports do not count. */
export function scopeOf({ node, path }: Reference): number {
  return path.findLastIndex((scope, at) => {
    if (scope.type === "SwitchStatement" && node.start < scope.discriminant.end) return false;
    const names = namesByScope.get(scope) ?? new Set(findNames(scope, path[at - 1]));
    namesByScope.set(scope, names);
    return names.has(node.name);
  });
}

/** Puts a property such as `$import0.name` in place of a variable. */
export function replaceReference(code: MagicString, { node, path }: Reference, property: string): void {
  const startsHere = path.filter((each) => each.start === node.start);
  const isShorthand = startsHere.some((each) => each.type === "Property" && each.shorthand);
  const parent = path[path.length - 1];
  const called = parent.type === "CallExpression" ? parent.callee : "tag" in parent && parent.tag;
  if (called !== node) {
    code.update(node.start, node.end, isShorthand ? `${node.name}: ${property}` : property);
    return;
  }
  // The brackets keep `this` undefined, but would continue a statement above that has no semicolon.
  const statement = startsHere.find((each) => each.type === "ExpressionStatement");
  const needsEnd = statement && /Block|Program|Case/.test(path[path.indexOf(statement) - 1].type);
  code.update(node.start, node.end, `${needsEnd ? ";" : ""}(0, ${property})`);
}
