import {
  type AnyNode,
  type Definition,
  isLoop,
  type Location,
  lineOf,
  locate,
  type Program,
  textOf,
  variablesAt,
  walk,
} from "@class2048/sandbox/core";
import type { Context } from "./change.ts";
import { expressionChanges } from "./expression-changes.ts";
import { statementChanges } from "./statement-changes.ts";

const MOST_CELLS = 4;
const MOST_VARIABLES = 8;
/** Far more than any one function of this exercise has. */
const MOST_CHARACTERS = 8000;

export interface Candidate {
  location: Location;
  size: number;
  /** The whole file, with the change made. */
  code: () => string;
}

/** Cells are indexed, and are not indexed further. The nearest to the node come first. */
function cellsNear(path: AnyNode[], source: Context["source"]): string[] {
  const cells = new Set<string>();
  const scopes = path
    .filter((node) => node.type === "IfStatement" || isLoop(node))
    .slice(-2)
    .reverse();
  for (const scope of scopes) {
    walk(scope, (node, around) => {
      const parent = around.at(-1);
      if (
        node.type === "MemberExpression" &&
        node.computed &&
        !(parent?.type === "MemberExpression" && parent.object === node)
      )
        cells.add(source(node));
    });
  }
  return [...cells].slice(0, MOST_CELLS);
}

function candidatesIn(program: Program, { file, node: definition, holder }: Definition): Candidate[] {
  const whole = textOf(program, file, { ...definition, start: 0, end: Infinity });
  const source = (node: AnyNode): string => whole.slice(node.start, node.end);
  const [first] = definition.params;
  const grid =
    holder.type === "MethodDefinition" ? "this.board" : first?.type === "Identifier" ? first.name : "grid";
  const notPlain = new Set<string>();
  walk(definition, (node) => {
    const used =
      node.type === "MemberExpression"
        ? node.object
        : node.type === "CallExpression"
          ? node.callee
          : undefined;
    if (used?.type === "Identifier") notPlain.add(used.name);
  });

  const candidates: Candidate[] = [];
  const visit = (node: AnyNode, path: AnyNode[]): void => {
    const variables = variablesAt(node, path)
      .filter((name) => !notPlain.has(name))
      .slice(-MOST_VARIABLES);
    const context: Context = {
      path,
      source,
      grid,
      width: `${grid}.length`,
      variables,
      arrays: variablesAt(node, path).filter((name) => notPlain.has(name)),
      cells: cellsNear(path, source),
    };
    const seen = new Set([source(node), `(${source(node)})`]);
    for (const { text, size, at = node } of [
      ...expressionChanges(node, context),
      ...statementChanges(node, context),
    ]) {
      const location = !seen.has(text) && seen.add(text) && locate(program, file, lineOf(at));
      if (location)
        candidates.push({
          location,
          size,
          code: () => `${whole.slice(0, node.start)} ${text} ${whole.slice(node.end)}`,
        });
    }
  };
  if (source(definition).length <= MOST_CHARACTERS) walk(definition.body, visit, [definition]);
  return candidates;
}

/** The small changes to some functions of a program from `withoutMarkers`, the smallest first. */
export function candidatesFor(program: Program, definitions: Definition[]): Candidate[] {
  const isInside = (inner: Definition): boolean =>
    definitions.some(
      ({ file, node }) => file === inner.file && node.start < inner.node.start && inner.node.end <= node.end,
    );
  return definitions
    .filter((definition) => !isInside(definition))
    .flatMap((definition) => candidatesIn(program, definition))
    .sort((a, b) => a.size - b.size);
}
