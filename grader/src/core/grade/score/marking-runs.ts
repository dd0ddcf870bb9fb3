// Runs the boards that rubric lines are judged on: as they are, and then in ways that forgive one kind of mistake.
import { type Grid, seededRandom } from "@class2048/grid";
import { sameGrid } from "@class2048/rules";
import type { Detail, Outcome, ShownGrid } from "@class2048/sandbox/core";
import { gridOf, shuffled, spread } from "../checks/boards.ts";
import type { Case } from "../checks/check.ts";
import { type JudgedCall, judge } from "../judge/judge.ts";
import { sampleOfRight } from "../judge/run-check.ts";
import type { Runnable } from "../judge/sandboxes.ts";
import type { Call, Marker } from "./tally.ts";

/** Forgiving is slow, so it is first tried on this many wrong calls. */
const SAMPLE = 12;
/** A crash ends a batch, and the next is prepared anew. */
const BATCH = 100;
/** After code has ended this many engines, its other boards count as crashes too. */
const MOST_ENGINES = 4;
/** So they do if this many boards have been tried, and it hung on each before it changed anything. */
const MOST_IDLE_HANGS = 60;

export interface Reading {
  calls: Call[];
  /** The test that the forgiven mistake costs. */
  costs?: string;
}

type Run = (cases: Case[]) => Promise<JudgedCall[]>;

export function hangs({ fault }: JudgedCall): boolean {
  return ["loop", "recursion", "flood", "memory", "stuck"].includes(fault ?? "");
}

function squared(left: ShownGrid, given: Grid): Grid {
  if (left.length === 0) return given;
  return gridOf(given.length, (row, col) =>
    typeof left[row]?.[col] === "number" ? (left[row][col] as number) : Number.NaN,
  );
}

/** Fills missing cells with 0. Code that starts one past the last index leaves its answer one cell too far along. */
function refitted(left: ShownGrid, size: number, isShifted: boolean): ShownGrid {
  const last = <Item>(items: Item[]): Item[] =>
    isShifted && items.length === size + 1 ? items.slice(1) : items;
  return gridOf(size, (row, col) => Number(last(last(left)[row] ?? [])[col]) || 0);
}

function hasTileBeyond({ given: { grid }, outcome }: JudgedCall): boolean {
  return [outcome.grid[grid.length] ?? [], outcome.grid.map((row) => row?.[grid.length])]
    .flat()
    .some(Boolean);
}

/** Goes on after each crash. Code that has hung once is not waited for long again. */
async function runAll(
  code: Runnable,
  cases: Case[],
  hasHung: boolean,
  detail?: Detail,
): Promise<JudgedCall[]> {
  const done = new Map<Case, JudgedCall>();
  let [probe, engines, isHurried, isIdle] = [await code.fresh(), 1, hasHung, true];
  // In a mixed order, so that the first boards stand for all of them.
  let left = shuffled(cases, seededRandom(1));
  while (left.length > 0 && !(isIdle && done.size >= MOST_IDLE_HANGS)) {
    if (!probe.isAlive() && engines++ < MOST_ENGINES) probe = await code.fresh();
    if (isHurried) probe.hurry();
    for (const judged of probe.run(left.slice(0, BATCH), detail)) {
      done.set(judged.given, judged);
      isHurried ||= hangs(judged);
      isIdle &&=
        hangs(judged) && sameGrid(judged.given.grid, squared(judged.outcome.grid, judged.given.grid));
    }
    left = left.filter((given) => !done.has(given));
  }
  const notRun: Outcome = {
    grid: [],
    returned: "undefined",
    crash: { kind: "loop", detail: "", inside: [], notRun: true },
  };
  return cases.map((given) => done.get(given) ?? judge(given, notRun));
}

function callOf(judged: JudgedCall, { outcome }: JudgedCall, refit?: { isShifted: boolean }): Call {
  const { grid } = judged.given;
  const left = refit && !outcome.crash ? refitted(outcome.grid, grid.length, refit.isShifted) : outcome.grid;
  return { judged, grid: squared(left, grid), returned: outcome.returned, isFinished: !outcome.crash };
}

function resultOf({ fault, outcome }: JudgedCall): string {
  return JSON.stringify([fault, outcome.grid, outcome.returned]);
}

/** The calls as they really went, and then with the bounds checked, with no work undone, or with nothing kept from earlier calls. */
export async function readingsOf(
  code: Runnable,
  { cases, isStrict, undoingCosts }: Marker,
  hasHung: boolean,
): Promise<Reading[]> {
  const real = await runAll(code, cases, hasHung);
  const readings: Reading[] = [{ calls: real.map((judged) => callOf(judged, judged)) }];
  const wrong = isStrict ? [] : real.filter(({ fault }) => fault);
  const sample = spread(wrong, SAMPLE);

  const forgive = async (costs: Reading["costs"], run: Run, mayRefit: boolean = false): Promise<void> => {
    const tried = await run(sample.map(({ given }) => given));
    const isNoBetter = (judged: JudgedCall, at: number): boolean =>
      hangs(judged) ||
      (resultOf(judged) === resultOf(sample[at]) && !(mayRefit && judged.fault === "ragged"));
    if (tried.every(isNoBetter)) return;
    // If it spoils a right call, it has changed the code's meaning, and is right on others only by luck.
    if ((await run(sampleOfRight(real, SAMPLE))).some(({ fault }) => fault)) return;
    const again = new Map(
      (await run(wrong.map(({ given }) => given))).map((judged) => [judged.given, judged]),
    );
    const isShifted = [...again.values()].some(hasTileBeyond);
    for (const refit of mayRefit ? [undefined, { isShifted }] : [undefined])
      readings.push({
        costs,
        calls: real.map((judged) => callOf(judged, again.get(judged.given) ?? judged, refit)),
      });
  };
  if (wrong.length === 0) return readings;
  await forgive("safe", (some) => runAll(code, some, hasHung, "walled"));
  if (sample.every(hangs) || wrong.some(({ fault }) => fault === "memory" || fault === "stuck"))
    return readings;
  await forgive("safe", (some) => runAll(code, some, hasHung, "padded"), true);
  if (undoingCosts && readings[0].calls.every(({ grid, judged }) => sameGrid(grid, judged.given.grid)))
    await forgive(undoingCosts, (some) => runAll(code, some, hasHung, "once"));
  await forgive("rest", async (some) => {
    const firstCalls: JudgedCall[] = [];
    for (const given of some) firstCalls.push(...(await runAll(code, [given], hasHung)));
    return firstCalls;
  });
  return readings;
}
