import { type AnyNode, declaredNames, isFunction, type Program, walkProgram } from "@class2048/sandbox/core";

export interface NodeIn {
  node: AnyNode;
  /** The nodes around it, the nearest last. */
  path: AnyNode[];
  file: string;
}

export function findNodes(
  program: Program,
  fits: (node: AnyNode, path: AnyNode[], file: string) => unknown,
): NodeIn[] {
  const found: NodeIn[] = [];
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

/** Every declaration of a variable, a parameter or a function, by name. */
export function declarationsIn(program: Program): (NodeIn & { name: string })[] {
  const found: (NodeIn & { name: string })[] = [];
  walkProgram(program, (node, path, file) => {
    const own = node.type === "VariableDeclarator" || node.type === "FunctionDeclaration" ? [node] : [];
    for (const name of own.flatMap(declaredNames)) found.push({ name, node, path: [...path], file });
    if (isFunction(node))
      for (const each of node.params)
        for (const name of declaredNames(each)) found.push({ name, node: each, path: [...path, node], file });
  });
  return found;
}

/** The fields and methods that classes declare or set. */
export function membersIn(program: Program): string[] {
  const names: (string | undefined)[] = [];
  walkProgram(program, (node) => {
    if ("key" in node && node.key.type === "Identifier" && (node.type !== "PropertyDefinition" || node.value))
      names.push(node.key.name);
    if (node.type === "AssignmentExpression") names.push(memberName(node.left));
  });
  return names.filter((name) => name !== undefined);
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
