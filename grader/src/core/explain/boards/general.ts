// Mistakes that any function can make.
import { allowsGrid, highestTile, RULES, STANDARD_SIZE, sameGrid } from "@class2048/rules";
import type { JudgedCall } from "../../grade/judge/judge.ts";
import { always, type Diagnosis, type Evidence, gridLeft } from "../diagnosis.ts";
import { explainAccess } from "./bounds.ts";

export function isUnchanged(judged: JudgedCall): boolean {
  return sameGrid(judged.given.grid, judged.outcome.grid);
}

function returnsTheAnswer({ outcome, answer, given }: JudgedCall): boolean {
  const grid = outcome.returnedGrid;
  return grid?.length === given.grid.length && allowsGrid(answer, grid);
}

function furtherTraces({ probe, all, lead }: Evidence): JudgedCall[] {
  const further = all.filter((judged) => judged.fault && judged !== lead).slice(-3);
  return [
    lead,
    ...probe.run(
      further.map((judged) => judged.given),
      "trace",
    ),
  ];
}

/** These say more than any description of the board would. */
export const FLAW_HINTS: Diagnosis[] = [
  [
    "write outside the grid",
    (evidence) => {
      const access = evidence.lead.outcome.outOfBounds?.find((each) => each.action === "writes");
      const lesson =
        "JavaScript allows that without a word, and the extra cell stays. Check where that loop starts and stops.";
      return access && explainAccess(access, evidence, lesson);
    },
  ],
  [
    "undefined in the grid",
    (evidence) => {
      const { lead } = evidence;
      if (lead.fault !== "not-a-number") return false;
      const access = lead.outcome.outOfBounds?.[0];
      const cells = lead.outcome.grid.flat();
      if (cells.some((cell) => typeof cell === "string" && cell.startsWith("'"))) {
        return "The quotes mean text, not a number. Look for a place where a tile is joined, split or written in quotes.";
      }
      if (access)
        return explainAccess(
          access,
          evidence,
          "A read out there gives undefined, and arithmetic on undefined gives NaN.",
        );
      return "Every cell must hold a number, with 0 for empty. Find the line that writes this cell, and print what it writes.";
    },
  ],
  [
    "rows are one array",
    ({ lead }) =>
      lead.fault === "shared-row" &&
      "A change to one of those rows shows in the other. Assigning a row, or filling with one, does not copy it: each row needs an array of its own.",
  ],
  [
    "width fixed at 4",
    ({ lead: { fault, given, outcome } }) =>
      fault === "ragged" &&
      given.grid.length !== STANDARD_SIZE &&
      outcome.grid.length === STANDARD_SIZE &&
      `A board of width ${given.grid.length} came out with 4 rows. Look for a 4, or an emptyGrid(), where the board's own width belongs.`,
  ],
  [
    "the grid changed shape",
    ({ lead }) =>
      (lead.fault === "ragged" || lead.fault === "stray-write") &&
      "The board must keep its shape. Count the cells of each row that you build, and check every index, push and splice.",
  ],
];

export const RETURNS_A_COPY: Diagnosis = [
  "returned a copy",
  (evidence) =>
    isUnchanged(evidence.lead) &&
    returnsTheAnswer(evidence.lead) &&
    furtherTraces(evidence).every(returnsTheAnswer) &&
    "You build the right board and return it, but the grid that you were given is unchanged. Only that grid counts: write your answer into it.",
];

export const NOTHING_CHANGES: Diagnosis = [
  "nothing changes",
  (evidence) => {
    if (!always(evidence, isUnchanged) || evidence.lead.fault !== "wrong-result") return false;
    const seen = "Every board comes back exactly as it was given.";
    if (evidence.lead.outcome.returned === "a Promise")
      return `${seen} The function is async, but its work must be done when it returns.`;
    if (evidence.lead.outcome.returnedGrid)
      return `${seen} You return a grid, but only changes to the given one count.`;
    return RULES[evidence.task.id].family === "flip"
      ? `${seen} Are you changing a copy? Or is each pair of cells swapped twice, which puts it back? Print the grid after each swap.`
      : `${seen} Check that your loops run, and that you assign to cells of the grid itself, not to a copy. Even grid = … only changes your own variable.`;
  },
];

export const ONLY_LARGE_TILES: Diagnosis = [
  "fails on large tiles",
  ({ all, failures }) => {
    const least = failures.reduce((low, judged) => Math.min(low, highestTile(judged.given.grid)), Infinity);
    const isTelling =
      least > 16 &&
      failures.length > 1 &&
      all.some((judged) => !judged.fault && highestTile(gridLeft(judged)) < least);
    return (
      isTelling &&
      `Of the boards tried, it got wrong only some with a tile of ${least} or more. Look for a rule about large tiles, or for numbers treated as text.`
    );
  },
];
