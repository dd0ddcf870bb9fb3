import {
  type Location,
  type Outcome,
  type Place,
  type Program,
  placeOfNode,
  type ShownGrid,
  type Site,
  type Spot,
  withRecording,
} from "@class2048/sandbox/core";
import type { Case } from "../../grade/checks/check.ts";
import type { JudgedCall } from "../../grade/judge/judge.ts";
import { runPastCrashes } from "../../grade/judge/probe.ts";
import { makeRunnable, type Runnable } from "../../grade/judge/sandboxes.ts";
import type { Diagnosed } from "../diagnosis.ts";
import { ownDefinitions } from "../own-definitions.ts";

/** For each cell. An endless loop shows its fault in its first turns, and the rest only take time. */
const STEPS_OF_A_LOOP = 30;

export interface Write {
  row: number;
  col: number;
  from: number | string;
  to: number | string;
}

/** A statement or a test that has just run. */
export interface Step {
  location: Location;
  spot?: Spot;
  variables: [name: string, shown: string][];
  /** The cells that it read, as [row, column]. Any other index or property of the grid is [row] alone. */
  reads: string[][];
  /** Likewise those that it assigned to. */
  sets: string[][];
  /** The cells that changed. */
  writes: Write[];
  /** The board after it. */
  grid: ShownGrid;
  /** The value of a test or a return. */
  result?: string;
}

/** An index in a step is text, and may be "-1", "1.5" or "NaN". */
export function isValidIndex(index: string | number, width: number): boolean {
  return /^(0|[1-9]\d*)$/.test(String(index)) && Number(index) < width;
}

export function usesOf({ reads, sets }: Pick<Step, "reads" | "sets">): string[][] {
  return [...reads, ...sets];
}

export type SeenStep = Step & { site: Site };

interface WatchedRun {
  judged: JudgedCall;
  steps: SeenStep[];
}

/** A function's code, with a way to see it run. */
export interface Recorder {
  program: Program;
  sites: Site[];
  placeOf: (site: Pick<Site, "file" | "node">) => Place;
  watch: (given: Case) => Promise<WatchedRun>;
  /** What each site did on any of these cases, as `Outcome.coverage` has it. */
  cover: (cases: Case[]) => Promise<number[]>;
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
export function stepsOf(
  outcome: Outcome,
  start: ShownGrid,
  sites: Site[],
  placeOf: Recorder["placeOf"],
): SeenStep[] {
  let grid = start;
  // Students' code can call the recorder too, so a site may not exist.
  return (outcome.steps ?? [])
    .filter(({ site }) => sites[site])
    .map((step) => {
      const writes = step.grid ? writesBetween(grid, step.grid) : [];
      grid = step.grid ?? grid;
      return { ...step, ...placeOf(sites[step.site]), site: sites[step.site], grid, writes };
    });
}

/** Gives nothing for the rare code that cannot be recorded. */
export function makeRecorder({ program, caller }: Runnable): Recorder | undefined {
  let recording: ReturnType<typeof withRecording>;
  try {
    recording = withRecording(program);
  } catch {
    return undefined;
  }
  const { sites } = recording;
  const code = makeRunnable(recording.program, caller);
  const places = new Map<Site["node"], Place>();
  const placeOf: Recorder["placeOf"] = ({ file, node }) => {
    const place = places.get(node) ?? placeOfNode(program, file, node);
    places.set(node, place);
    return place;
  };

  const watch: Recorder["watch"] = async (given) => {
    const [judged] = (await code.fresh()).run([given], "steps");
    return { judged, steps: stepsOf(judged.outcome, given.grid, sites, placeOf) };
  };

  const cover: Recorder["cover"] = async (cases) => {
    const all = runPastCrashes(await code.fresh(), cases, "coverage");
    return sites.map((_, at) => all.reduce((ways, { outcome }) => ways | (outcome.coverage?.[at] ?? 0), 0));
  };
  return { program, sites, placeOf, watch, cover };
}

export interface Watched extends Diagnosed {
  recorder: Recorder;
  /** The run on the board that is shown. */
  steps: SeenStep[];
  /** Those in the function and its helpers, and not in another task that it calls. */
  ownSteps: SeenStep[];
  /** The lines that it never reached. No change there alone can put it right. */
  skipped: Location[];
}

export async function watchLead(evidence: Diagnosed): Promise<Watched | undefined> {
  const { fault, given } = evidence.lead;
  const recorder = fault === "stuck" || fault === "slow" ? undefined : makeRecorder(evidence.code);
  if (!recorder) return undefined;
  const { steps, judged } = await recorder.watch(
    fault === "loop"
      ? { ...given, setUp: { ...given.setUp, mostSteps: STEPS_OF_A_LOOP * given.grid.length ** 2 } }
      : given,
  );
  const ran = new Set(steps.map(({ location }) => `${location.file} ${location.line}`));
  const skipped = recorder.sites
    .map((site) => recorder.placeOf(site).location)
    .filter(({ file, line }) => fault && !judged.outcome.crash && !ran.has(`${file} ${line}`));
  const own = ownDefinitions(evidence.code.program, evidence.task);
  const ownSteps = steps.filter(({ site }) => own.some(({ node }) => site.path.includes(node)));
  return { ...evidence, recorder, steps, ownSteps, skipped };
}
