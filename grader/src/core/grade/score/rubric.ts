// Which lines of its rubric a function that is not right has lost, and on what evidence.
import { emptyCells, RULES, type RubricLine, STANDARD_SIZE, type Task } from "@class2048/rules";
import type { Case, Demand } from "../checks/check.ts";
import { drawMany, type Skew } from "../judge/draws.ts";
import type { JudgedCall } from "../judge/judge.ts";
import type { CheckRun } from "../judge/run-check.ts";
import type { Runnable } from "../judge/sandboxes.ts";
import { lineMarker } from "./mark-lines.ts";
import { moveToMarker } from "./mark-move-to.ts";
import { questionMarker } from "./mark-questions.ts";
import { randomMarker } from "./mark-random.ts";
import { hangs, type Reading, readingsOf } from "./marking-runs.ts";
import { isBroken, type Marker, type Tally } from "./tally.ts";

export interface Lost {
  line: RubricLine;
  /** The calls that show it. With none and no `skew`, it was lost for the `reason`. */
  failures: JudgedCall[];
  skew?: Skew;
  reason?: "not underway" | "hidden board" | "unset field" | "not run";
}

const DEMANDS: Record<string, Demand> = { anyCell: "every cell", values: "both values" };

function markerFor(task: Task, checked: Case[], failures: JudgedCall[]): Marker {
  const { family, toward } = RULES[task.id];
  if (toward) return lineMarker(task, toward);
  if (family === "question")
    return questionMarker(
      task,
      checked.filter(({ grid }) => grid.length === STANDARD_SIZE),
    );
  return family === "moveTo" ? moveToMarker(checked) : randomMarker(task, checked, failures);
}

/** The tests that any wrong call on a game alone can fail, whichever check made it. */
function testOf({ given, fault, secondFault, outcome }: JudgedCall, task: Task): string | undefined {
  const { family, clears } = RULES[task.id];
  const hasNoRoom = family === "random" && !clears && emptyCells(given.grid).length < (given.args[0] ?? 1);
  if (given.setUp?.beside) return undefined;
  // After an earlier call of moveTo, a wrong score may only show that that call went wrong.
  if (fault === "wrong-score" || secondFault === "wrong-score")
    return family !== "moveTo" ? "score" : given.setUp?.earlier ? undefined : "rest";
  if (hasNoRoom) return outcome.crash && given.grid.length === STANDARD_SIZE ? "noRoom" : undefined;
  if (fault === "changed-board" || (isBroken({ outcome }) && given.grid.length === STANDARD_SIZE))
    return "safe";
  return fault === "wrong-return" && family === "pass" ? "returns" : undefined;
}

/** A check's draws end at the first wrong call. Then they are made again, and go on past such calls. */
async function skewOf(demand: Demand, runs: CheckRun[], code: Runnable): Promise<Skew | undefined> {
  for (const { check, skew, failures } of runs.filter((run) => run.check.draws?.demand === demand)) {
    const [given] = check.draws?.cases ?? [];
    if (given.grid.length !== STANDARD_SIZE) continue;
    if (skew || failures.length === 0) return skew;
    const probe = await code.fresh();
    if (failures.some(hangs)) probe.hurry();
    return drawMany(probe, given, demand, true).skew;
  }
  return undefined;
}

function isSeenWrong({ fault, outcome }: JudgedCall): boolean {
  return fault !== undefined && !outcome.crash?.notRun;
}

function weightOf(lost: Lost[]): number {
  return lost.reduce((sum, { line }) => sum + line.weight, 0);
}

/** `runs` are its checks that earn points. Also gives the calls that were made for marking. */
export async function lostLines(
  task: Task,
  rubric: RubricLine[],
  code: Runnable,
  runs: CheckRun[],
): Promise<{ lost: Lost[]; calls: JudgedCall[] }> {
  const checked = runs
    .flatMap(({ check }) => check.cases)
    .filter((given) => given.task === task && !given.name && !given.setUp?.earlier && !given.setUp?.beside);
  const checkFailures = runs.flatMap((run) => run.failures);
  const marker = markerFor(task, checked, checkFailures);
  // Code that does none of its job even when a mistake is forgiven would earn a line only by luck.
  const readings = (await readingsOf(code, marker, checkFailures.some(hangs)))
    .map((reading) => ({ ...reading, ...marker.tally(reading.calls) }))
    .filter(({ isUnderway }, at) => at === 0 || isUnderway);
  const calls = readings[0].calls.map(({ judged }) => judged);
  const failures = [...checkFailures, ...calls.filter(isSeenWrong)];

  const lostIn = ({ calls, costs, misses, isUnderway }: Reading & Tally): Lost[] => {
    const wasForgiven = calls.filter(
      ({ grid, returned }, at) =>
        String([grid, returned]) !== String([readings[0].calls[at].grid, readings[0].calls[at].returned]),
    );
    return rubric.flatMap((line): Lost[] => {
      const missed = [...(misses[line.test] ?? []), ...(costs === line.test ? wasForgiven : [])].map(
        ({ judged }) => judged,
      );
      const shown = [
        ...missed.filter(isSeenWrong),
        ...failures.filter((judged) => testOf(judged, task) === line.test),
      ];
      if (shown.length > 0) return [{ line, failures: shown }];
      const isUnproven = line.holdsBack ? !isUnderway : !isUnderway && missed.length > 0;
      return isUnproven ? [{ line, failures: [], reason: "not underway" }] : [];
    });
  };
  // A crash hides the mistakes that come after it, so only the readings that finish most often compete.
  const finished = readings.map((reading) => reading.calls.filter(({ isFinished }) => isFinished).length);
  const best = readings
    .filter((_, at) => finished[at] === Math.max(...finished))
    .map(lostIn)
    .reduce((one, other) => (weightOf(other) < weightOf(one) ? other : one));

  const placesTiles = !best.some(({ line }) => !line.holdsBack && line.test !== "score");
  const lost: Lost[] = [];
  for (const line of rubric) {
    const known = best.find((each) => each.line === line);
    const demand = DEMANDS[line.test];
    const mayDraw = demand && !known?.failures.length;
    const skew = mayDraw
      ? await skewOf(demand, placesTiles ? runs : runs.filter((run) => run.skew), code)
      : undefined;
    if (skew || known) lost.push(skew ? { line, failures: [], skew } : (known as Lost));
  }
  if (lost.some(({ reason }) => !reason)) return { lost, calls };
  // Wrong code always has a failure to show, and the last line takes one that no other line has.
  const rest = rubric[rubric.length - 1];
  const skew = failures.length === 0 ? runs.find((run) => run.skew)?.skew : undefined;
  return { lost: [...lost.filter(({ line }) => line !== rest), { line: rest, failures, skew }], calls };
}
