import type { Grid } from "@class2048/grid";

/** Says whether every cell holds a tile. Does not change the grid. */
export function isFull(grid: Grid): boolean {
  for (let row = 0; row < grid.length; row++) {
    for (let col = 0; col < grid.length; col++) {
      if (grid[row][col] === 0) {
        return false;
      }
    }
  }
  return true;
}

/** Says whether the grid is full, with no equal tiles side by side or stacked. Does not change the grid. */
export function isOver(grid: Grid): boolean {
  if (!isFull(grid)) {
    return false;
  }
  for (let row = 0; row < grid.length; row++) {
    for (let col = 0; col < grid.length; col++) {
      if (col + 1 < grid.length && grid[row][col] === grid[row][col + 1]) {
        return false;
      }
      if (row + 1 < grid.length && grid[row][col] === grid[row + 1][col]) {
        return false;
      }
    }
  }
  return true;
}
