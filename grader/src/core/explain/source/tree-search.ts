import type { AnyNode } from "@class2048/sandbox/core";
import { type Program, walkProgram } from "@class2048/sandbox/core";

export interface Found {
  node: AnyNode;
  /** The nodes around it, the nearest last. */
  path: AnyNode[];
  file: string;
}

export function findNodes(
  program: Program,
  fits: (node: AnyNode, path: AnyNode[], file: string) => unknown,
): Found[] {
  const found: Found[] = [];
  walkProgram(program, (node, path, file) => {
    if (fits(node, path, file)) found.push({ node, path: [...path], file });
  });
  return found;
}

/** The name after the dot. */
export function memberName(node: AnyNode): string | undefined {
  return node.type === "MemberExpression" && !node.computed && node.property.type === "Identifier"
    ? node.property.name
    : undefined;
}

export function nameOf(node: AnyNode): string | undefined {
  return node.type === "Identifier" ? node.name : memberName(node);
}
