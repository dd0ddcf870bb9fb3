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
import { isItem, nodesUnder, ownerOf } from "../source/tree-search.ts";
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
  /** It is a whole test that the task needs, and could stand on any of several lines. */
  isGuard: boolean;
}

/** Cells are indexed, and are not indexed further. The nearest to the node come first. */
function cellsNear(path: AnyNode[], source: Context["source"]): string[] {
  const scopes = path.filter((node) => node.type === "IfStatement" || isLoop(node)).slice(-2);
  const items = [...scopes.reverse(), path[0]].flatMap(nodesUnder).filter(isItem);
  const owners = new Set(items.map(ownerOf));
  return [...new Set(items.filter((node) => !owners.has(node)).map(source))].slice(0, MOST_CELLS);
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
  const nodes = nodesUnder(definition);
  const names = nodes.flatMap((node) => (node.type === "Identifier" ? node.name : []));
  const usesOf = (name: string): number => names.filter((each) => each === name).length;
  const unused = names.filter((name) => usesOf(name) === 1);
  const used = nodes.flatMap((node) =>
    node.type === "CallExpression" ? node.callee : (ownerOf(node) ?? []),
  );
  const notPlain = new Set(used.map(source));

  const candidates: Candidate[] = [];
  const visit = (node: AnyNode, path: AnyNode[]): void => {
    const inScope = variablesAt(node, path);
    const context: Context = {
      path,
      parent: path[path.length - 1],
      source,
      grid,
      width: `${grid}.length`,
      variables: inScope.filter((name) => !notPlain.has(name)).slice(-MOST_VARIABLES),
      arrays: inScope.filter((name) => notPlain.has(name)),
      cells: cellsNear(path, source),
      isMain: name === task.name,
      parameters: definition.params.map(source),
      again: `${holder.type === "MethodDefinition" ? "this." : ""}${name}(${definition.params.flatMap(declaredNames)})`,
      lost,
    };
    const seen = new Set([source(node), `(${source(node)})`]);
    // A change that drops a helper, or the only use of a variable, goes round the mistake, which is in there.
    // One that finds a use for a variable with none is likely what was meant.
    const needed = node.type === "Identifier" && usesOf(node.name) === 2 ? [node.name] : helpers;
    const changes = [...expressionChanges(node, context), ...statementChanges(node, context)];
    for (const { texts, size: plainSize, at = node, kind = "change" } of changes)
      for (const text of texts) {
        const isGuard = kind === "test" && path.length === 2;
        const before =
          isGuard && text.endsWith(source(node)) ? text.slice(0, -source(node).length) : undefined;
        // What is missing after a loop belongs at its end.
        const line = isLoop(at) && text.includes(`${source(at)};`) ? at.loc?.end.line : lineOf(at);
        const location = !seen.has(text) && seen.add(text) && locate(program, file, line ?? 1);
        // A guard only inserts, so that several can go in at one place.
        const edit = { file, start: node.start, end: before ? node.start : node.end, text: before ?? text };
        const goesRound = needed.some((each) => source(node).includes(each) && !text.includes(each));
        const size = plainSize + Number(goesRound) - Number(unused.includes(text));
        if (location) candidates.push({ ...edit, location, size, kind, isGuard });
      }
  };
  walk(definition.body, visit, [definition]);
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
    .filter(
      (definition) => !isInside(definition) && definition.node.end - definition.node.start <= MOST_CHARACTERS,
    )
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
