// Looks for the few small changes that make a function right on every board. One that mends only some is no evidence.
import { type Location, withoutMarkers } from "@class2048/sandbox/core";
import { spread, times } from "../../grade/checks/boards.ts";
import type { Case } from "../../grade/checks/check.ts";
import type { Probe } from "../../grade/judge/probe.ts";
import { type CheckRun, isClean, runCheck, sampleOfRight } from "../../grade/judge/run-check.ts";
import { makeRunnable } from "../../grade/judge/sandboxes.ts";
import type { Evidence } from "../diagnosis.ts";
import { ownDefinitions } from "../own-definitions.ts";
import { type Candidate, candidatesFor, withChanges } from "./candidates.ts";

/** For each round, in the engine's units of work, so that a search always ends at the same change. */
const BUDGET = 120_000_000;
const COST_OF_AN_ENGINE = 5_000_000;
/** Code that fills the memory or sticks in a built-in is slow for its units, and most changes leave it so. */
const COST_OF_A_DEAD_ENGINE = BUDGET / 3;
const MOST_CHANGES = 3;
/** Three guesses can make code right by chance. A whole test that the task needs counts as half a guess. */
const MOST_GUESSES = 2;
const MOST_CHECKED = 5;
const FIRST_CASES = 4;
const SAMPLE = 24;
const QUICK_DRAWS = 60;
const CHANGES_BETWEEN_PAUSES = 25;

export interface Repair extends Pick<Candidate, "location" | "kind" | "isGuard"> {
  /** Others are needed with it. */
  isOneOfSeveral: boolean;
  /** Those of the boards shown that come right with it, and with the changes before it. */
  fixes: Case[];
}

/** Lets the host do other things. True if the answer is no longer wanted. */
export type Pause = () => Promise<boolean>;

interface Trial {
  candidate: Candidate;
  isWhole: boolean;
  /** The share of wrong boards that it puts right. */
  gain: number;
}

function guessesIn(changes: Candidate[]): number {
  return changes.reduce((sum, { isGuard }) => sum + (isGuard ? 0.5 : 1), 0);
}

/** A crash ends a run, and the cases after it count as wrong. */
function shareRight(probe: Probe, cases: Case[]): number {
  return cases.length === 0 ? 1 : probe.run(cases).filter(({ fault }) => !fault).length / cases.length;
}

/** Gives a test of a change against how the code ran before it. A change that spoils a right board is no use. */
function judgeAgainst(
  runs: CheckRun[],
  shown: Case[],
): (probe: Probe) => Omit<Trial, "candidate"> | undefined {
  const calls = runs.flatMap((run) => run.judgedCalls);
  const wrong = spread(
    calls.filter(({ fault }) => fault),
    SAMPLE,
  ).map(({ given }) => given);
  const right = sampleOfRight(calls, SAMPLE);
  const checks = runs.toSorted((a, b) => Number(isClean(a)) - Number(isClean(b))).map((run) => run.check);
  const [skew] = runs.flatMap((run) => run.skew ?? []);
  const reachesMore = (probe: Probe): boolean =>
    probe
      .run(times(QUICK_DRAWS, (seed) => ({ ...skew.given, seed })))
      .some(
        ({ fault, outcome: { grid } }) =>
          !fault &&
          (skew.cells.some(([row, col]) => grid[row][col] !== 0) ||
            skew.values.some((value) => grid.flat().includes(value))),
      );
  const first = [...shown, ...spread(wrong, FIRST_CASES)];
  return (probe) => {
    if (
      wrong.length > 0
        ? shareRight(probe, first) === 0
        : shareRight(probe, right.slice(0, FIRST_CASES)) < 1 || !skew || !reachesMore(probe)
    )
      return undefined;
    if (shareRight(probe, right) < 1) return undefined;
    const gain = shareRight(probe, wrong);
    return { gain, isWhole: gain === 1 && checks.every((check) => isClean(runCheck(probe, check))) };
  };
}

