import type { AnyNode } from "acorn";

/** A pattern for the spaces and comments between two tokens. */
export const GAP = String.raw`(?:\s|//.*|/\*[^]*?\*/)*`;

export function lineBreaksIn(text: string): string {
  return text.replace(/[^\r\n]/g, "");
}

export function childrenOf(node: AnyNode): AnyNode[] {
  const children: AnyNode[] = [];
  for (const value of Object.values(node)) {
    if (typeof value !== "object" || value === null) continue;
    if (typeof value.type === "string") children.push(value);
    else if (Array.isArray(value))
      for (const each of value) if (typeof each?.type === "string") children.push(each);
  }
  return children;
}

/** Visits each node before those inside it. `path` holds the nodes around it, the nearest last. */
export function walk(
  node: AnyNode,
  visit: (node: AnyNode, path: AnyNode[]) => void,
  path: AnyNode[] = [],
): void {
  visit(node, path);
  path.push(node);
  for (const child of childrenOf(node)) walk(child, visit, path);
  path.pop();
}

export function isFunction(node: AnyNode): node is Extract<AnyNode, { params: unknown }> {
  return "params" in node;
}

export function isLoop(
  node: AnyNode,
): node is Extract<AnyNode, { type: `${"For" | "While" | "DoWhile"}${string}` }> {
  return /^(For|While|DoWhile)/.test(node.type);
}

export function lineOf(node: AnyNode): number {
  return node.loc?.start.line ?? 1;
}

/** The names that a declaration, a parameter or a pattern brings in. */
export function declaredNames(node: AnyNode): string[] {
  if (node.type === "Identifier") return [node.name];
  if ("id" in node) return node.id ? declaredNames(node.id) : [];
  if (node.type === "AssignmentPattern") return declaredNames(node.left);
  if (node.type === "Property") return declaredNames(node.value);
  return /Pattern|Rest|TSParameterProperty|VariableDeclaration/.test(node.type)
    ? childrenOf(node).flatMap(declaredNames)
    : [];
}

/** The variable that a node gives a new value, if it does. */
export function assignedName(node: AnyNode): string | undefined {
  const target =
    node.type === "AssignmentExpression" ? node.left : node.type === "UpdateExpression" && node.argument;
  return target && target.type === "Identifier" ? target.name : undefined;
}

/** The variables and parameters that are in scope at a node and declared no later, outermost first. */
export function variablesAt(node: AnyNode, path: AnyNode[]): string[] {
  const declaredIn = (scope: AnyNode): AnyNode[] => {
    if (isFunction(scope)) return scope.params;
    const isVariable = (each: AnyNode): boolean =>
      each.type === "VariableDeclaration" && each.start <= node.start;
    return childrenOf(scope).filter(isVariable);
  };
  return [...new Set(path.flatMap(declaredIn).flatMap(declaredNames))];
}
