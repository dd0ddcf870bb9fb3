// Finds the smallest board that still shows a failure.
import { emptyGrid, type Grid } from "@class2048/grid";
import { cellsOf, RULES, STANDARD_SIZE, tilesOf, withTile } from "@class2048/rules";
import { choices, gridOf, gridWith, patterns, TILES, times } from "../../grade/checks/boards.ts";
import { type Case, makeCase } from "../../grade/checks/check.ts";
import type { JudgedCall } from "../../grade/judge/judge.ts";
import type { Probe } from "../../grade/judge/probe.ts";

const MOST_ROUNDS = 40;
/** Each round of shrinking an endless loop costs the whole step budget. */
const MOST_ROUNDS_OF_LOOPING = 6;
const MOST_TILES_SEARCHED = 4;

/** One plain call beats several, 4×4 beats other widths, and then fewer and lower tiles win. */
export function costOf({ grid, args, setUp, task }: Case): number {
  const tiles = tilesOf(grid);
  const history = setUp?.earlier || setUp?.beside ? 2 : setUp?.unlucky || setUp?.withoutRandom ? 1 : 0;
  const width = grid.length === STANDARD_SIZE ? 0 : grid.length;
  const amount = RULES[task.id].given === "an empty board" ? Math.min(args[0], 99) : tiles.length;
  return (
    ((history * 10 + width) * 100 + amount) * 2000 + tiles.reduce((sum, tile) => sum + Math.log2(tile), 0)
  );
}

export function smallestOf(judgedCalls: JudgedCall[]): JudgedCall {
  return judgedCalls.reduce((least, each) => (costOf(each.given) < costOf(least.given) ? each : least));
}

/** The lowest tiles that keep each pair of neighbours equal or different, as they were. */
function lowestLookalike(grid: Grid): Grid {
  const low = emptyGrid(grid.length);
  for (const [row, col] of cellsOf(grid.length)) {
    const before = [
      [row, col - 1],
      [row - 1, col],
    ].filter(([r, c]) => r >= 0 && c >= 0);
    const fits = (tile: number): boolean =>
      before.every(([r, c]) => (grid[r][c] === grid[row][col]) === (low[r][c] === tile));
    low[row][col] = grid[row][col] && (TILES.find(fits) ?? grid[row][col]);
  }
  return low;
}

function smallerGrids(grid: Grid): Grid[] {
  const size = grid.length;
  const filled = cellsOf(size).filter(([row, col]) => grid[row][col] !== 0);
  const values = [...new Set(tilesOf(grid))].sort((a, b) => a - b);
  const changed = (change: (tile: number) => number): Grid =>
    grid.map((row) => row.map((tile) => tile && change(tile)));
  const lower = (tile: number): number[] =>
    [...new Set([0, 2, 4, 8, tile / 2])].filter((value) => value < tile && value !== 1);
  return [
    emptyGrid(size),
    lowestLookalike(grid),
    changed(() => 2),
    changed((tile) => 2 ** (values.indexOf(tile) + 1)),
    ...times(size, (line) =>
      [0, 1].map((axis) => gridOf(size, (...cell) => (cell[axis] === line ? grid[cell[0]][cell[1]] : 0))),
    ).flat(),
    ...times(size, (line) =>
      [0, 1].map((axis) => gridOf(size, (...cell) => (cell[axis] === line ? 0 : grid[cell[0]][cell[1]]))),
    ).flat(),
    ...values.flatMap((value) => lower(value).map((to) => changed((tile) => (tile === value ? to : tile)))),
    ...filled.flatMap(([row, col]) => lower(grid[row][col]).map((to) => withTile(grid, [row, col], to))),
  ];
}

function smallerCases(given: Case): Case[] {
  const { task, grid, args, seed, setUp } = given;
  // Whether a random function fails depends on its draws, so each board gets several tries.
  const tries = RULES[task.id].family !== "random" ? 1 : RULES[task.id].given === "an empty board" ? 50 : 4;
  const shapes =
    RULES[task.id].given === "an empty board"
      ? times(Math.min(args[0], 18), (count) => ({ grid, args: [count] }))
      : smallerGrids(grid).map((smaller) => ({ grid: smaller, args }));
  const limit = costOf(given);
  return shapes
    .map((shape) => ({ ...shape, cost: costOf({ ...given, ...shape }) }))
    .filter(({ cost }) => cost < limit)
    .sort((a, b) => a.cost - b.cost)
    .flatMap((shape) =>
      times(tries, (turn) => makeCase(task, shape.grid, shape.args, (seed + turn) % 2 ** 31, setUp)),
    );
}

function firstFailure(probe: Probe, cases: Case[], like: JudgedCall): JudgedCall | undefined {
  // One of the first few usually fails, so the rest are tried in growing batches.
  for (let start = 0, end = 8; start < cases.length && probe.isAlive(); start = end, end *= 3) {
    const judgedCalls = probe.run(cases.slice(start, end));
    const found = judgedCalls.find((judged) => judged.fault === like.fault);
    if (found || judgedCalls.at(-1)?.fault === "loop") return found;
  }
  return undefined;
}

export function shrink(probe: Probe, failure: JudgedCall): JudgedCall {
  const { setUp } = failure.given;
  if (setUp?.earlier || setUp?.beside) return failure;
  let smallest = failure;
  for (let round = failure.fault === "loop" ? MOST_ROUNDS_OF_LOOPING : MOST_ROUNDS; round > 0; round--) {
    const smaller = probe.isAlive() && firstFailure(probe, smallerCases(smallest.given), failure);
    if (!smaller) break;
    smallest = smaller;
  }
  return smallest;
}

/** Every way for this many tiles to be equal or different: 2 2 2, 2 2 4, 2 4 2, 2 4 4 and 2 4 8. */
function likenesses(amount: number): number[][] {
  return patterns(TILES.slice(0, amount), amount).filter((tiles) =>
    tiles.every((tile, at) => tile <= 2 * Math.max(1, ...tiles.slice(0, at))),
  );
}

/** Shrinking a tile at a time can get stuck, so for the lead failure all smaller boards are tried. */
export function searchSmallBoards(probe: Probe, failure: JudgedCall): JudgedCall {
  const { task, grid, setUp } = failure.given;
  if (!RULES[task.id].toward || grid.length !== STANDARD_SIZE || setUp) return failure;
  const most = Math.min(MOST_TILES_SEARCHED, tilesOf(grid).length - 1);
  for (let amount = 1; amount <= most && probe.isAlive(); amount++) {
    const places = choices(cellsOf(STANDARD_SIZE), amount);
    const cases = likenesses(amount).flatMap((tiles) =>
      places.map((cells) => makeCase(task, gridWith(cells, tiles))),
    );
    const found = firstFailure(probe, cases, failure);
    if (found) return found;
  }
  return failure;
}
