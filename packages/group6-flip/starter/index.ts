import { type Grid, todo } from "@class2048/grid";

// grid[row][col] is a tile, or 0 for an empty cell. Row 0 is on top. README.md has your task.
// Not sure how to begin? Press Help in the workbench, or run: pnpm hint flipHorizontally

/** Mirrors the grid, so that left and right trade places. */
export function flipHorizontally(grid: Grid): void {
  todo();
}

/** Mirrors the grid, so that top and bottom trade places. */
export function flipVertically(grid: Grid): void {
  todo();
}
