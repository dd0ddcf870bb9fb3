import { count } from "@class2048/common/words";
import type { Grid } from "@class2048/grid";
import { type Cell, cellsOf, distance, emptyCells, tilesOf } from "@class2048/rules";
import { choices } from "../../grade/checks/boards.ts";
import type { JudgedCall } from "../../grade/judge/judge.ts";
import { type Diagnosis, type Evidence, otherwise, withFacts } from "../diagnosis.ts";
import { board, nameCell, nameCells, nameLines } from "../words.ts";
import { always, alwaysReturnsTheSame } from "./claims.ts";

function isFull(grid: Grid): boolean {
  return tilesOf(grid).length === grid.length ** 2;
}

function touchingPairs(grid: Grid): Cell[][] {
  return cellsOf(grid.length).flatMap(([row, col]) =>
    [0, 1]
      .map((down): Cell => [row + down, col + 1 - down])
      .filter(([r, c]) => grid[r]?.[c] === grid[row][col])
      .map((next): Cell[] => [[row, col], next]),
  );
}

/** Of the things that a board may have just one of, those that were missed on every such board. */
function alwaysMissed<Thing>({ all }: Evidence, thingsOn: (grid: Grid) => Thing[]): Thing[] {
  const verdicts = new Map<string, { thing: Thing; missed: boolean }>();
  for (const { given, fault } of all) {
    const things = thingsOn(given.grid);
    if (things.length !== 1) continue;
    const key = String(things[0]);
    verdicts.set(key, {
      thing: things[0],
      missed: fault === "wrong-result" && verdicts.get(key)?.missed !== false,
    });
  }
  return [...verdicts.values()].filter(({ missed }) => missed).map(({ thing }) => thing);
}

function gapsMissed(evidence: Evidence): Cell[] {
  if (isFull(evidence.lead.given.grid)) return [];
  // On a board with a pair, isOver would say false whether or not it saw the gap.
  return alwaysMissed(evidence, (grid) =>
    evidence.task.id === "isOver" && touchingPairs(grid).length > 0 ? [] : emptyCells(grid),
  );
}

function describePairsMissed(missed: Cell[][], { lead }: Evidence): string {
  const { grid } = lead.given;
  const describe = (axis: number, kind: string, word: string): string[] => {
    const pairs = missed.filter(([a, b]) => a[axis] === b[axis]);
    const lines = [...grid.keys()].filter(
      (line) => pairs.filter(([a]) => a[axis] === line).length === grid.length - 1,
    );
    if (lines.length === grid.length) return [`a ${kind} pair anywhere`];
    if (lines.length > 0) return [`a ${kind} pair in ${nameLines(word, lines, "or")}`];
    return pairs.slice(0, 1).map(([a, b]) => `the ${kind} pair [${a.join("][")}] and [${b.join("][")}]`);
  };
  const unseen = [...describe(0, "side-by-side", "row"), ...describe(1, "stacked", "column")];
  return unseen.length > 0
    ? `Your code misses ${unseen.join(", and ")}.`
    : `The tile in ${nameCell(touchingPairs(grid)[0][0])} can still merge.`;
}

function fooledBy(
  mistake: string,
  kind: string,
  isNear: (a: Cell, b: Cell, size: number) => boolean,
): Diagnosis {
  const hasSuchPair = ({ given: { grid } }: JudgedCall): boolean =>
    choices(cellsOf(grid.length), 2).some(
      ([a, b]) => grid[a[0]][a[1]] === grid[b[0]][b[1]] && isNear(a, b, grid.length),
    );
  return {
    mistake,
    holds: ({ all, task, lead }) => {
      const over = all.filter(({ answer }) => answer.returns === true);
      const fits = task.id === "isOver" && over.includes(lead) && over.some(({ fault }) => !fault);
      return fits && over.every((judged) => !judged.fault || hasSuchPair(judged));
    },
    hint: (_, evidence) => `Every ${board(evidence, "finished")} that it gets wrong has equal tiles ${kind}.`,
    advice: "Those cannot merge: check which cells you treat as neighbours.",
  };
}

function countError({ outcome, answer }: JudgedCall): number {
  return Number(outcome.returned) - Number(answer.returns);
}

export const NOT_AN_ANSWER: Diagnosis[] = [
  {
    mistake: "a question changed the board",
    holds: ({ lead }) => lead.fault === "changed-board",
    hint: "Asking must leave the board as it was.",
    advice:
      "Look for = where you meant ===, and for methods that change an array, such as reverse, sort and splice.",
  },
  {
    mistake: "wrong type returned",
    holds: ({ lead }) => lead.outcome.returned === "a Promise",
    hint: "It returned a Promise, as every async function does.",
    advice: "The answer is needed at once, so remove async.",
  },
  {
    mistake: "wrong type returned",
    holds: ({ lead }) => lead.outcome.returned === "undefined",
    hint: "Nothing was returned here.",
    advice: "Every path through the function needs a return.",
  },
  {
    mistake: "wrong type returned",
    holds: ({ lead }) => typeof lead.outcome.returned !== typeof lead.answer.returns,
    hint: (_, { lead }) =>
      `It returned ${lead.outcome.returned}, which is not ${typeof lead.answer.returns === "boolean" ? "a real true or false" : "a number"}.`,
    advice: "Look at what follows your return.",
  },
];

