import type { Grid } from "@class2048/grid";
import { type Cell, cellsOf, distance, emptyCells, tilesOf } from "@class2048/rules";
import { choices } from "../../grade/checks/boards.ts";
import type { JudgedCall } from "../../grade/judge/judge.ts";
import { always, type Diagnosis, type Evidence } from "../diagnosis.ts";
import { nameCell, nameCells, nameLines } from "../words.ts";

function isFull(grid: Grid): boolean {
  return tilesOf(grid).length === grid.length ** 2;
}

function equalPairs(grid: Grid, isNear: (a: Cell, b: Cell) => boolean): Cell[][] {
  const pairs = choices(cellsOf(grid.length), 2);
  return pairs.filter(([a, b]) => grid[a[0]][a[1]] === grid[b[0]][b[1]] && isNear(a, b));
}

function touchingPairs(grid: Grid): Cell[][] {
  const withNext = ([row, col]: Cell): Cell[][] => [
    [
      [row, col],
      [row, col + 1],
    ],
    [
      [row, col],
      [row + 1, col],
    ],
  ];
  return cellsOf(grid.length)
    .flatMap(withNext)
    .filter(([a, b]) => grid[a[0]][a[1]] === grid[b[0]]?.[b[1]]);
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

function gapUnseen(evidence: Evidence): string | false {
  const { lead, task } = evidence;
  const size = lead.given.grid.length;
  if (isFull(lead.given.grid)) return false;
  // On a board with a pair, isOver would say false whether or not it saw the gap.
  const gapsOn = (grid: Grid): Cell[] =>
    task.id === "isOver" && touchingPairs(grid).length > 0 ? [] : emptyCells(grid);
  const missed = alwaysMissed(evidence, gapsOn);
  if (missed.length === 0) return false;
  if (missed.length === size ** 2) {
    return task.id === "isOver"
      ? "A board with one empty cell is called over, wherever that cell is. The game goes on while there is room."
      : "A board with one empty cell gets the wrong answer, wherever that cell is. How many empty cells does your code need to notice?";
  }
  const advice =
    "Check where your loops start and stop, and that a later cell cannot undo what an earlier one showed.";
  return `When the only empty cell is in ${nameCells(missed, size)}, it goes unnoticed. ${advice}`;
}

function pairUnseen(evidence: Evidence): string | false {
  const { grid } = evidence.lead.given;
  if (evidence.task.id !== "isOver" || !isFull(grid) || evidence.lead.answer.returns) return false;
  const missed = alwaysMissed(evidence, (board) => (isFull(board) ? touchingPairs(board) : []));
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
  const [first] = touchingPairs(grid);
  const seen =
    unseen.length > 0
      ? `Your code misses ${unseen.join(", and ")}.`
      : `The tile in ${nameCell(first[0])} can still merge.`;
  return `${seen} Every two touching cells must be compared: check which neighbours you look at, and where each loop stops.`;
}

function fooledBy(
  kind: string,
  isNear: (a: Cell, b: Cell, size: number) => boolean,
): (evidence: Evidence) => string | false {
  return (evidence) => {
    const hasSuchPair = ({ given: { grid } }: JudgedCall): boolean =>
      equalPairs(grid, (a, b) => isNear(a, b, grid.length)).length > 0;
    const over = evidence.all.filter((judged) => judged.answer.returns === true);
    const fits =
      evidence.task.id === "isOver" && over.includes(evidence.lead) && over.some((judged) => !judged.fault);
    const explainsAll = fits && over.every((judged) => !judged.fault || hasSuchPair(judged));
    return (
      explainsAll &&
      `Every finished board that it gets wrong has equal tiles ${kind}. Those cannot merge: check which cells you treat as neighbours.`
    );
  };
}

export const NOT_AN_ANSWER: Diagnosis[] = [
  [
    "a question changed the board",
    ({ lead }) =>
      lead.fault === "changed-board" &&
      "Asking must leave the board as it was. Look for = where you meant ===, and for methods that change an array, such as reverse, sort and splice.",
  ],
  [
    "wrong type returned",
    ({ lead: { outcome, answer } }) => {
      if (typeof outcome.returned === typeof answer.returns) return false;
      if (outcome.returned === "a Promise")
        return "It returned a Promise, as every async function does. The answer is needed at once, so remove async.";
      if (outcome.returned === "undefined")
        return "Nothing was returned here. Every path through the function needs a return, and one inside forEach does not count.";
      return `It returned ${outcome.returned}, which is not ${typeof answer.returns === "boolean" ? "a real true or false" : "a number"}. Look at what follows your return.`;
    },
  ],
];

export const QUESTION_HINTS: Diagnosis[] = [
  [
    "always the same answer",
    (evidence) =>
      always(evidence, (judged) => judged.outcome.returned === evidence.lead.outcome.returned) &&
      `It returns ${evidence.lead.outcome.returned} on every board. Check your condition, and where each return stands: one may come too early, and one inside forEach does not leave your function.`,
  ],
  [
    "answer is reversed",
    (evidence) =>
      always(evidence, ({ outcome, answer }) => outcome.returned === !answer.returns) &&
      "The answer is the opposite of the right one on every board. Check which of your returns is true and which is false.",
  ],
  [
    "answer is reversed",
    (evidence) =>
      evidence.task.id === "isOver" &&
      always(
        evidence,
        ({ outcome, answer, given }) => outcome.returned === (isFull(given.grid) && !answer.returns),
      ) &&
      "On every full board, the answer is the opposite of the right one. Two equal tiles that touch mean that the game is not over.",
  ],
  [
    "counts tiles, not blanks",
    (evidence) =>
      always(evidence, ({ outcome, given }) => outcome.returned === tilesOf(given.grid).length) &&
      "On every board it returns the number of tiles. It should count the cells that hold 0.",
  ],
  [
    "full is taken for over",
    (evidence) =>
      always(evidence, ({ outcome, given }) => outcome.returned === isFull(given.grid)) &&
      "It calls every full board over. A full board is still in play if two touching tiles are equal.",
  ],
  [
    "count starts wrong",
    (evidence) => {
      const error = ({ outcome, answer }: JudgedCall): number =>
        Number(outcome.returned) - Number(answer.returns);
      const offBy = error(evidence.lead);
      return (
        always(evidence, (judged) => error(judged) === offBy) &&
        `The count is ${Math.abs(offBy)} too ${offBy > 0 ? "high" : "low"} on every board. What does it start at?`
      );
    },
  ],
  ["an empty cell goes unseen", gapUnseen],
  ["a pair goes unseen", pairUnseen],
  [
    "row ends taken for neighbours",
    fooledBy(
      "at the end of one row and the start of the next",
      (a, b, size) => b[0] === a[0] + 1 && a[1] === size - 1 && b[1] === 0,
    ),
  ],
  [
    "edges taken for neighbours",
    fooledBy(
      "at opposite edges",
      (a, b, size) => distance(a, b) === size - 1 && (a[0] === b[0] || a[1] === b[1]),
    ),
  ],
  [
    "diagonals taken for neighbours",
    fooledBy("that touch at a corner", (a, b) => Math.abs(a[0] - b[0]) === 1 && Math.abs(a[1] - b[1]) === 1),
  ],
  ["distant tiles taken for a pair", fooledBy("that do not touch", (a, b) => distance(a, b) > 1)],
];

export function describeWrongAnswer({ lead, task }: Evidence): string {
  const blanks = emptyCells(lead.given.grid).length;
  const pairs =
    task.id === "isOver" && blanks === 0
      ? ` and ${touchingPairs(lead.given.grid).length || "no"} touching pairs`
      : "";
  return `This board has ${blanks || "no"} empty cell${blanks === 1 ? "" : "s"}${pairs}. Print the row and column at which your code decides, and see why it does.`;
}
