import { emptyGrid, type Grid } from "@class2048/grid";
import {
  type Cell,
  cellsOf,
  distance,
  isOnBoard,
  kindOfMove,
  type MoveKind,
  STANDARD_SIZE,
  type Task,
  withTile,
} from "@class2048/rules";
import { gridOf, gridWith, OTHER_SIZES, TILES } from "../checks/boards.ts";
import { type Case, type Check, makeCase } from "../checks/check.ts";

const CHECK_NAMES: Record<MoveKind, string> = {
  step: "moves a tile into an empty neighbour",
  merge: "merges a tile into an equal neighbour",
  "off the board": "refuses a cell that is off the board",
  "same cell": "refuses to merge a cell into itself",
  diagonal: "refuses a diagonal",
  jump: "refuses a jump",
  "empty source": "refuses to move an empty cell",
  "different tiles": "refuses to merge different tiles",
};

/** Up to this width every pair of cells is tried. Above it, those that are near or in line. */
const WIDEST_IN_FULL = 4;

function pairsOfCells(size: number): [Cell, Cell][] {
  const withBorder = cellsOf(size + 2).map(([row, col]): Cell => [row - 1, col - 1]);
  const isWorthTrying = (from: Cell, to: Cell): boolean =>
    size <= WIDEST_IN_FULL ||
    distance(from, to) === 1 ||
    (from[0] === from[1] && (to[0] === from[0] || to[1] === from[1]));
  const pairs = withBorder.flatMap((from) =>
    withBorder.filter((to) => isWorthTrying(from, to)).map((to): [Cell, Cell] => [from, to]),
  );
  // The first pair to crash is the one shown, so a single step over an edge comes before a stranger one.
  const oddness = ([from, to]: [Cell, Cell]): number =>
    distance(from, to) + (isOnBoard(from, size) ? 0 : 2) + (isOnBoard(to, size) ? 0 : 1);
  return pairs.sort((a, b) => oddness(a) - oddness(b));
}

/** The boards on which a move between these cells could go wrong. */
function boardsFor(size: number, from: Cell, to: Cell): Grid[] {
  const holding = (source: number, target: number, rest: Grid = emptyGrid(size)): Grid => {
    const withTarget = isOnBoard(to, size) ? withTile(rest, to, target) : rest;
    return isOnBoard(from, size) ? withTile(withTarget, from, source) : withTarget;
  };
  if (size > WIDEST_IN_FULL) return [holding(2, (from[0] + from[1]) % 2 === 0 ? 0 : 2)];
  if (!isOnBoard(from, size) && !isOnBoard(to, size)) return [emptyGrid(size)];
  const tempting = [holding(2, 0), holding(2, 2)];
  if (distance(from, to) > 1) return isOnBoard(to, size) ? tempting : tempting.slice(1);
  const crowd = gridOf(size, () => 4);
  return [
    ...tempting,
    holding(0, 0),
    holding(0, 2),
    holding(2, 4),
    holding(4, 2),
    holding(4, 4, crowd),
    holding(4, 0, crowd),
  ];
}

export function moveToChecks(task: Task): Check[] {
  const everyPair = (size: number): Case[] =>
    pairsOfCells(size).flatMap(([from, to]) =>
      boardsFor(size, from, to).map((grid) => makeCase(task, grid, [...from, ...to])),
    );
  const ends: Cell[] = [
    [1, 1],
    [1, 2],
  ];
  const everyTile = TILES.flatMap((tile) =>
    [0, tile, 2 * tile].map((target) => makeCase(task, gridWith(ends, [tile, target]), ends.flat())),
  );
  const full = gridOf(4, () => 2);
  const farOff = [
    [0, 0, -2, 0],
    [-5, 0, -4, 0],
    [3, 9, 3, 10],
    [9, 3, 10, 3],
  ].map((args) => makeCase(task, full, args));

  // A crash ends a check, and hints rely on 4×4 having been tried in full, so it comes first.
  const cases = [...everyTile, ...everyPair(STANDARD_SIZE), ...farOff, ...OTHER_SIZES.flatMap(everyPair)];
  const kinds = cases.map(({ grid, args }) => kindOfMove(grid, args));
  return Object.entries(CHECK_NAMES).map(([kind, name]) => ({
    name,
    cases: cases.filter((_, at) => kinds[at] === kind),
  }));
}
