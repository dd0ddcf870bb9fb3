import type { Grid } from "./types.ts";

/** Draws a grid as text. */
export function formatGrid(grid: Grid): string {
  const rule = "=".repeat(6 * grid.length + 1);
  const lines = [rule];
  for (const row of grid) {
    const cells = Array.from(row, (cell) => `|${(cell === 0 ? "" : String(cell)).padStart(4)} `);
    lines.push(`${cells.join("")}|`, rule);
  }
  return lines.join("\n");
}

/** Prints a grid. The grader shows what you print next to the board that failed. */
export function printGrid(grid: Grid): void {
  console.log(formatGrid(grid));
}
