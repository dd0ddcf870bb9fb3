// What a family's tests of rubric lines are given, and what they give back.
import type { Grid } from "@class2048/grid";
import type { Shown } from "@class2048/sandbox/core";
import type { Case } from "../checks/check.ts";
import type { JudgedCall } from "../judge/judge.ts";

/** A call on a marking board. After a crash, the board is taken as it stood. */
export interface Call {
  /** What really happened. */
  judged: JudgedCall;
  /** The board left, made square, with NaN for what is no number. These three may be from a forgiving run. */
  grid: Grid;
  returned: Shown;
  isFinished: boolean;
}

export interface Tally {
  /** For each test, the calls that go against it. If all of those came out right, the line is not shown to be met, and has no board. */
  misses: Record<string, { judged: JudgedCall }[]>;
  /** Whether the code does some of its job. */
  isUnderway: boolean;
}

export interface Marker {
  cases: Case[];
  /** The calls are in the order of the cases. */
  tally: (calls: Call[]) => Tally;
  /** Its bounds have lines of their own, or cannot be told from its other mistakes. */
  isStrict?: boolean;
  /** The test that is lost by doing the work and then undoing it, where the job needs only one write to each cell. */
  undoingCosts?: string;
}

export function isBroken({ outcome }: Pick<JudgedCall, "outcome">): boolean {
  return Boolean(outcome.crash ?? outcome.flaw);
}

export function isMet(misses: { judged: JudgedCall }[]): boolean {
  return misses.every(({ judged }) => !judged.fault);
}

/** A line that asks for work needs a call that shows the work. Without one, all that could have shown it go against it. */
export function unlessShown<Item extends { judged: JudgedCall }>(
  items: Item[],
  shows: (item: Item) => boolean,
): Item[] {
  return items.some(shows) || isMet(items) ? [] : items;
}
