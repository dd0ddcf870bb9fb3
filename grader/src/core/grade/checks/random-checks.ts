// Checks for the functions that place random tiles.

import { emptyGrid, type Grid, type Random, seededRandom } from "@class2048/grid";
import { type Cell, emptyCells, RULES, type Task, withTile } from "@class2048/rules";
import {
  CELLS,
  checkerboard,
  cornersOf,
  gridOf,
  gridWith,
  OTHER_SIZES,
  randomGrid,
  stuckGrid,
  times,
} from "./boards.ts";
import { ANY_WIDTH, type Case, type Check, type Demand, makeCase, nextSeed } from "./check.ts";

type Maker = (grid: Grid, args?: number[], unlucky?: boolean) => Case;

/** Makes cases with a fresh seed each. */
export function caseMaker(task: Task, random: Random): Maker {
  return (grid, args, unlucky) =>
    makeCase(task, grid, args, nextSeed(random), unlucky ? { unlucky } : undefined);
}

export function overDraws(name: string, demand: Demand, cases: Case[]): Check {
  return { name, cases: [], draws: { demand, cases } };
}

function withGaps(cells: Cell[], size?: number): Grid {
  return cells.reduce((grid, cell) => withTile(grid, cell, 0), checkerboard(size));
}

/** Where every width counts, each is tried harder. */
export function addOneChecks(task: Task, random: Random, everyWidthCounts: boolean): Check[] {
  const make = caseMaker(task, random);
  const on = (grids: Grid[]): Case[] => grids.map((grid) => make(grid));
  const inPlay = times(200, () => randomGrid(random)).filter((grid) => emptyCells(grid).length > 0);
  const oneGap = CELLS.flatMap((cell) => [
    withGaps([cell]),
    ...times(3, () => withTile(stuckGrid(random), cell, 0)),
  ]);
  const halfFull = gridWith(CELLS, [2, 0, 4, 8, 0]);
  const wide = gridOf(8, (row, col) => (col > row ? 0 : 2));
  const toReach = [
    emptyGrid(),
    halfFull,
    withGaps(cornersOf(4)),
    withGaps(CELLS.slice(4, 8)),
    ...inPlay.slice(0, 3),
  ];
  const atWidth = (size: number): Grid[] => [
    ...times(everyWidthCounts ? 3 : 1, () => [
      emptyGrid(size),
      ...cornersOf(size).map((cell) => withGaps([cell], size)),
    ]).flat(),
    checkerboard(size),
  ];
  // Picking a row first, rounding an index or walking on to the next gap would each favour one of these three.
  const lopsided = withGaps([
    [0, 0],
    [1, 1],
    [1, 2],
  ]);
  const withTwoValues: Check[] = [
    overDraws("places both 2s and 4s", "both values", [make(emptyGrid()), make(withGaps([[2, 1]]))]),
    {
      ...overDraws("gives every empty cell the same chance", "even spread", [make(lopsided)]),
      badge: "even spread",
    },
  ];
  return [
    {
      name: "adds exactly one tile",
      cases: [...on(inPlay), ...borderlineSeeds(random).map((seed) => ({ ...make(emptyGrid()), seed }))],
    },
    {
      name: "finds an empty cell, however long it takes",
      cases: [...on(oneGap), ...times(6, () => make(halfFull, [], true))],
    },
    {
      name: "does nothing on a full board",
      cases: on([gridWith(CELLS, [2]), ...times(10, () => stuckGrid(random))]),
    },
    overDraws("can pick any empty cell", "every cell", on(toReach)),
    ...(RULES[task.id].answer(emptyGrid(), []).newTiles?.values.at(1) ? withTwoValues : []),
    {
      ...overDraws(ANY_WIDTH, "every cell", on((everyWidthCounts ? OTHER_SIZES : [2, 3, 5]).map(emptyGrid))),
      cases: [...on(OTHER_SIZES.flatMap(atWidth)), ...times(4, () => make(wide, [], true))],
      badge: "any width",
    },
  ];
}

export function addManyChecks(task: Task, random: Random): Check[] {
  const make = caseMaker(task, random);
  const fiveToSixteen = times(12, (index) => index + 5);
  const asking = (counts: number[], repeats: number): Case[] =>
    counts.flatMap((count) => times(repeats, () => make(emptyGrid(), [count])));
  return [
    {
      name: "places a few tiles, or none",
      cases: [...asking([0, 1, 2, 3, 4], 12), ...times(3, () => make(emptyGrid(), [2], true))],
    },
    { name: "places many tiles", cases: asking(fiveToSixteen, 3) },
    // Not many more, since a right answer may spend thousands of guesses on each tile that does not fit.
    { name: "fills the board when asked for more than fit", cases: asking([17, 18, 20], 1) },
    overDraws("can pick any cell", "every cell", asking([1, 2], 1)),
    overDraws("places both 2s and 4s", "both values", asking([2], 1)),
    { ...overDraws("gives every cell the same chance", "even spread", asking([2], 1)), badge: "even spread" },
    {
      ...overDraws(ANY_WIDTH, "every cell", [make(emptyGrid(3), [2]), make(emptyGrid(5), [2])]),
      cases: OTHER_SIZES.flatMap((size) =>
        [0, 2, size * size + 1].map((count) => make(emptyGrid(size), [count])),
      ),
      badge: "any width",
    },
  ];
}

/** In thousandths: both ends, and each side of the round numbers that people compare a draw with. */
const BORDERS = [0, 999, ...[100, 200, 250, 500, 750, 800, 900].flatMap((round) => [round - 1, round])];
/** A row, a column and a value. */
const DRAWS = 3;

/** Seeds that put each of the first draws on each border, where `<` for `<=` leaves a case out. */
function borderlineSeeds(random: Random): number[] {
  // Each is a turn and a border, as one number.
  const wanted = new Set(times(DRAWS, (turn) => BORDERS.map((border) => turn * 1000 + border)).flat());
  const seeds: number[] = [];
  while (wanted.size > 0) {
    const before = wanted.size;
    const seed = nextSeed(random);
    const draw = seededRandom(seed);
    for (let turn = 0; turn < DRAWS; turn++) wanted.delete(turn * 1000 + Math.floor(draw() * 1000));
    if (wanted.size < before) seeds.push(seed);
  }
  return seeds;
}
