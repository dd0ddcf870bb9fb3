import type { Grid } from "./types.ts";

/** Makes a grid with no tiles. */
export function emptyGrid(size: number = 4): Grid {
  const grid: Grid = [];
  for (let row = 0; row < size; row++) {
    grid.push([]);
    for (let col = 0; col < size; col++) {
      grid[row].push(0);
    }
  }
  return grid;
}

/** Takes every tile off a grid. */
export function clearGrid(grid: Grid): void {
  for (const row of grid) {
    row.fill(0);
  }
}

/** Makes a copy that shares no row with the original. */
export function copyGrid(grid: Grid): Grid {
  return grid.map((row) => row.slice());
}
