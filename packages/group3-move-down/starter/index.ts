import { type Grid, todo } from "@class2048/grid";

// grid[row][col] is a tile, or 0 for an empty cell. Row 0 is on top. README.md has your task.
// Not sure how to begin? Press Help in the workbench, or run: pnpm hint moveDown

/** Slides every tile as far down as it can go. Tiles keep their order and never merge. */
export function moveDown(grid: Grid): void {
  todo();
}
