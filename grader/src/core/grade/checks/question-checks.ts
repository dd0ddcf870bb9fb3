// Checks for questions, such as isOver. The boards on which the answer turns are found from the rule itself.

import { emptyGrid, type Grid, type Random } from "@class2048/grid";
import { type Cell, cellsOf, distance, RULES, type Task, withTile } from "@class2048/rules";
import {
  allDifferent,
  CELLS,
  checkerboard,
  choices,
  cornersOf,
  gridOf,
  gridWith,
  OTHER_SIZES,
  pick,
  randomGrid,
  stuckGrid,
  TILES,
  times,
} from "./boards.ts";
import { ANY_WIDTH, type Check, checkOn } from "./check.ts";
import { contrastsOf } from "./contrasts.ts";

const TWO_CELLS: Cell[][] = choices(CELLS, 2);

function withEqual(grid: Grid, cells: Cell[], value: number): Grid {
  return cells.reduce((board, cell) => withTile(board, cell, value), grid);
}

function withCopied(grid: Grid, [from, to]: Cell[]): Grid {
  return withTile(grid, to, grid[from[0]][from[1]]);
}

function otherWidths(random: Random): Grid[] {
  return OTHER_SIZES.flatMap((size) => {
    const full = checkerboard(size);
    const gaps = [...cornersOf(size), pick(cellsOf(size), random)].map((cell) => withTile(full, cell, 0));
    const pairs = cornersOf(size).flatMap(([row, col]) => {
      const neighbours: Cell[] = [
        [Math.abs(row - 1), col],
        [row, Math.abs(col - 1)],
      ];
      return neighbours.map((cell) => withEqual(full, [[row, col], cell], 8));
    });
    return [full, stuckGrid(random, size), emptyGrid(size), randomGrid(random, size), ...gaps, ...pairs];
  });
}

function pairChecks(task: Task, random: Random): Check[] {
  const touching = TWO_CELLS.filter(([a, b]) => distance(a, b) === 1);
  const apart = TWO_CELLS.filter((cells) => !touching.includes(cells));
  const doubled = gridOf(4, (row, col) => 2 * checkerboard()[row][col]);
  const withPairs = (pairs: Cell[][]): Grid[] => [
    checkerboard(),
    ...pairs.flatMap((cells) => [
      withEqual(checkerboard(), cells, 8),
      ...times(3, () => withCopied(allDifferent(random), cells)),
    ]),
    ...TILES.slice(2).map((tile) => withEqual(checkerboard(), pick(pairs, random), tile)),
    ...pairs.map((cells) => withEqual(doubled, cells, 2)),
  ];
  return [
    checkOn(task, "sees a side-by-side pair anywhere", withPairs(touching.filter(([a, b]) => a[0] === b[0]))),
    checkOn(task, "sees a stacked pair anywhere", withPairs(touching.filter(([a, b]) => a[1] === b[1]))),
    checkOn(task, "is not fooled by equal tiles that do not touch", [
      ...apart.flatMap((cells) => times(2, () => withCopied(allDifferent(random), cells))),
      gridWith(CELLS, [2]),
    ]),
  ];
}

export function questionChecks(task: Task, random: Random): Check[] {
  const answerOn = (grid: Grid): unknown => RULES[task.id].answer(grid, []).returns;
  const fullBoards = [checkerboard(), allDifferent(random), stuckGrid(random), gridWith(CELLS, [2])];
  const oneGap = fullBoards.flatMap((full) => [full, ...CELLS.map((cell) => withTile(full, cell, 0))]);
  const lines = times(4, (line) => [0, 1].map((axis) => CELLS.filter((cell) => cell[axis] === line))).flat();
  const moreGaps = [
    ...TWO_CELLS.map((cells) => withEqual(allDifferent(random), cells, 0)),
    ...CELLS.map((cell) => gridWith([cell], [2])),
    ...lines.map((cells) => withEqual(checkerboard(), cells, 0)),
  ];
  const contrasts = contrastsOf(task).map(({ grid }) => grid);
  const nearlyStuck = (): Grid =>
    withTile(stuckGrid(random), pick(CELLS, random), pick([0, 2, 4, 8], random));
  return [
    checkOn(task, "sees one empty cell anywhere", oneGap),
    checkOn(task, "sees several empty cells", [checkerboard(), emptyGrid(), ...moreGaps]),
    checkOn(task, "sees each cell that changes the answer", contrasts),
    ...(answerOn(checkerboard()) === answerOn(gridWith(CELLS, [2])) ? [] : pairChecks(task, random)),
    checkOn(task, "works on random boards", [
      ...TILES.map((tile) => gridWith(CELLS, [tile])),
      ...times(80, () => [randomGrid(random), stuckGrid(random), nearlyStuck()]).flat(),
    ]),
    { ...checkOn(task, ANY_WIDTH, otherWidths(random)), badge: "any width" },
  ];
}
