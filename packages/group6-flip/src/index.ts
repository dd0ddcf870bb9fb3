import type { Grid } from "@class2048/grid";

/** Mirrors the grid, so that left and right trade places. */
export function flipHorizontally(grid: Grid): void {
  for (let row = 0; row < grid.length; row++) {
    for (let left = 0; left < grid.length / 2; left++) {
      const right = grid.length - 1 - left;
      const saved = grid[row][left];
      grid[row][left] = grid[row][right];
      grid[row][right] = saved;
    }
  }
}

/** Mirrors the grid, so that top and bottom trade places. */
export function flipVertically(grid: Grid): void {
  for (let col = 0; col < grid.length; col++) {
    for (let top = 0; top < grid.length / 2; top++) {
      const bottom = grid.length - 1 - top;
      const saved = grid[top][col];
      grid[top][col] = grid[bottom][col];
      grid[bottom][col] = saved;
    }
  }
}
