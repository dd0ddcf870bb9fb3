import { type Grid, todo } from "@class2048/grid";

// grid[row][col] is a tile, or 0 for an empty cell. Row 0 is on top. README.md has your task.
// Not sure how to begin? Press Help in the workbench, or run: pnpm hint isFull

/** Says whether every cell holds a tile. Does not change the grid. */
export function isFull(grid: Grid): boolean {
  return todo();
}

/** Says whether the grid is full, with no equal tiles side by side or stacked. Does not change the grid. */
export function isOver(grid: Grid): boolean {
  return todo();
}
