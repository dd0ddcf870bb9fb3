// The names that one step uses and gives values to.
import { type AnyNode, assignedName, declaredNames, isLoop, walk } from "@class2048/sandbox/core";
import type { SeenStep, Step } from "./watch-run.ts";

export function shownAt(step: Step | undefined, name: string): string | undefined {
  return step?.variables.find(([each]) => each === name)?.[1];
}

/** The nodes that a step itself runs. A loop's body has steps of its own. */
export function nodesOf({ site: { node } }: SeenStep): AnyNode[] {
  const nodes: AnyNode[] = [];
  for (const part of isLoop(node) && "right" in node ? [node.left, node.right] : [node])
    walk(part, (inner) => nodes.push(inner));
  return nodes;
}

export function namesIn(step: SeenStep): string[] {
  const nodes = nodesOf(step);
  return nodes.flatMap((node) =>
    node.type === "Identifier" &&
    !nodes.some((other) => other.type === "MemberExpression" && !other.computed && other.property === node)
      ? [node.name]
      : [],
  );
}

export function gives(step: SeenStep, name: string): boolean {
  const loop = step.site.path[step.site.path.length - 1];
  const counts =
    loop.type === "ForStatement" &&
    step.site.kind === "test" &&
    loop.update &&
    assignedName(loop.update) === name;
  return (
    counts ||
    nodesOf(step).some(
      (node) =>
        assignedName(node) === name ||
        (node.type === "VariableDeclarator" && declaredNames(node).includes(name)),
    )
  );
}