export const QUESTIONS: Diagnosis[] = [
  {
    mistake: "always the same answer",
    holds: alwaysReturnsTheSame,
    hint: "It returns {returned} on every {board}.",
    advice: "Follow your code by hand on this board, and find what keeps it from the other answer.",
  },
  {
    mistake: "answer is reversed",
    holds: (evidence) => always(evidence, ({ outcome, answer }) => outcome.returned === !answer.returns),
    hint: "The answer is the opposite of the right one on every {board}.",
    advice: "Check which of your returns is true and which is false.",
  },
];

/** For the questions about empty cells and pairs. An instructor's own may be about anything. */
export const GAPS_AND_PAIRS: Diagnosis[] = [
  {
    mistake: "answer is reversed",
    holds: (evidence) =>
      evidence.task.id === "isOver" &&
      always(
        evidence,
        ({ outcome, answer, given }) => outcome.returned === (isFull(given.grid) && !answer.returns),
      ),
    hint: (_, evidence) =>
      `On every ${board(evidence, "full")}, the answer is the opposite of the right one.`,
    advice: "Two equal tiles that touch mean that the game is not over.",
  },
  {
    mistake: "counts tiles, not blanks",
    holds: (evidence) =>
      always(evidence, ({ outcome, given }) => outcome.returned === tilesOf(given.grid).length),
    hint: "On every {board} it returns the number of tiles.",
    advice: "It should count the cells that hold 0.",
  },
  {
    mistake: "full is taken for over",
    holds: (evidence) => always(evidence, ({ outcome, given }) => outcome.returned === isFull(given.grid)),
    hint: (_, evidence) => `It calls every ${board(evidence, "full")} over.`,
    advice: "A full board is still in play if two touching tiles are equal.",
  },
  withFacts({
    mistake: "count starts wrong",
    holds: (evidence) =>
      always(evidence, (judged) => countError(judged) === countError(evidence.lead)) &&
      countError(evidence.lead),
    hint: (offBy, evidence) =>
      `The count is ${Math.abs(offBy)} too ${offBy > 0 ? "high" : "low"} on every ${board(evidence)}.`,
    advice: "What does it start at?",
  }),
  {
    mistake: "an empty cell goes unseen",
    holds: (evidence) => gapsMissed(evidence).length === evidence.lead.given.grid.length ** 2,
    hint: (_, { lead }) =>
      `This board has ${count(emptyCells(lead.given.grid).length, "empty cell")}, and your code misses an empty cell wherever it is.`,
    advice: (_, { task }) =>
      task.id === "isOver"
        ? "The game goes on while there is room."
        : "One empty cell is enough to change the answer.",
  },
  withFacts({
    mistake: "an empty cell goes unseen",
    holds: (evidence) => {
      const missed = gapsMissed(evidence);
      return (
        missed.length > 0 &&
        emptyCells(evidence.lead.given.grid).every((gap) =>
          missed.some((cell) => distance(cell, gap) === 0),
        ) &&
        missed
      );
    },
    hint: (missed, { lead }) =>
      `An empty cell in ${nameCells(missed, lead.given.grid.length)} goes unnoticed.`,
    advice:
      "Check that every cell is looked at before the answer is given, and that a later cell cannot undo what an earlier one showed.",
  }),
  withFacts({
    mistake: "a pair goes unseen",
    holds: (evidence) =>
      evidence.task.id === "isOver" &&
      isFull(evidence.lead.given.grid) &&
      !evidence.lead.answer.returns &&
      alwaysMissed(evidence, (grid) => (isFull(grid) ? touchingPairs(grid) : [])),
    hint: describePairsMissed,
    advice:
      "Every two touching cells must be compared: check which neighbours you look at, up to the last row and column.",
  }),
  fooledBy(
    "row ends taken for neighbours",
    "at the end of one row and the start of the next",
    (a, b, size) => b[0] === a[0] + 1 && a[1] === size - 1 && b[1] === 0,
  ),
  fooledBy(
    "diagonals taken for neighbours",
    "that touch at a corner",
    (a, b) => Math.abs(a[0] - b[0]) === 1 && Math.abs(a[1] - b[1]) === 1,
  ),
  fooledBy("distant tiles taken for a pair", "that do not touch", (a, b) => distance(a, b) > 1),
];

export const ANY_QUESTION: Diagnosis = {
  mistake: "wrong answer",
  isVague: true,
  holds: otherwise,
  hint: "Print the row and column at which your code decides on this board, and see why it does.",
};
