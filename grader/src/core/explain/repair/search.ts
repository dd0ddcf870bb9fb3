import { type Location, withoutMarkers } from "@class2048/sandbox/core";
import { spread } from "../../grade/checks/boards.ts";
import type { JudgedCall } from "../../grade/judge/judge.ts";
import type { Probe } from "../../grade/judge/probe.ts";
import { isClean, runCheck } from "../../grade/judge/run-check.ts";
import { makeRunnable } from "../../grade/judge/sandboxes.ts";
import type { Evidence } from "../diagnosis.ts";
import { ownDefinitions } from "../own-definitions.ts";
import { type Candidate, candidatesFor } from "./candidates.ts";

/** In the engine's units of work, so that a search always ends at the same change. */
const BUDGET = 120_000_000;
const COST_OF_AN_ENGINE = 5_000_000;
/** Code that fills the memory or sticks in a built-in is slow for its units, and most changes leave it so. */
const COST_OF_A_DEAD_ENGINE = BUDGET / 3;
/** The share of wrong boards put right, less the share of right ones spoiled, from which a change points to its line. */
const STRONG_GAIN = 0.25;
const FIRST_CASES = 3;
const SAMPLE = 24;
const QUICK_DRAWS = 60;
const CHANGES_BETWEEN_PAUSES = 25;

export interface Repair {
  location: Location;
  size: number;
  /** Every check passes with it. */
  isWhole: boolean;
  /** The board that is shown comes out right with it. */
  fixesLead: boolean;
  /** Of a sample: the share of wrong boards that it puts right, and of right boards that it spoils. */
  fixed: number;
  spoiled: number;
}

/** Lets the host do other things. True if the answer is no longer wanted. */
export type Pause = () => Promise<boolean>;

/** A crash ends a run, and the cases after it count as wrong. A board that has come right counts for much by itself. */
function shareRight(probe: Probe, before: JudgedCall[]): number {
  const credit = ({ fault }: JudgedCall, at: number): number =>
    fault ? Number(before[at]?.fault === "wrong-result" && fault === "wrong-return") * 0.75 : 1;
  const credits = probe.run(before.map(({ given }) => given)).map(credit);
  return before.length === 0 ? 1 : credits.reduce((sum, each) => sum + each, 0) / before.length;
}

/** For a function that never picks some cell or value: whether one of those now comes up. */
function reachesMore(probe: Probe, { runs }: Evidence): boolean {
  const [{ given, cells, values }] = runs.flatMap((run) => run.skew ?? []);
  return probe
    .run(Array.from({ length: QUICK_DRAWS }, (_, seed) => ({ ...given, seed })))
    .some(
      ({ fault, outcome: { grid } }) =>
        !fault &&
        (cells.some(([row, col]) => grid[row][col] !== 0) ||
          values.some((value) => grid.flat().includes(value))),
    );
}

/** Gives the changes that do some good, up to the smallest that repair the function. */
async function searchForRepairs(
  evidence: Evidence,
  mayMatter: (location: Location) => boolean,
  pause: Pause,
): Promise<Repair[]> {
  const { lead, runs } = evidence;
  const program = withoutMarkers(evidence.code.program);
  const code = makeRunnable(program, evidence.code.caller);
  const judgedCalls = runs.flatMap((run) => run.judgedCalls);
  const wrong = spread(
    judgedCalls.filter(({ fault }) => fault),
    SAMPLE,
  );
  // Both answers are sampled alike, so that always giving the commoner one does not look like progress.
  const right = [true, false]
    .map((isTrue) =>
      judgedCalls.filter(({ fault, answer }) => !fault && (answer.returns === true) === isTrue),
    )
    .filter(({ length }) => length > 0)
    .map((some, _, all) => spread(some, SAMPLE / all.length));
  const first = wrong.length > 0 ? [lead, ...spread(wrong, FIRST_CASES - 1)] : [];
  const checks = runs.toSorted((a, b) => Number(isClean(a)) - Number(isClean(b))).map((run) => run.check);

  const tryChange = (probe: Probe, { location, size, code }: Candidate): Repair | undefined => {
    if (!probe.swap(location.file, code())) return undefined;
    const isPromising =
      first.length > 0
        ? shareRight(probe, first) > 0
        : shareRight(probe, right.flat().slice(0, FIRST_CASES)) === 1 && reachesMore(probe, evidence);
    if (!isPromising) return undefined;
    const fixed = shareRight(probe, wrong);
    const spoiled = 1 - Math.min(1, ...right.map((some) => shareRight(probe, some)));
    const isWhole = fixed === 1 && spoiled === 0 && checks.every((check) => isClean(runCheck(probe, check)));
    const fixesLead = isWhole || shareRight(probe, [lead]) > 0;
    return { location, size, isWhole, fixesLead, fixed, spoiled };
  };

  const repairs: Repair[] = [];
  let probe = await code.apart();
  let [spent, tried, file] = [0, 0, ""];
  for (const candidate of candidatesFor(program, ownDefinitions(program, evidence.task))) {
    const whole = repairs.filter(({ isWhole }) => isWhole);
    if (
      spent + probe.workDone() > BUDGET ||
      whole.some(({ size }) => Math.floor(size) < Math.floor(candidate.size))
    )
      break;
    if (
      !mayMatter(candidate.location) ||
      whole.some(({ location }) => location.line === candidate.location.line)
    )
      continue;
    if (tried++ % CHANGES_BETWEEN_PAUSES === 0 && (await pause())) return [];
    // The last change to another file would otherwise stay in place.
    if (!probe.isAlive() || (file && file !== candidate.location.file)) {
      spent += probe.workDone() + (probe.isAlive() ? COST_OF_AN_ENGINE : COST_OF_A_DEAD_ENGINE);
      probe = await code.apart();
    }
    file = candidate.location.file;
    const repair = tryChange(probe, candidate);
    if (repair) repairs.push(repair);
  }
  return repairs;
}

function gainOf({ fixed, spoiled, isWhole }: Repair): number {
  return isWhole ? 2 : fixed - spoiled;
}

/** A repair can be a coincidence, so of equals the one nearest to the `suspect` line is taken. */
export async function findRepair(
  evidence: Evidence,
  skipped: Location[],
  suspect: number | undefined,
  pause: Pause,
): Promise<Repair | undefined> {
  const mayMatter = ({ file, line }: Location): boolean =>
    !skipped.some((each) => each.file === file && each.line === line);
  const distance = ({ location }: Repair): number =>
    suspect === undefined ? -location.line : Math.abs(location.line - suspect);
  const sizeOf = (repair: Repair): number => repair.size - (distance(repair) === 0 ? 1 : 0);
  return (await searchForRepairs(evidence, mayMatter, pause))
    .filter((repair) => gainOf(repair) >= STRONG_GAIN || (gainOf(repair) > 0 && distance(repair) === 0))
    .sort((a, b) => gainOf(b) - gainOf(a) || sizeOf(a) - sizeOf(b) || distance(a) - distance(b))[0];
}
