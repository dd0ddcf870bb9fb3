import { WINNING_TILE } from "@class2048/rules";
import type { ShownGrid } from "@class2048/sandbox/core";
import type { VNode } from "preact";

/** Students' code can leave any number of cells, holding anything. */
const MOST_CELLS = 9;

/** Attributes that keep a browser's translator away from code and boards. */
export const UNTRANSLATED: object = { translate: "no" };

export function screenReaderText(grid: unknown[][]): string {
  return grid.map((row, at) => `Row ${at}: ${row.map((cell) => cell || "empty").join(", ")}.`).join(" ");
}

/** A string is something that should not be on a board, such as "NaN". */
export function tileClass(value: number | string): string {
  if (typeof value === "string") return "face odd";
  return `face tile-${Math.min(value, WINNING_TILE)} digits-${String(value).length}`;
}

export function tileText(value: number | string): number | string {
  return value === "undefined" ? "undef" : value || "";
}

export function SmallBoard({
  grid,
  isMarked,
}: {
  grid: ShownGrid;
  isMarked?: (row: number, col: number) => boolean;
}): VNode {
  const rows = grid.slice(0, MOST_CELLS).map((row) => [row].flat().slice(0, MOST_CELLS));
  const size = Math.max(rows.length, ...rows.map((row) => row.length));
  const cellClass = (cell: number | string, row: number, col: number): string =>
    isMarked?.(row, col) ? `${tileClass(cell)} differs` : tileClass(cell);
  return (
    <div
      class="small-board"
      role="img"
      {...UNTRANSLATED}
      aria-label={screenReaderText(rows)}
      style={{ "--size": size }}
    >
      {[...rows.entries()].map(([row, cells]) =>
        [...cells.entries()].map(([col, cell]) => (
          <div
            key={`${row} ${col}`}
            class={cellClass(cell, row, col)}
            style={{ gridArea: `${row + 1} / ${col + 1}` }}
          >
            {tileText(cell)}
          </div>
        )),
      )}
    </div>
  );
}
