// The engine cannot say which loop it was stopped in or where a string was thrown, and for some errors it
// gives the line of the statement before. These markers fill the gaps, and move no line.
import type { AnyNode } from "acorn";
import type MagicString from "magic-string";
import { assignedName, declaredNames, isLoop, lineOf, walk } from "./tree.ts";

/** Surrounds a node. Call it on the outer node first. */
export function surround(code: MagicString, node: AnyNode, before: string, after: string = ""): void {
  code.appendRight(node.start, before).prependLeft(node.end, after);
}

/** Whether a node is a statement that another can be put in front of. */
export function isStep(node: AnyNode, parent: AnyNode | undefined): boolean {
  if (!parent || /^(Labeled|Export)/.test(parent.type) || node.type === "BlockStatement") return false;
  if (node.type === "VariableDeclaration") return !isLoop(parent) || parent.body === node;
  return node.type.endsWith("Statement");
}

/** `countLoop` gives the loop on a line its place in `$turns`. */
export function addMarkers(code: MagicString, tree: AnyNode, countLoop: (line: number) => number): void {
  const constants = new Set<string>();
  walk(tree, (node) => {
    if (node.type === "VariableDeclaration" && node.kind === "const")
      for (const name of declaredNames(node)) constants.add(name);
  });
  walk(tree, (node, path) => {
    const parent = path.at(-1);
    if (parent && isLoop(parent) && parent.body === node)
      surround(code, node, `{$turns[${countLoop(lineOf(parent))}]++;`, "}");
    // The engine notes the line of a statement `0;`, and then compiles it to nothing.
    if (isStep(node, parent)) {
      if (node.type === "VariableDeclaration" && parent?.type !== "IfStatement") surround(code, node, "0;");
      else surround(code, node, "{0;", "}");
    }
    // Code after an assignment to a const is dropped as dead, and its line with it.
    if (constants.has(assignedName(node) ?? "")) surround(code, node, "($turns ? ", " : $turns.length)");
    if (parent?.type === "ThrowStatement") surround(code, node, " $noteThrow(),");
  });
}
