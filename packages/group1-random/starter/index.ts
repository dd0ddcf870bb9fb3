import { type Grid, type Random, todo } from "@class2048/grid";

// grid[row][col] is a tile, or 0 for an empty cell. Row 0 is on top. README.md has your task.
// Not sure how to begin? Press Help in the workbench, or run: pnpm hint addRandom

/**
 * Turns one empty cell, picked at random, into a 2 or a 4. Does nothing on a full grid.
 * `random()` gives a number from 0 up to, but never, 1.
 */
export function addRandom(grid: Grid, random: Random): void {
  todo();
}

/** Places `numInitial` random tiles on an empty grid, or as many as fit. */
export function makeRandomGrid(grid: Grid, numInitial: number, random: Random): void {
  todo();
}
