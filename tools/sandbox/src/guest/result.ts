import type { Grid } from "@class2048/grid";
import type { Detail, Flaw, SetUp, ShownGrid, Target } from "../types.ts";
import type { Extras } from "../wire.ts";
import { findFlaw, findLock } from "./find-flaw.ts";
import { showCell, showReturned } from "./show.ts";

const MAX_SHOWN = 10;
const { isArray } = Array;

interface Result {
  grid: unknown;
  returned: unknown;
  /** The owner's number. */
  before?: unknown;
  after?: unknown;
  extras?: { flaw?: Flaw; fields?: Extras["fields"] };
}

/** What the last trial left behind, which may be anything at all. Making an object would cost a tenth of a trial. */
export const result: Result = { grid: [], returned: undefined, before: 0, after: 0, extras: undefined };

/** Runs a trial, and fills in `result`. */
export type Runner = (grid: Grid, args: number[], seed: number, setUp: SetUp | undefined) => void;

/** The slow way, for a result that the host cannot read for itself. */
export function describeResult(size: number, { owner }: Target, detail: Detail): Extras {
  const { grid, returned, before, after } = result;
  const isHidden = typeof returned === "object" && returned !== null && detail !== "trace";
  return {
    grid: showGrid(grid),
    // A class keeps its board to itself, and may hand out a frozen copy.
    flaw: findFlaw(grid, size) ?? (owner ? undefined : findLock(grid as Grid)),
    returned: isHidden ? "an object" : showReturned(returned),
    returnedGrid: !isHidden && isArray(returned) ? showGrid(returned) : undefined,
    numbers: owner && [showCell(before), showCell(after)],
  };
}

export function showGrid(grid: unknown): ShownGrid {
  const showRow = (row: unknown): ShownGrid[number] =>
    isArray(row) ? Array.from(row.slice(0, MAX_SHOWN), showCell) : [showCell(row)];
  return isArray(grid) ? Array.from(grid.slice(0, MAX_SHOWN), showRow) : [];
}
