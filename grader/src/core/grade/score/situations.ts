// Each function's tricky situations, as tests on a board. Each name completes "none has …".
import type { Grid } from "@class2048/grid";
import {
  type Direction,
  emptyCells,
  isSideways,
  kindOfMove,
  type Line,
  type MoveKind,
  RULES,
  runsOf,
  type Task,
  tilesOf,
  toLines,
} from "@class2048/rules";
import type { Case } from "../checks/check.ts";
import { longestRun } from "../checks/line-checks.ts";

type Situations = Record<string, (given: Case) => boolean>;

function blanks(grid: Grid): number {
  return emptyCells(grid).length;
}

function hasPair(line: Line): boolean {
  return longestRun(line) > 1;
}

/** A line's shape, from the edge that tiles move toward: "x.xx" */
function shape(line: Line): string {
  return line.map((value) => (value === 0 ? "." : "x")).join("");
}

function lineSituations(family: string, toward: Direction): Situations {
  const word = isSideways(toward) ? "row" : "column";
  const some =
    (test: (line: Line) => boolean) =>
    (given: Case): boolean =>
      toLines(given.grid, toward).some(test);
  const inBothOuterLines =
    (test: (line: Line) => boolean) =>
    (given: Case): boolean => {
      const lines = toLines(given.grid, toward);
      return test(lines[0]) && test(lines[lines.length - 1]);
    };
  const isLopsided = (line: Line): boolean => String(line) !== String(line.toReversed());
  if (family === "flip") {
    return {
      "a tile at an edge with nothing opposite": some((line) => /^x.*\.$|^\..*x$/.test(shape(line))),
      "a tile that moves in the middle": some((line) => isLopsided(line.slice(1, -1))),
      [`a full ${word} of different tiles`]: some(
        (line) => !line.includes(0) && new Set(line).size === line.length,
      ),
      [`work to do in both the first and the last ${word}`]: inBothOuterLines(isLopsided),
    };
  }
  if (family === "combine") {
    return {
      "a pair": some((line) => runsOf(line).some((run) => run[0] !== 0 && run.length === 2)),
      [`three equal tiles in a ${word}`]: some((line) => longestRun(line) === 3),
      [`four equal tiles in a ${word}`]: some((line) => longestRun(line) === 4),
      "equal tiles with a gap between them": some((line) => !hasPair(line) && hasPair(line.filter(Boolean))),
      "a pair next to a tile of twice its value": some((line) =>
        line.some(
          (tile, at) => tile > 0 && tile === line[at + 1] && [line[at - 1], line[at + 2]].includes(2 * tile),
        ),
      ),
      [`two different pairs in one ${word}`]: some((line) => runsOf(line).filter(hasPair).length > 1),
    };
  }
  return {
    "a tile at the far edge with nothing ahead": some((line) => /^\.+x$/.test(shape(line))),
    "a gap between two tiles": some((line) => /x\.+x/.test(shape(line))),
    "two touching tiles that must both move": some((line) => /\..*xx/.test(shape(line))),
    [`equal tiles that meet in a ${word}`]: some((line) => hasPair(line.filter(Boolean))),
    [`a full ${word}`]: some((line) => !line.includes(0)),
    [`work to do in both the first and the last ${word}`]: inBothOuterLines((line) =>
      shape(line).includes(".x"),
    ),
  };
}

const ROOM: Situations = {
  "every cell empty": ({ grid }) => tilesOf(grid).length === 0,
  "several tiles and several empty cells": ({ grid }) => tilesOf(grid).length > 1 && blanks(grid) > 1,
  "only its first cell empty": ({ grid }) => blanks(grid) === 1 && grid[0][0] === 0,
  "only its last cell empty": ({ grid }) => blanks(grid) === 1 && grid.at(-1)?.at(-1) === 0,
  "every cell filled": ({ grid }) => blanks(grid) === 0,
};

/** Whether a board is full, and all of its pairs lie along lines that pass the test. */
function pairsOnly(
  toward: Direction,
  isWanted: (index: number, size: number) => boolean,
): (given: Case) => boolean {
  return ({ grid }) => {
    const [along, across] = [toLines(grid, toward), toLines(grid, isSideways(toward) ? "up" : "left")];
    return (
      blanks(grid) === 0 &&
      !across.some(hasPair) &&
      along.some(hasPair) &&
      along.every((line, at) => !hasPair(line) || isWanted(at, grid.length))
    );
  };
}

const GAME_OVER: Situations = {
  "a finished game": ({ grid }) => RULES.isOver.answer(grid, []).returns === true,
  "an empty cell but no pair": ({ grid }) =>
    blanks(grid) > 0 && ![...grid, ...toLines(grid, "up")].some(hasPair),
  "only side-by-side pairs, on a full board": pairsOnly("left", () => true),
  "only stacked pairs, on a full board": pairsOnly("up", () => true),
  "its only pair along the last row": pairsOnly("left", (at, size) => at === size - 1),
  "its only pair down the last column": pairsOnly("up", (at, size) => at === size - 1),
};

const AMOUNTS: Situations = {
  "a numInitial of 0": ({ args }) => args[0] === 0,
  "a numInitial that leaves room": ({ grid, args }) => args[0] > 0 && args[0] < blanks(grid),
  "a numInitial that just fills the board": ({ grid, args }) => args[0] === blanks(grid),
  "a numInitial of more than fit": ({ grid, args }) => args[0] > blanks(grid),
};

const MOVE_KINDS: Record<string, MoveKind> = {
  "a step into an empty cell": "step",
  "a merge": "merge",
  "a cell off the board": "off the board",
  "the same cell twice": "same cell",
  "a diagonal": "diagonal",
  "a jump": "jump",
  "an empty source": "empty source",
  "two different tiles": "different tiles",
};

export function situationsOf(task: Task): Situations {
  const { family, toward, clears, given } = RULES[task.id];
  if (toward) return lineSituations(family, toward);
  if (family === "moveTo") {
    return Object.fromEntries(
      Object.entries(MOVE_KINDS).map(([name, kind]) => [
        name,
        ({ grid, args }: Case) => kindOfMove(grid, args) === kind,
      ]),
    );
  }
  if (clears) return {};
  if (given === "an empty board") return AMOUNTS;
  return task.id === "isOver" ? GAME_OVER : ROOM;
}
