import type { Flaw } from "../types.ts";
import { showCell } from "./show.ts";

export function findFlaw(grid: unknown, size: number): Flaw | undefined {
  if (!Array.isArray(grid))
    return { kind: "ragged", text: `the board is ${showCell(grid)}, not an array of rows` };
  if (grid.length !== size) return { kind: "ragged", text: `the board has ${grid.length} rows, not ${size}` };
  const rows: unknown[] = Array.from(grid);
  const flaws = [extraKey(grid, "the board has a row"), ...rows.map((_, row) => flawInRow(rows, row))];
  return flaws.find((flaw) => flaw !== undefined);
}

/** The next function of the game must be able to change the board that this one leaves. */
export function findLock(grid: unknown[][]): Flaw | undefined {
  const isLocked = (array: unknown[]): boolean =>
    !Object.isExtensible(array) ||
    Object.entries(Object.getOwnPropertyDescriptors(array)).some(
      ([key, { writable, configurable }]) => !writable || (!configurable && key !== "length"),
    );
  const at = [grid, ...grid].findIndex(isLocked);
  if (at === -1) return undefined;
  return { kind: "read-only", text: `${at === 0 ? "the board" : `row ${at - 1}`} can no longer be changed` };
}

export function looksLike(value: unknown, grid: number[][]): boolean {
  return !findFlaw(value, grid.length) && String(value) === String(grid);
}

function flawInRow(rows: unknown[], row: number): Flaw | undefined {
  const cells = rows[row];
  if (!Array.isArray(cells))
    return { kind: "ragged", text: `row ${row} is ${showCell(cells)}, not an array` };
  const amount = `${cells.length} cell${cells.length === 1 ? "" : "s"}`;
  if (cells.length !== rows.length)
    return { kind: "ragged", text: `row ${row} has ${amount}, not ${rows.length}` };
  const first = rows.indexOf(cells);
  if (first !== row)
    return { kind: "shared-row", text: `rows ${first} and ${row} are one and the same array` };
  const col = cells.findIndex((cell) => !Number.isFinite(cell));
  if (col === -1) return extraKey(cells, `row ${row} has a cell`);
  return {
    kind: "not-a-number",
    text: `row ${row}, column ${col} holds ${showCell(cells[col])}, not a number`,
  };
}

function extraKey(array: unknown[], subject: string): Flaw | undefined {
  const key = Object.keys(array).find((each) => !/^(0|[1-9]\d*)$/.test(each) || Number(each) >= array.length);
  return key === undefined
    ? undefined
    : { kind: "stray-write", text: `${subject} at index ${key.slice(0, 20)}` };
}
