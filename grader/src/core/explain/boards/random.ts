import { count, list } from "@class2048/common/words";
import { type Cell, cellsOf, emptyCells, RULES, sameLine, tilesOf } from "@class2048/rules";
import type { Skew } from "../../grade/judge/draws.ts";
import type { JudgedCall } from "../../grade/judge/judge.ts";
import { always, type Diagnosis, gridLeft, type Hint } from "../diagnosis.ts";
import { nameCell, nameCells } from "../words.ts";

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

export const RANDOM_HINTS: Diagnosis[] = [
  [
    "a tile is overwritten",
    ({ lead, all }) => {
      const cell = overwrittenCell(lead);
      const rule = "A new tile may go only where the cell is empty, and nowhere on a full board.";
      if (cell) return `The tile in ${nameCell(cell)} was overwritten. ${rule}`;
      // A 2 that lands on a 2 looks like no tile at all.
      const doesElsewhere = excess(lead) < 0 && all.some(overwrittenCell);
      return (
        doesElsewhere &&
        `No tile was added here, and on other boards the new tile lands on top of an old one. ${rule}`
      );
    },
  ],
  [
    "wrong tile value",
    ({ lead }) => {
      const allowed = lead.answer.newTiles?.values ?? [];
      const wrong = changedCells(lead)
        .map(([row, col]) => gridLeft(lead)[row][col])
        .find((tile) => !allowed.includes(tile));
      return (
        wrong !== undefined &&
        `It placed a ${wrong}, but a new tile must be ${list(
          allowed.map((tile) => `a ${tile}`),
          "or",
        )}. Check how you work out the value.`
      );
    },
  ],
  [
    "too many tiles",
    ({ lead }) =>
      excess(lead) > 0 &&
      `It added ${count(changedCells(lead).length, "tile")} instead of ${lead.answer.newTiles?.count}. Count how often a tile is placed, in your loops and in whatever you call.`,
  ],
  [
    "no tile is placed",
    (evidence) =>
      always(evidence, (judged) => changedCells(judged).length === 0) &&
      "It never places a tile, on any board. Check that the line which places one is reached, and that it writes into the board itself.",
  ],
  [
    "too few tiles",
    ({ lead, task, all }) => {
      if (task.parameters.length === 0) return false;
      const seen = `Asked for ${count(lead.given.args[0], "tile")}, it left ${tilesOf(gridLeft(lead)).length}`;
      const isLuck = all.some((judged) => !judged.fault && sameLine(judged.given.args, lead.given.args));
      return isLuck
        ? `${seen}, though with other random numbers it is right. What happens when it picks a cell that is already taken?`
        : `${seen}. Count the turns of your loop, and check that each turn fills a cell that was empty.`;
    },
  ],
  [
    "gives up",
    ({ lead, all }) => {
      const room = emptyCells(lead.answer.grid).length;
      const luck = lead.given.setUp?.unlucky
        ? " The random numbers here repeat for a while, as they can by bad luck."
        : "";
      const works = all.some((judged) => !judged.fault && judged.answer.newTiles?.count)
        ? ", though it often works"
        : "";
      return `There ${room === 1 ? "is" : "are"} ${count(room, "empty cell")}, but no tile was added${works}.${luck} Can your code give up, or pick a place that is taken or not there?`;
    },
  ],
];

export function hintForSkew({ demand, given, draws, counts, cells, values, tie }: Skew): Hint {
  const opening = `In ${count(draws, "call")} on this board`;
  if (demand === "both values") {
    const text = `${opening} it never placed a ${values[0]}. random() gives a number from 0 up to, but never, 1: can your test of it go both ways?`;
    return { mistake: "a value never comes up", text };
  }
  if (tie) {
    const seen = `${opening}, the two tiles were ${tie.words} ${count(tie.hits, "time")}, where chance gives about ${Math.round(draws * tie.fair)}.`;
    return {
      mistake: "tiles tied together",
      text: `${seen} Does one tile's place depend on the other's? Pick each from all the empty cells, with a new call of random().`,
    };
  }
  const hits = ([row, col]: Cell): number => counts[row][col];
  const open = emptyCells(RULES[given.task.id].answer(given.grid, given.args).grid);
  const ranked = open.toSorted((a, b) => hits(a) - hits(b));
  const [least, most] = [ranked[0], ranked[ranked.length - 1]];
  if (demand === "even spread") {
    const seen = `${opening}, ${nameCell(most)} was picked ${hits(most)} times, but ${nameCell(least)} only ${hits(least)}.`;
    return {
      mistake: "uneven spread",
      text: `${seen} Which values of random() lead to each cell? Are those ranges equally wide?`,
    };
  }
  if (
    hits(most) === draws &&
    cells.length > 1 &&
    ranked.every((cell) => hits(cell) === 0 || hits(cell) === draws)
  ) {
    return {
      mistake: "not random",
      text: `${opening} it picked the same place every time. The choice must depend on a new call of random().`,
    };
  }
  const picked = open.filter((cell) => hits(cell) > 0);
  if (picked.length > 1 && picked.every(([row, col]) => row === col)) {
    const text = `${opening} the row and the column were always equal. Each needs a random number of its own.`;
    return { mistake: "a cell is never picked", text };
  }
  const advice =
    "random() never reaches 1. Work out the lowest and the highest index that your code can pick.";
  return {
    mistake: "a cell is never picked",
    text: `${opening} no tile ever landed in ${nameCells(cells, counts.length)}. ${advice}`,
  };
}
