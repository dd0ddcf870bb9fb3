import type { Grid, Random } from "@class2048/grid";

/**
 * Turns one empty cell, picked at random, into a 2 or a 4. Does nothing on a full grid.
 * `random()` gives a number from 0 up to, but never, 1.
 */
export function addRandom(grid: Grid, random: Random): void {
  const emptyCells: [number, number][] = [];
  for (let row = 0; row < grid.length; row++) {
    for (let col = 0; col < grid.length; col++) {
      if (grid[row][col] === 0) {
        emptyCells.push([row, col]);
      }
    }
  }
  if (emptyCells.length === 0) {
    return;
  }
  const [row, col] = emptyCells[Math.floor(random() * emptyCells.length)];
  grid[row][col] = random() < 0.9 ? 2 : 4;
}

/** Places `numInitial` random tiles on an empty grid, or as many as fit. */
export function makeRandomGrid(grid: Grid, numInitial: number, random: Random): void {
  for (let placed = 0; placed < numInitial; placed++) {
    addRandom(grid, random);
  }
}
