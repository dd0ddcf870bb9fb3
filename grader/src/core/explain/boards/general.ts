// Mistakes that any function can make.
import { allowsGrid, highestTile, RULES, STANDARD_SIZE } from "@class2048/rules";
import { isLoop, type OutOfBounds } from "@class2048/sandbox/core";
import { isUnchanged, type JudgedCall } from "../../grade/judge/judge.ts";
import { type Diagnosis, type Evidence, otherwise, withFacts } from "../diagnosis.ts";
import { nodesUnder } from "../source/tree-search.ts";
import { describeAccess, isWholeIndex } from "../words.ts";
import { always, gridLeft } from "./claims.ts";

function returnsTheAnswer({ outcome, answer, given }: JudgedCall): boolean {
  const grid = outcome.returnedGrid;
  return grid?.length === given.grid.length && allowsGrid(answer, grid);
}

/** A mistake that shows as an index outside the grid. `advice` is for one that is too low or too high. */
export function badIndex(
  mistake: string,
  holds: (evidence: Evidence) => OutOfBounds | false | undefined,
  advice: string,
): Diagnosis {
  return withFacts({
    mistake,
    holds,
    hint: (access, { lead }) => describeAccess(access, lead.given),
    advice: (access) =>
      isWholeIndex(access) ? advice : "Print that index, and look at how it is worked out.",
  });
}

/** What was left is no longer a grid. These say more than any description of the board would. */
export const FLAWS: Diagnosis[] = [
  badIndex(
    "write outside the grid",
    ({ lead }) => lead.outcome.outOfBounds?.find(({ action }) => action === "writes"),
    "JavaScript allows that without a word, and the extra cell stays. Check the lowest and the highest value of that index.",
  ),
  {
    mistake: "undefined in the grid",
    holds: ({ lead }) =>
      lead.fault === "not-a-number" && lead.outcome.grid.flat().some((cell) => String(cell).startsWith("'")),
    hint: "The quotes mean text, not a number.",
    advice: "Look for a place where a tile is joined, split or written in quotes.",
  },
  badIndex(
    "undefined in the grid",
    ({ lead }) => lead.fault === "not-a-number" && lead.outcome.outOfBounds?.[0],
    "A read out there gives undefined, and arithmetic on undefined gives NaN.",
  ),
  {
    mistake: "undefined in the grid",
    holds: ({ lead }) => lead.fault === "not-a-number",
    hint: "Every cell must hold a number, with 0 for empty.",
    advice: "Find the line that writes this cell, and print what it writes.",
  },
  {
    mistake: "rows are one array",
    holds: ({ lead }) => lead.fault === "shared-row",
    hint: "A change to one of those rows shows in the other.",
    advice: "Assigning a row, or filling with one, does not copy it: each row needs an array of its own.",
  },
  {
    mistake: "width fixed at 4",
    holds: ({ lead: { fault, given, outcome } }) =>
      fault === "ragged" && given.grid.length !== STANDARD_SIZE && outcome.grid.length === STANDARD_SIZE,
    hint: (_, { lead }) => `A board of width ${lead.given.grid.length} came out with 4 rows.`,
    advice: "Look for a 4, or an emptyGrid(), where the board's own width belongs.",
  },
  {
    mistake: "the grid is locked",
    holds: ({ lead }) => lead.fault === "read-only",
    hint: "The next step of the game has to change this board too.",
    advice: "Look for Object.freeze, Object.seal or the like, and leave plain arrays.",
  },
  {
    mistake: "the grid changed shape",
    holds: otherwise,
    hint: "The board must keep its shape.",
    advice: "Count the rows that you build and the cells of each, and check every index, push and splice.",
  },
];

export const RETURNS_A_COPY: Diagnosis = {
  mistake: "returned a copy",
  holds: ({ probe, all, lead }) => {
    if (!isUnchanged(lead) || !returnsTheAnswer(lead)) return false;
    const further = all
      .filter((judged) => judged.fault && judged !== lead)
      .slice(-3)
      .map(({ given }) => given);
    return probe.run(further, "trace").every(returnsTheAnswer);
  },
  hint: "You build the right board and return it, but the grid that you were given is unchanged.",
  advice: "Only that grid counts: write your answer into it.",
};

export const NO_LOOP: Diagnosis = {
  mistake: "no loop yet",
  holds: ({ own, lost }) => {
    const walks = own
      .flatMap(({ node }) => nodesUnder(node))
      .some((node) => isLoop(node) || node.type === "CallExpression");
    // The last line of a rubric is lost beside others only by code that has hardly begun its job.
    return !walks && lost.length > 1 && lost.includes("rest");
  },
  hint: "Your code has no loop yet, so it reaches only the cells that it names.",
  advice:
    "To begin, visit every cell: one loop over the rows, and inside it one over the columns. Then ask what must happen at each.",
};

export const NOTHING_CHANGES: Diagnosis = {
  mistake: "nothing changes",
  holds: (evidence) => evidence.lead.fault === "wrong-result" && always(evidence, isUnchanged),
  hint: "Every {board} comes back exactly as it was given.",
  advice: (_, { lead: { outcome }, task }) => {
    if (outcome.returned === "a Promise")
      return "The function is async, but its work must be done when it returns.";
    if (outcome.returnedGrid) return "You return a grid, but only changes to the given one count.";
    return RULES[task.id].family === "flip"
      ? "Are you changing a copy? Or is each pair of cells swapped twice, which puts it back? Print the grid after each swap."
      : "Only a change to the cells of the grid that was given counts. Is there a line that makes one, and does it run?";
  },
};

export const ONLY_LARGE_TILES: Diagnosis = withFacts({
  mistake: "fails on large tiles",
  holds: ({ all, failures }) => {
    const least = failures.reduce((low, { given }) => Math.min(low, highestTile(given.grid)), Infinity);
    const isRightBelow = all.some((judged) => !judged.fault && highestTile(gridLeft(judged)) < least);
    return least > 16 && failures.length > 1 && isRightBelow && least;
  },
  hint: (least) => `Of the boards tried, it got wrong only some with a tile of ${least} or more.`,
  advice: "Look for a rule about large tiles, or for numbers treated as text.",
});
