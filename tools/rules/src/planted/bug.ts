import type { Grid } from "@class2048/grid";
import type { Cell } from "../cells.ts";
import type { Answer } from "../rules.ts";

/** A rule with one mistake in it, for students' boards to catch. It is never written as a student would write it. */
export interface PlantedBug {
  /** Completes the sentence "It …". The result record names the bug by it. */
  name: string;
  /** Says what kind of board to try, and gives none. */
  nudge: string;
  run: (grid: Grid, args: number[]) => Pick<Answer, "grid" | "returns">;
}

export function bug(name: string, nudge: string, run: PlantedBug["run"]): PlantedBug {
  return { name, nudge, run };
}

/** A row or a column that a loop misses when its bound is off by one. */
export interface Side {
  name: string;
  has: (cell: Cell, size: number) => boolean;
  /** The step from it toward the middle. */
  inward: Cell;
}

export const SIDES: Side[] = [
  { name: "the first row", has: ([row]) => row === 0, inward: [1, 0] },
  { name: "the last row", has: ([row], size) => row === size - 1, inward: [-1, 0] },
  { name: "the first column", has: ([, col]) => col === 0, inward: [0, 1] },
  { name: "the last column", has: ([, col], size) => col === size - 1, inward: [0, -1] },
];

export function mapCells(grid: Grid, change: (tile: number, cell: Cell) => number): Grid {
  return grid.map((cells, row) => cells.map((tile, col) => change(tile, [row, col])));
}
