// Planted bugs for the functions that answer a question about a board.
import { emptyGrid, type Grid } from "@class2048/grid";
import { type Cell, cellsOf, emptyCells, tilesOf } from "../cells.ts";
import { STANDARD_SIZE } from "../groups.ts";
import type { Rule } from "../rules.ts";
import { bug, mapCells, type PlantedBug, SIDES } from "./bug.ts";

function saying(ask: (grid: Grid) => boolean | number | undefined): PlantedBug["run"] {
  return (grid) => ({ grid, returns: ask(grid) });
}

/** For any question. A side is hidden from it by copying the next row or column over it. */
export function questionBugs({ answer }: Rule): PlantedBug[] {
  const usual = answer(emptyGrid(), []).returns;
  return [
    ...(typeof usual === "boolean" ? [usual, !usual] : [usual]).map((said) =>
      bug(
        `always says ${said}`,
        `Try a board whose answer is ${typeof said === "boolean" ? !said : `not ${said}`}.`,
        saying(() => said),
      ),
    ),
    ...SIDES.map(({ name, has, inward }) =>
      bug(
        `never looks at ${name}`,
        `Make a board on which one cell of ${name} decides the answer.`,
        saying((grid) => {
          const seen = mapCells(grid, (tile, [row, col]) =>
            has([row, col], grid.length) ? grid[row + inward[0]][col + inward[1]] : tile,
          );
          return answer(seen, []).returns;
        }),
      ),
    ),
  ];
}

function counting(isSeen: (cell: Cell, size: number) => boolean): PlantedBug["run"] {
  return saying((grid) => emptyCells(grid).filter((cell) => isSeen(cell, grid.length)).length);
}

export const NUM_BLANKS_BUGS: PlantedBug[] = [
  bug(
    "counts the tiles",
    "Try a board that has more tiles than empty cells, or fewer.",
    saying((grid) => tilesOf(grid).length),
  ),
  bug(
    "counts only one empty cell in a row",
    "Leave several cells of one row empty.",
    saying((grid) => grid.filter((cells) => cells.includes(0)).length),
  ),
  ...SIDES.map(({ name, has }) =>
    bug(
      `never looks at ${name}`,
      `Leave a cell of ${name} empty.`,
      counting((cell, size) => !has(cell, size)),
    ),
  ),
  bug(
    "stops after four rows and columns",
    "Not every board is 4 wide. Try a wider one.",
    counting((cell) => Math.max(...cell) < STANDARD_SIZE),
  ),
];

/** Whether the bug takes two cells for a pair that can merge, given that they are equal. The first is the earlier. */
type IsPair = (apart: Cell, first: Cell, size: number) => boolean;

const isBeside = ([down, across]: Cell): boolean => down === 0 && across === 1;
const isBelow = ([down, across]: Cell): boolean => down === 1 && across === 0;
const touches = (apart: Cell): boolean => isBeside(apart) || isBelow(apart);

function hasPair(grid: Grid, isPair: IsPair): boolean {
  const cells = cellsOf(grid.length);
  return cells.some(([row, col], at) =>
    cells
      .slice(at + 1)
      .some(([r, c]) => grid[r][c] === grid[row][col] && isPair([r - row, c - col], [row, col], grid.length)),
  );
}

function seeing(isPair: IsPair): PlantedBug["run"] {
  return saying((grid) => emptyCells(grid).length === 0 && !hasPair(grid, isPair));
}

export const IS_OVER_BUGS: PlantedBug[] = [
  bug(
    "overlooks an empty cell",
    "Make a board with no pair and just one empty cell.",
    saying((grid) => !hasPair(grid, touches)),
  ),
  bug("misses side-by-side pairs", "Make a full board whose only pair is side by side.", seeing(isBelow)),
  bug("misses stacked pairs", "Make a full board whose only pair is stacked.", seeing(isBeside)),
  bug(
    "misses a pair along the first row",
    "Make a full board whose only pair lies along the first row.",
    seeing((apart, [row]) => isBelow(apart) || (isBeside(apart) && row > 0)),
  ),
  bug(
    "misses a pair along the last row",
    "Make a full board whose only pair lies along the last row.",
    seeing((apart, [row], size) => isBelow(apart) || (isBeside(apart) && row < size - 1)),
  ),
  bug(
    "misses a pair down the last column",
    "Make a full board whose only pair is stacked in the last column.",
    seeing((apart, [, col], size) => isBeside(apart) || (isBelow(apart) && col < size - 1)),
  ),
  bug(
    "takes a diagonal for a pair",
    "Make a finished game in which two equal tiles touch at a corner.",
    seeing((apart) => apart.every((steps) => Math.abs(steps) <= 1)),
  ),
  bug(
    "takes opposite edges for neighbours",
    "Make a finished game with equal tiles at both ends of a row or a column.",
    seeing((apart, _, size) => touches(apart) || (apart.includes(0) && apart.includes(size - 1))),
  ),
];
