// Checks for the functions that treat each row, or each column, alike.

import { emptyGrid, type Grid, type Random } from "@class2048/grid";
import {
  type Direction,
  fromLines,
  indexOfPlace,
  isSideways,
  type Line,
  runsOf,
  STANDARD_SIZE,
  type Task,
  tilesIn,
} from "@class2048/rules";
import {
  allDifferent,
  CELLS,
  choices,
  gridWith,
  OTHER_SIZES,
  patterns,
  randomGrid,
  shuffled,
  TILES,
  times,
} from "./boards.ts";
import { ANY_WIDTH, type Check, checkOn } from "./check.ts";

const LINES: Line[] = [
  ...patterns([0, 2, 4, 8], STANDARD_SIZE),
  ...patterns([2, 4, 8, 16], STANDARD_SIZE).filter((line) => new Set(line).size === STANDARD_SIZE),
];

/** One line for each way that tiles can be absent, equal, higher or lower: 2 4 . 2 stands for 4 8 . 4 too. */
const PATTERNS: Line[] = LINES.filter((line) => line.every((tile) => tile <= 2 || line.includes(tile / 2)));

export function longestRun(line: Line): number {
  return Math.max(0, ...runsOf(line).map((run) => (run[0] === 0 ? 0 : run.length)));
}

export function lineAlone(line: Line, at: number, toward: Direction): Grid {
  const grid = emptyGrid(line.length);
  line.forEach((tile, place) => {
    const along = indexOfPlace(place, toward, line.length);
    if (isSideways(toward)) grid[at][along] = tile;
    else grid[along][at] = tile;
  });
  return grid;
}

/** A crash ends a check, so lines are parted by how many tiles they have. */
function eachAlone(task: Task, toward: Direction): Check[] {
  return times(STANDARD_SIZE + 1, (amount) => {
    const lines = PATTERNS.filter((line) => tilesIn(line).length === amount);
    const grids = lines.flatMap((line) => times(STANDARD_SIZE, (at) => lineAlone(line, at, toward)));
    return checkOn(task, `handles ${amount} tiles`, grids);
  });
}

/** Every pattern again in every line, but now with others beside it. */
function amongOthers(toward: Direction, random: Random): Grid[] {
  const decks = times(STANDARD_SIZE, () => shuffled(LINES, random));
  const mixed = LINES.map((_, turn) => decks.map((deck) => deck[turn]));
  const repeated = times(20, (turn) => decks.map(() => decks[0][turn]));
  const anyTwoCells = choices(CELLS, 2).map((cells) => gridWith(cells, [2]));
  return [...[...mixed, ...repeated].map((lines) => fromLines(lines, toward)), ...anyTwoCells];
}

/** Every pattern from 1024 up and among the highest tiles, and each tile's own runs and gaps. Four go on a board. */
function largeTiles(toward: Direction, random: Random): Grid[] {
  const from = (lowest: number, lines: Line[]): Line[] =>
    lines.map((line) => line.map((tile) => (tile * lowest) / 2));
  const ofOneTile = [...patterns([0, 2], STANDARD_SIZE).slice(1), [4, 2, 2, 4]];
  const lines = [
    ...[1024, 16_384].flatMap((lowest) => shuffled(from(lowest, PATTERNS), random)),
    // Lower tiles are in the other checks.
    ...TILES.filter((tile) => tile > 8).flatMap((tile) => shuffled(from(tile, ofOneTile), random)),
  ];
  const boards = times(Math.ceil(lines.length / STANDARD_SIZE), (board) =>
    times(STANDARD_SIZE, (at) => lines[(board * STANDARD_SIZE + at) % lines.length]),
  );
  return [...boards.map((each) => fromLines(each, toward)), ...times(10, () => allDifferent(random))];
}

function otherWidths(toward: Direction, random: Random): Grid[] {
  return OTHER_SIZES.flatMap((size) => {
    const runsOfEveryLength = times(size, (at) => times(size, (place) => (place <= at ? 2 : 0)));
    const tileInEveryPlace = times(size, (at) => times(size, (place) => (place === at ? 2 : 0)));
    const drawn = [runsOfEveryLength, runsOfEveryLength.map((line) => line.toReversed()), tileInEveryPlace];
    return [...drawn.map((lines) => fromLines(lines, toward)), ...times(5, () => randomGrid(random, size))];
  });
}

export function lineChecks(task: Task, toward: Direction, random: Random): Check[] {
  const word = isSideways(toward) ? "row" : "column";
  return [
    ...eachAlone(task, toward),
    checkOn(task, `treats each ${word} by itself`, amongOthers(toward, random)),
    checkOn(task, "works with large tiles", largeTiles(toward, random)),
    checkOn(
      task,
      "works on random boards",
      times(100, () => randomGrid(random)),
    ),
    { ...checkOn(task, ANY_WIDTH, otherWidths(toward, random)), badge: "any width" },
  ];
}
