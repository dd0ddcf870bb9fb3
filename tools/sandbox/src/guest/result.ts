import type { Grid } from "@class2048/grid";
import type { Detail, Flaw, SetUp, ShownGrid } from "../types.ts";
import { type Extras, OUTCOME_HEADER, RETURNED } from "../wire.ts";
import { findFlaw } from "./find-flaw.ts";
import { showCell, showReturned } from "./show.ts";

const MAX_SHOWN = 10;
const { isArray } = Array;
const { values } = Object;

/** What a trial left behind, which may be anything at all. */
export interface Result {
  grid: unknown;
  returned: unknown;
  numbers?: [unknown, unknown];
  flaw?: Flaw;
  fields?: Extras["fields"];
}

export type Runner = (grid: Grid, args: number[], seed: number, setUp: SetUp | undefined) => Result;

/** Writes a result into the packed numbers, and returns whatever does not fit there. */
export function packOutcome(
  result: Result,
  size: number,
  detail: Detail,
  out: Int32Array,
  at: number,
): Extras | undefined {
  const { grid, returned, numbers, flaw, fields } = result;
  let extras: Extras | undefined = flaw || fields ? { flaw, fields } : undefined;

  if (returned === undefined) out[at] = RETURNED.nothing;
  else if (typeof returned === "boolean" || isPackable(returned)) {
    out[at] = typeof returned === "boolean" ? RETURNED.boolean : RETURNED.number;
    out[at + 1] = +returned;
  } else if (typeof returned === "object" && returned !== null && detail !== "trace")
    out[at] = RETURNED.object;
  else
    extras = {
      ...extras,
      returned: showReturned(returned),
      returnedGrid: isArray(returned) ? showGrid(returned) : undefined,
    };

  if (numbers && isPackable(numbers[0]) && isPackable(numbers[1])) {
    out[at + 2] = numbers[0];
    out[at + 3] = numbers[1];
  } else if (numbers) extras = { ...extras, numbers: [showCell(numbers[0]), showCell(numbers[1])] };

  if (packGrid(grid, size, out, at + OUTCOME_HEADER)) return extras;
  return { ...extras, grid: showGrid(grid), flaw: flaw ?? findFlaw(grid, size) };
}

function isPackable(value: unknown): value is number {
  return typeof value === "number" && (value | 0) === value;
}

/** Nearly every board is 4×4, and with no loops this takes half as long. A cell that is no int32 reads back changed. */
function packFourByFour(grid: unknown[], out: Int32Array, at: number): boolean {
  const a = grid[0],
    b = grid[1],
    c = grid[2],
    d = grid[3];
  if (a === b || a === c || a === d || b === c || b === d || c === d) return false;
  return (
    packRowOfFour(a, out, at) &&
    packRowOfFour(b, out, at + 4) &&
    packRowOfFour(c, out, at + 8) &&
    packRowOfFour(d, out, at + 12)
  );
}

function packRowOfFour(cells: unknown, out: Int32Array, at: number): boolean {
  if (!isArray(cells) || cells.length !== 4 || values(cells).length !== 4) return false;
  try {
    out.set(cells, at);
  } catch {
    return false;
  }
  return (
    cells[0] === out[at] && cells[1] === out[at + 1] && cells[2] === out[at + 2] && cells[3] === out[at + 3]
  );
}

/** This runs for every board, so it only says whether all is well. findFlaw says what is not. `out` starts as zeros. */
function packGrid(grid: unknown, size: number, out: Int32Array, start: number): boolean {
  if (!isArray(grid) || grid.length !== size || values(grid).length !== size) return false;
  if (size === 4) return packFourByFour(grid, out, start);
  for (let row = 0, at = start; row < size; row++, at += size) {
    const cells = grid[row];
    if (grid.indexOf(cells) !== row) return false;
    if (!isArray(cells) || cells.length !== size || values(cells).length !== size) return false;
    for (let col = 0; col < size; col++) {
      const cell = cells[col];
      if (cell === 0) continue;
      if (typeof cell !== "number" || (cell | 0) !== cell) return false;
      out[at + col] = cell;
    }
  }
  return true;
}

export function showGrid(grid: unknown): ShownGrid {
  const showRow = (row: unknown): ShownGrid[number] =>
    isArray(row) ? Array.from(row.slice(0, MAX_SHOWN), showCell) : [showCell(row)];
  return isArray(grid) ? Array.from(grid.slice(0, MAX_SHOWN), showRow) : [];
}
