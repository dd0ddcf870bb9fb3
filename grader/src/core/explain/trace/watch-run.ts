import {
  type AnyNode,
  assignedName,
  declaredNames,
  isLoop,
  type Outcome,
  type Place,
  type Program,
  placeOfNode,
  type RecordedStep,
  type ShownGrid,
  type Site,
  withRecording,
} from "@class2048/sandbox/core";
import type { Case } from "../../grade/checks/check.ts";
import type { JudgedCall } from "../../grade/judge/judge.ts";
import { makeRunnable, type Runnable } from "../../grade/judge/sandboxes.ts";
import type { Diagnosed } from "../diagnosis.ts";
import { nodesUnder } from "../source/tree-search.ts";

/** For each cell. An endless loop shows its fault in its first turns, and the rest only take time. */
const STEPS_OF_A_LOOP = 30;

export interface Write {
  row: number;
  col: number;
  from: number | string;
  to: number | string;
}

/** A statement or a test that has just run. */
export interface Step extends Place, Omit<RecordedStep, "site"> {
  /** The cells that changed. */
  writes: Write[];
  grid: ShownGrid;
}

/** The code of a step, and the names that it mentions and that it gives a value. */
interface StepCode extends Site {
  place: Place;
  nodes: AnyNode[];
  names: string[];
  gives: string[];
}

export type SeenStep = Step & { site: StepCode };

/** An index in a step is text, and may be "-1", "1.5" or "NaN". */
export function isValidIndex(index: string | number, width: number): boolean {
  return /^(0|[1-9]\d*)$/.test(String(index)) && Number(index) < width;
}

export function usesOf({ reads, sets }: Pick<Step, "reads" | "sets">): string[][] {
  return [...reads, ...sets];
}

export function shownAt(step: Step | undefined, name: string): string | undefined {
  return step?.variables.find(([each]) => each === name)?.[1];
}

function codeOf(program: Program, site: Site): StepCode {
  const { file, node, path, kind } = site;
  // A loop's body has steps of its own, but its counter moves on in the step of its test.
  const nodes = (isLoop(node) && "right" in node ? [node.left, node.right] : [node]).flatMap(nodesUnder);
  const loop = path[path.length - 1];
  const update = kind === "test" && loop.type === "ForStatement" && loop.update ? [loop.update] : [];
  const members = nodes.map((each) => each.type === "MemberExpression" && !each.computed && each.property);
  return {
    ...site,
    place: placeOfNode(program, file, node),
    nodes,
    names: nodes.flatMap((each) => (each.type === "Identifier" && !members.includes(each) ? each.name : [])),
    gives: [...nodes, ...update].flatMap(
      (each) => assignedName(each) ?? (each.type === "VariableDeclarator" ? declaredNames(each) : []),
    ),
  };
}

function writesBetween(before: ShownGrid, after: ShownGrid): Write[] {
  return after.flatMap((cells, row) =>
    cells.flatMap((to, col) => {
      const from = before[row]?.[col] ?? "undefined";
      return from === to ? [] : [{ row, col, from, to }];
    }),
  );
}

/** The steps that a run recorded, each with its place and the board after it. */
export function stepsOf(program: Program, sites: Site[], outcome: Outcome, start: ShownGrid): SeenStep[] {
  const codes = sites.map((site) => codeOf(program, site));
  let grid = start;
  // Students' code can call the recorder too, so a site may not exist.
  return (outcome.steps ?? [])
    .filter(({ site }) => sites[site])
    .map((step) => {
      const writes = step.grid ? writesBetween(grid, step.grid) : [];
      grid = step.grid ?? grid;
      return { ...step, ...codes[step.site].place, site: codes[step.site], grid, writes };
    });
}

interface Run {
  judged: JudgedCall;
  steps: SeenStep[];
  sites: Site[];
}

/** Gives nothing for the rare code that cannot be recorded. */
export async function watchRun({ program, caller }: Runnable, given: Case): Promise<Run | undefined> {
  let recording: ReturnType<typeof withRecording>;
  try {
    recording = withRecording(program);
  } catch {
    return undefined;
  }
  const [judged] = (await makeRunnable(recording.program, caller).fresh()).run([given], "steps");
  return {
    judged,
    sites: recording.sites,
    steps: stepsOf(program, recording.sites, judged.outcome, given.grid),
  };
}

export interface Watched extends Diagnosed {
  /** The run on the board that is shown. */
  steps: SeenStep[];
  /** Those in the function and its helpers, and not in another task that it calls. */
  ownSteps: SeenStep[];
  /** The lines that it never reached. No change there alone can put it right. */
  skipped: Place["location"][];
}

export async function watchLead(evidence: Diagnosed): Promise<Watched | undefined> {
  const { code, own, lead } = evidence;
  const { fault, given } = lead;
  if (fault === "stuck" || fault === "slow") return undefined;
  const mostSteps = STEPS_OF_A_LOOP * given.grid.length ** 2;
  const run = await watchRun(
    code,
    fault === "loop" ? { ...given, setUp: { ...given.setUp, mostSteps } } : given,
  );
  if (!run) return undefined;
  const { steps, judged, sites } = run;
  const ran = new Set(steps.map(({ location }) => `${location.file} ${location.line}`));
  const skipped = sites
    .map(({ file, node }) => placeOfNode(code.program, file, node).location)
    .filter(({ file, line }) => fault && !judged.outcome.crash && !ran.has(`${file} ${line}`));
  const ownSteps = steps.filter(({ site }) => own.some(({ node }) => site.path.includes(node)));
  return { ...evidence, steps, ownSteps, skipped };
}
