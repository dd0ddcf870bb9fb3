import {
  type AnyNode,
  type Definition,
  declaredNames,
  type Edit,
  isLoop,
  type Location,
  lineOf,
  locate,
  type Program,
  textOf,
  variablesAt,
  walk,
} from "@class2048/sandbox/core";
import type { Evidence } from "../diagnosis.ts";
import type { Context, Kind } from "./change.ts";
import { expressionChanges } from "./expression-changes.ts";
import { statementChanges } from "./statement-changes.ts";

const MOST_CELLS = 5;
const MOST_VARIABLES = 8;
/** Far more than any one function of this exercise has. */
const MOST_CHARACTERS = 8000;

export interface Candidate extends Edit {
  location: Location;
  size: number;
  kind: Kind;
  isGuard?: boolean;
}

/** Cells are indexed, and are not indexed further. The nearest to the node come first. */
function cellsNear(path: AnyNode[], source: Context["source"]): string[] {
  const cells = new Set<string>();
  const scopes = path
    .filter((node) => node.type === "IfStatement" || isLoop(node))
    .slice(-2)
    .reverse();
  for (const scope of [...scopes, path[0]]) {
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

function candidatesIn(
  program: Program,
  { file, name, node: definition, holder }: Definition,
  { task, lost }: Evidence,
  helpers: string[],
): Candidate[] {
  const whole = textOf(program, file, { ...definition, start: 0, end: Infinity });
  const source = (node: AnyNode): string => whole.slice(node.start, node.end);
  const [first] = definition.params;
  const grid =
    holder.type === "MethodDefinition" ? "this.board" : first?.type === "Identifier" ? first.name : "grid";
  const notPlain = new Set<string>();
  const uses = new Map<string, number>();
  walk(definition, (node) => {
    if (node.type === "Identifier") uses.set(node.name, (uses.get(node.name) ?? 0) + 1);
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
      isMain: name === task.name,
      parameters: definition.params.map(source),
      again: `${holder.type === "MethodDefinition" ? "this." : ""}${name}(${definition.params.flatMap(declaredNames)})`,
      lost,
    };
    const seen = new Set([source(node), `(${source(node)})`]);
    for (const { text, size, at = node, kind = "change", isGuard } of [
      ...expressionChanges(node, context),
      ...statementChanges(node, context),
    ]) {
      const before = isGuard && text.endsWith(source(node)) ? text.slice(0, -source(node).length) : undefined;
      // What is missing after a loop belongs at its end.
      const line = isLoop(at) && text.includes(`${source(at)};`) ? at.loc?.end.line : lineOf(at);
      const location = !seen.has(text) && seen.add(text) && locate(program, file, line ?? 1);
      // A guard only inserts, so that several can go in at one place.
      const edit = { file, start: node.start, end: before ? node.start : node.end, text: before ?? text };
      // A change that drops a helper, or the only use of a variable, goes round the mistake, which is in there.
      // One that finds a use for a variable with none is likely what was meant.
      const needed = node.type === "Identifier" && uses.get(node.name) === 2 ? [node.name] : helpers;
      const goesRound = needed.some((each) => source(node).includes(each) && !text.includes(each));
      if (location)
        candidates.push({
          ...edit,
          location,
          size: size + Number(goesRound) - Number(uses.get(text) === 1),
          kind,
          isGuard,
        });
    }
  };
  if (source(definition).length <= MOST_CHARACTERS) walk(definition.body, visit, [definition]);
  return candidates;
}

/** The small changes to some functions of a program from `withoutMarkers`, the smallest first. */
export function candidatesFor(program: Program, definitions: Definition[], evidence: Evidence): Candidate[] {
  const isInside = (inner: Definition): boolean =>
    definitions.some(
      ({ file, node }) => file === inner.file && node.start < inner.node.start && inner.node.end <= node.end,
    );
  const helpers = definitions.flatMap(({ name }) => (name === evidence.task.name ? [] : `${name}(`));
  return definitions
    .filter((definition) => !isInside(definition))
    .flatMap((definition) => candidatesIn(program, definition, evidence, helpers))
    .sort((a, b) => a.size - b.size);
}

/** The text of one file with the changes made. Nothing if they overlap, or are in different files. */
export function withChanges(program: Program, changes: Candidate[]): string | undefined {
  const sorted = changes.toSorted((a, b) => a.start - b.start || a.end - b.end);
  const module = program.modules.get(sorted[0].file);
  const fit = sorted.every(
    (change, at) => at === 0 || (change.file === sorted[0].file && change.start >= sorted[at - 1].end),
  );
  if (!fit || !module || "crash" in module) return undefined;
  return sorted.reduceRight(
    (code, { start, end, text }) => `${code.slice(0, start)} ${text} ${code.slice(end)}`,
    module.code,
  );
}
