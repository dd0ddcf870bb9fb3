// For any question: pairs of boards that differ in one cell, and have different answers by its own rule.

import { emptyGrid, type Grid } from "@class2048/grid";
import { type Cell, distance, RULES, STANDARD_SIZE, type Task, withTile } from "@class2048/rules";
import { CELLS, checkerboard, gridOf, TILES } from "./boards.ts";

export interface Contrast {
  base: Grid;
  grid: Grid;
  cell: Cell;
  /** The neighbours that the cell now equals. */
  twins: Cell[];
}

/** No two of its tiles are equal that touch, even at a corner or across an edge. Each cell's four neighbours all differ. */
export function spreadOut(tiles: number[]): Grid {
  return gridOf(STANDARD_SIZE, (row, col) => tiles[(2 * row + col) % 5]);
}

export function contrastsOf(task: Task): Contrast[] {
  const answerOn = (grid: Grid): unknown => RULES[task.id].answer(grid, []).returns;
  const from = (base: Grid): Contrast[] => {
    const usual = answerOn(base);
    return CELLS.flatMap(([row, col]) =>
      [0, ...TILES].flatMap((tile) => {
        const grid = withTile(base, [row, col], tile);
        if (answerOn(grid) === usual) return [];
        const twins = CELLS.filter(([r, c]) => distance([r, c], [row, col]) === 1 && base[r][c] === tile);
        return [{ base, grid, cell: [row, col] as Cell, twins }];
      }),
    );
  };
  const onFullBoards = [checkerboard(), spreadOut(TILES)].flatMap(from);
  return onFullBoards.length > 0 ? onFullBoards : from(emptyGrid());
}
