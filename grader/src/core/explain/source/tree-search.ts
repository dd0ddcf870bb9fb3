import {
  type AnyNode,
  declaredNames,
  isFunction,
  type Program,
  walk,
  walkProgram,
} from "@class2048/sandbox/core";

export interface NodeIn {
  node: AnyNode;
  parent: AnyNode;
  /** The nodes around it, the nearest last. */
  path: AnyNode[];
  file: string;
}

export function nodesIn(program: Program): NodeIn[] {
  const all: NodeIn[] = [];
  walkProgram(program, (node, path, file) => {
    if (path.length > 0) all.push({ node, parent: path[path.length - 1], path: [...path], file });
  });
  return all;
}

/** A node, and all that are inside it. */
export function nodesUnder(top: AnyNode): AnyNode[] {
  const all: AnyNode[] = [];
  walk(top, (node) => all.push(node));
  return all;
}

/** What a member or a method's call belongs to: `row` in row.length, row[0] and row.pop(). */
export function ownerOf(node: AnyNode): AnyNode | undefined {
  const member = node.type === "CallExpression" ? node.callee : node;
  return member.type === "MemberExpression" ? member.object : undefined;
}

/** The name after the dot. */
export function memberName(node: AnyNode): string | undefined {
  return node.type === "MemberExpression" && !node.computed ? nameOf(node.property) : undefined;
}

export function nameOf(node: AnyNode | undefined): string | undefined {
  return node?.type === "Identifier" ? node.name : node && memberName(node);
}

/** The name of the function or method that a node calls. */
export function calledName(node: AnyNode): string | undefined {
  return node.type === "CallExpression" ? nameOf(node.callee) : undefined;
}

/** Every declaration of a variable, a parameter or a function, by name. */
export function declarationsIn(program: Program): (NodeIn & { name: string; isParameter: boolean })[] {
  return nodesIn(program).flatMap((each) => {
    const isParameter = isFunction(each.parent) && each.parent.params.some((node) => node === each.node);
    const declares = isParameter || /^(VariableDeclarator|FunctionDeclaration)$/.test(each.node.type);
    return declares ? declaredNames(each.node).map((name) => ({ ...each, name, isParameter })) : [];
  });
}

/** The fields and methods that classes declare or set. */
export function membersIn(program: Program): string[] {
  return nodesIn(program).flatMap(({ node }) => {
    if ("key" in node && (node.type !== "PropertyDefinition" || node.value)) return nameOf(node.key) ?? [];
    return (node.type === "AssignmentExpression" && memberName(node.left)) || [];
  });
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

/** Whether a node is an array's item, as in items[i]. */
export function isItem(
  node: AnyNode,
): node is Extract<AnyNode, { type: "MemberExpression" }> & { computed: true } {
  return node.type === "MemberExpression" && node.computed;
}
