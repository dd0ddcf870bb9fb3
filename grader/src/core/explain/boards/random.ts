import { count } from "@class2048/common/words";
import { type Cell, cellsOf, emptyCells, RULES, sameLine, tilesOf } from "@class2048/rules";
import type { Skew } from "../../grade/judge/draws.ts";
import type { JudgedCall } from "../../grade/judge/judge.ts";
import { type Diagnosis, type Evidence, otherwise, withFacts } from "../diagnosis.ts";
import { nameCell, nameCells } from "../words.ts";
import { always, gridLeft } from "./claims.ts";

export function changedCells(judged: JudgedCall): Cell[] {
  return cellsOf(judged.given.grid.length).filter(
    ([row, col]) => judged.answer.grid[row][col] !== gridLeft(judged)[row][col],
  );
}

function overwrittenCell(judged: JudgedCall): Cell | undefined {
  return changedCells(judged).find(([row, col]) => judged.answer.grid[row][col] !== 0);
}

/** How many more tiles were added than should have been. */
export function excess(judged: JudgedCall): number {
  return changedCells(judged).length - (judged.answer.newTiles?.count ?? 0);
}

const ONLY_IF_EMPTY = "A new tile may go only where the cell is empty, and nowhere on a full board.";

export const NEW_TILES: Diagnosis[] = [
  withFacts({
    mistake: "a tile is overwritten",
    holds: ({ lead }) => overwrittenCell(lead),
    hint: (cell) => `The tile in ${nameCell(cell)} was overwritten.`,
    advice: ONLY_IF_EMPTY,
  }),
  {
    mistake: "a tile is overwritten",
    // A 2 that lands on a 2 looks like no tile at all.
    holds: ({ lead, all }) => excess(lead) < 0 && all.some(overwrittenCell),
    hint: "No tile was added here, and on other boards the new tile lands on top of an old one.",
    advice: ONLY_IF_EMPTY,
  },
  withFacts({
    mistake: "wrong tile value",
    holds: ({ lead }) =>
      changedCells(lead)
        .map(([row, col]) => gridLeft(lead)[row][col])
        .find((tile) => !lead.answer.newTiles?.values.includes(tile)),
    hint: (tile, { lead }) =>
      `It placed a ${tile}, but a new tile must be a ${lead.answer.newTiles?.values.join(" or a ")}.`,
    advice: "Check how you work out the value.",
  }),
  {
    mistake: "too many tiles",
    holds: ({ lead }) => excess(lead) > 0,
    hint: (_, { lead }) =>
      `It added ${count(changedCells(lead).length, "tile")} instead of ${lead.answer.newTiles?.count}.`,
    advice: "Count how often a tile is placed, here and in whatever you call.",
  },
  {
    mistake: "no tile is placed",
    holds: (evidence) => always(evidence, (judged) => changedCells(judged).length === 0),
    hint: "It never places a tile, on any {board}.",
    advice: "Is there a line that places one? Does it run, and does it write into the board itself?",
  },
  withFacts({
    mistake: "too few tiles",
    holds: ({ task, all, lead }) =>
      task.parameters.length > 0 && {
        isLuck: all.some(({ fault, given }) => !fault && sameLine(given.args, lead.given.args)),
      },
    hint: ({ isLuck }, { lead }) =>
      `Asked for ${count(lead.given.args[0], "tile")}, it left ${tilesOf(gridLeft(lead)).length}${isLuck ? ", though with other random numbers it is right" : ""}.`,
    advice: ({ isLuck }) =>
      isLuck
        ? "What happens when it picks a cell that is already taken?"
        : "Count how often your code places a tile, and check that each goes in a cell that was empty.",
  }),
  {
    mistake: "gives up",
    holds: otherwise,
    hint: (_, { lead, all }) => {
      const room = emptyCells(lead.answer.grid).length;
      const works = all.some(({ fault, answer }) => !fault && answer.newTiles?.count);
      return `There ${room === 1 ? "is" : "are"} ${count(room, "empty cell")}, but no tile was added${works ? ", though it often works" : ""}.`;
    },
    advice: (_, { lead }) =>
      `${lead.given.setUp?.unlucky ? "The random numbers here repeat for a while, as they can by bad luck. " : ""}Can your code give up, or pick a place that is taken or not there?`,
  },
];

interface Draws {
  skew: Skew;
  /** The cells that were empty, the least often picked first. */
  open: { cell: Cell; hits: number }[];
}

export function observeDraws({ skew }: Evidence): Draws | undefined {
  if (!skew) return undefined;
  const { task, grid, args } = skew.given;
  const open = emptyCells(RULES[task.id].answer(grid, args).grid).map((cell) => ({
    cell,
    hits: skew.counts[cell[0]][cell[1]],
  }));
  return { skew, open: open.sort((a, b) => a.hits - b.hits) };
}

function inDraws({ draws }: Skew): string {
  return `In ${count(draws, "call")} on this board`;
}

export const DRAWS: Diagnosis<Evidence & Draws>[] = [
  {
    mistake: "a value never comes up",
    holds: ({ skew }) => skew.demand === "both values",
    hint: (_, { skew }) => `${inDraws(skew)} it never placed a ${skew.values[0]}.`,
    advice:
      "random() gives a number from 0 up to, but never, 1: work out which tile your code makes of a low one, and of a high one.",
  },
  withFacts({
    mistake: "tiles tied together",
    holds: ({ skew }) => skew.tie,
    hint: ({ words, hits, fair }, { skew }) =>
      `${inDraws(skew)}, the two tiles were ${words} ${count(hits, "time")}, where chance gives about ${Math.round(skew.draws * fair)}.`,
    advice:
      "Does one tile's place depend on the other's? Pick each from all the empty cells, with a new call of random().",
  }),
  {
    mistake: "uneven spread",
    holds: ({ skew }) => skew.demand === "even spread",
    hint: (_, { skew, open }) => {
      const [least, most] = [open[0], open[open.length - 1]];
      return `${inDraws(skew)}, ${nameCell(most.cell)} was picked ${most.hits} times, but ${nameCell(least.cell)} only ${least.hits}.`;
    },
    advice: "Which values of random() lead to each cell? Are those ranges equally wide?",
  },
  {
    mistake: "not random",
    holds: ({ skew, open }) =>
      skew.cells.length > 1 && open.every(({ hits }) => hits === 0 || hits === skew.draws),
    hint: (_, { skew }) => `${inDraws(skew)} it picked the same place every time.`,
    advice: "The choice must depend on a new call of random().",
  },
  {
    mistake: "a cell is never picked",
    holds: ({ open }) => {
      const picked = open.filter(({ hits }) => hits > 0);
      return picked.length > 1 && picked.every(({ cell }) => cell[0] === cell[1]);
    },
    hint: (_, { skew }) => `${inDraws(skew)} the row and the column were always equal.`,
    advice: "Each needs a random number of its own.",
  },
  {
    mistake: "a cell is never picked",
    holds: otherwise,
    hint: (_, { skew }) =>
      `${inDraws(skew)} no tile ever landed in ${nameCells(skew.cells, skew.counts.length)}.`,
    advice: "random() never reaches 1. Work out the lowest and the highest index that your code can pick.",
  },
];