/**
 * `shown` are the boards that the findings show, the lead's first. A repair can be a coincidence, so of equals the one
 * nearest to the `suspect` line is taken. No change to a `skipped` line can put the lead right.
 */
export async function findRepairs(
  evidence: Evidence,
  shown: Case[],
  skipped: Location[],
  suspect: number | undefined,
  pause: Pause,
): Promise<Repair[]> {
  const program = withoutMarkers(evidence.code.program);
  const code = makeRunnable(program, evidence.code.caller);
  const candidates = candidatesFor(program, ownDefinitions(program, evidence.task), evidence);
  const distance = ({ candidate: { location } }: Trial): number =>
    suspect === undefined ? -location.line : Math.abs(location.line - suspect);
  const sizeOf = (trial: Trial): number => trial.candidate.size - (distance(trial) === 0 ? 1 : 0);
  const made: Candidate[] = [];
  const fixes: Case[][] = [];
  let runs = evidence.runs.filter(({ check }) => !check.badge);

  while (made.length < MOST_CHANGES && guessesIn(made) < MOST_GUESSES) {
    const stillWrong = shown.filter((given) => !fixes.flat().includes(given));
    const judge = judgeAgainst(runs, stillWrong);
    const trials: Trial[] = [];
    let [probe, spent, tried, file] = [await code.apart(), 0, 0, ""];
    for (const candidate of candidates) {
      const { location, size } = candidate;
      const whole = trials.filter(({ isWhole }) => isWhole).map((trial) => trial.candidate);
      if (
        spent + probe.workDone() > BUDGET ||
        whole.some((other) => Math.floor(other.size) < Math.floor(size))
      )
        break;
      const isOnLine = (other: Location): boolean =>
        other.file === location.file && other.line === location.line;
      const source =
        guessesIn([...made, candidate]) <= MOST_GUESSES &&
        (made.length > 0 || !skipped.some(isOnLine)) &&
        !whole.some((other) => isOnLine(other.location)) &&
        withChanges(program, [...made, candidate]);
      if (!source) continue;
      if (tried++ % CHANGES_BETWEEN_PAUSES === 0 && (await pause())) return [];
      // The last change to another file would otherwise stay in place.
      if (!probe.isAlive() || (file && file !== location.file)) {
        spent += probe.workDone() + (probe.isAlive() ? COST_OF_AN_ENGINE : COST_OF_A_DEAD_ENGINE);
        probe = await code.apart();
      }
      file = location.file;
      const trial = probe.swap(file, source) && judge(probe);
      if (trial && trial.gain > 0) trials.push({ ...trial, candidate });
    }
    trials.sort(
      (a, b) =>
        Number(b.isWhole) - Number(a.isWhole) ||
        b.gain - a.gain ||
        sizeOf(a) - sizeOf(b) ||
        distance(a) - distance(b),
    );
    // The trials saw a sample, so the best of them may yet spoil a right board.
    const right = runs.flatMap((run) => run.judgedCalls).flatMap(({ given, fault }) => (fault ? [] : given));
    let best: Trial | undefined;
    for (const trial of trials.slice(0, MOST_CHECKED)) {
      probe = await code.apart();
      probe.swap(trial.candidate.location.file, withChanges(program, [...made, trial.candidate]) ?? "");
      best = trial.isWhole || shareRight(probe, right) === 1 ? trial : undefined;
      if (best) break;
    }
    if (!best) return [];
    made.push(best.candidate);
    // Enough new statements can make any code right, wherever they are put.
    if (made.filter(({ kind }) => kind === "statement").length > 1) return [];
    fixes.push(stillWrong.filter((given) => shareRight(probe, [given]) === 1));
    if (best.isWhole)
      return made.map((change, at) => ({ ...change, isOneOfSeveral: made.length > 1, fixes: fixes[at] }));
    runs = runs.map(({ check }) => runCheck(probe, check));
  }
  return [];
}
