// Planted bugs for the functions that add random tiles. Each takes the first cells that it can, so no luck is involved.
import { emptyGrid, type Grid } from "@class2048/grid";
import { type Cell, emptyCells, tilesOf, withTile } from "../cells.ts";
import { SIZES, STANDARD_SIZE } from "../groups.ts";
import type { Answer, Rule } from "../rules.ts";
import { bug, mapCells, type PlantedBug, SIDES } from "./bug.ts";

/** Adds the answer's tiles, as far as `cells` go. */
function placed(
  { grid, newTiles }: Answer,
  cells: Cell[] = emptyCells(grid),
  count = newTiles?.count,
): Answer {
  const tile = newTiles?.values[0] ?? 2;
  return { grid: cells.slice(0, count).reduce((board, cell) => withTile(board, cell, tile), grid) };
}

function isFull(grid: Grid): boolean {
  return emptyCells(grid).length === 0;
}

function addOneBugs({ answer }: Rule): PlantedBug[] {
  return [
    bug("adds a tile too many", "Leave room for more tiles than it should add.", (grid, args) => {
      const right = answer(grid, args);
      return placed(right, emptyCells(grid), (right.newTiles?.count ?? 0) + 1);
    }),
    bug(
      "replaces a tile when the board is full",
      "What should happen when there is no room?",
      (grid, args) =>
        isFull(grid)
          ? { grid: withTile(grid, [0, 0], grid[0][0] === 2 ? 4 : 2) }
          : placed(answer(grid, args)),
    ),
    bug("does nothing on an empty board", "Try the board that has the most room of all.", (grid, args) =>
      tilesOf(grid).length === 0 ? { grid } : placed(answer(grid, args)),
    ),
    ...SIDES.map(({ name, has }) =>
      bug(`never picks ${name}`, `Give it no choice: leave room only in ${name}.`, (grid, args) =>
        placed(
          answer(grid, args),
          emptyCells(grid).filter((cell) => !has(cell, grid.length)),
        ),
      ),
    ),
  ];
}

function addManyBugs({ answer }: Rule): PlantedBug[] {
  const placing =
    (count: (asked: number, width: number) => number): PlantedBug["run"] =>
    (grid, [asked]) =>
      placed(answer(grid, [count(asked, grid.length)]));
  return [
    bug(
      "always places two tiles",
      "Ask for another number than a game starts with.",
      placing(() => 2),
    ),
    bug(
      "places at least one tile",
      "What is the least that you can ask for?",
      placing((asked) => Math.max(asked, 1)),
    ),
    bug(
      "places tiles two at a time",
      "Ask for an odd number.",
      placing((asked) => asked + (asked % 2)),
    ),
    bug("stops after one row of tiles", "Ask for more than a row holds.", placing(Math.min)),
    bug(
      "never fills the last empty cell",
      "Ask for enough to fill the board.",
      placing((asked, width) => Math.min(asked, width ** 2 - 1)),
    ),
    bug(
      "places none when too many are asked for",
      "Ask for more than fit.",
      placing((asked, width) => (asked > width ** 2 ? 0 : asked)),
    ),
  ];
}

function newGameBugs({ answer }: Rule): PlantedBug[] {
  const idleIf =
    (isIdle: (grid: Grid) => boolean): PlantedBug["run"] =>
    (grid, args) =>
      isIdle(grid) ? { grid } : placed(answer(grid, args));
  return [
    ...SIDES.map(({ name, has }) =>
      bug(`does not empty ${name}`, `Start with a tile in ${name}.`, (grid, args) =>
        placed({
          ...answer(grid, args),
          grid: mapCells(grid, (tile, cell) => (has(cell, grid.length) ? tile : 0)),
        }),
      ),
    ),
    bug("does nothing on a full board", "Start from a board with no room.", idleIf(isFull)),
    bug(
      "does nothing on an empty board",
      "Start from a board with nothing to take away.",
      idleIf((grid) => tilesOf(grid).length === 0),
    ),
    bug("always makes the board 4 wide", "Try another width.", (_, args) =>
      placed(answer(emptyGrid(STANDARD_SIZE), args)),
    ),
  ];
}

function newBoardBugs({ answer }: Rule): PlantedBug[] {
  const sized =
    (width: (asked: number) => number): PlantedBug["run"] =>
    (grid, args) =>
      placed(answer(emptyGrid(width(grid.length)), args));
  return [
    bug(
      "always makes the board 4 wide",
      "Try another width.",
      sized(() => STANDARD_SIZE),
    ),
    bug(
      "makes only even widths",
      "Try an odd width.",
      sized((asked) => asked + (asked % 2)),
    ),
    bug(
      "cannot make the smallest board",
      "Try the least width that the task allows.",
      sized((asked) => Math.max(asked, Math.min(...SIZES) + 1)),
    ),
    bug(
      "cannot make the largest board",
      "Try the greatest width that the task allows.",
      sized((asked) => Math.min(asked, Math.max(...SIZES) - 1)),
    ),
  ];
}

export function randomBugs(rule: Rule): PlantedBug[] {
  if (rule.given === "a width") return newBoardBugs(rule);
  if (rule.clears) return newGameBugs(rule);
  return rule.given === "an empty board" ? addManyBugs(rule) : addOneBugs(rule);
}
