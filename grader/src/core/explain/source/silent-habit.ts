import type { AnyNode } from "@class2048/sandbox/core";

export interface Context {
  parent: AnyNode;
  path: AnyNode[];
  text: (node: AnyNode) => string;
  /** The whole file's JavaScript. */
  code: string;
}

/** A habit that is legal TypeScript, but means something else here. */
export interface SilentHabit {
  mistake: string;
  /** $& stands for the code that was found. */
  hint: string;
  /** Right code may have it too, so it counts only if rewriting it makes the function right. */
  mayBeMeant?: boolean;
  /** If the node shows the habit, what its author meant by it. That is only run, and never shown. */
  meant: (node: AnyNode, context: Context) => string | false | undefined;
}

export const EQUALITY = /^[=!]==?$/;

export function isBinary(
  node: AnyNode,
  operator: RegExp,
): node is Extract<AnyNode, { type: "BinaryExpression" }> {
  return node.type === "BinaryExpression" && operator.test(node.operator);
}

export function isTest(node: AnyNode, parent: AnyNode): boolean {
  return "test" in parent && parent.test === node;
}

export function isIndex(
  node: AnyNode,
  parent: AnyNode,
): parent is Extract<AnyNode, { type: "MemberExpression" }> {
  return parent.type === "MemberExpression" && parent.computed && parent.property === node;
}
