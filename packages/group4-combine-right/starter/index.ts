import { type Grid, todo } from "@class2048/grid";

// grid[row][col] is a tile, or 0 for an empty cell. Row 0 is on top. README.md has your task.
// Not sure how to begin? Press Help in the workbench, or run: pnpm hint combineRight

/**
 * Merges equal tiles that touch in a row. Each run stays in its own cells, packed to the right:
 * `2 2` becomes `. 4`, `2 2 2` becomes `. 2 4`, and `2 2 2 2` becomes `. . 4 4`.
 */
export function combineRight(grid: Grid): void {
  todo();
}
