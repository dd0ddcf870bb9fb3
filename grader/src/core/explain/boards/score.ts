// Mistakes in the lab's score.
import { list } from "@class2048/common/words";
import { mergedTiles, RULES, sumOfLine } from "@class2048/rules";
import { scoresAfter } from "../../grade/lab/judge-score.ts";
import { type Diagnosis, type Evidence, otherwise } from "../diagnosis.ts";
import { gridLeft } from "./claims.ts";

interface Score {
  before: number;
  after: number;
  /** The tiles that the call made by merging. */
  made: number[];
}

export function observeScore({ lead, task }: Evidence): Score | false {
  const [before, after] = (lead.outcome.numbers ?? []) as number[];
  if (lead.fault !== "wrong-score") return false;
  return {
    before,
    after,
    made: RULES[task.id].family === "random" ? [] : mergedTiles(lead.given.grid, gridLeft(lead)),
  };
}

function hint(_: unknown, { after, lead }: Evidence & Score): string {
  return `The score is ${after}, but should be ${list(scoresAfter(lead.given, gridLeft(lead)), "or")}.`;
}

export const SCORES: Diagnosis<Evidence & Score>[] = [
  {
    mistake: "score does not start at 0",
    holds: ({ task }) => RULES[task.id].clears,
    hint,
    advice: (_, { task, before, after }) =>
      task.name === "reset" && after === before
        ? `This game had reached ${before} before the reset. Is the score set back?`
        : "A new game has score 0, even though a 2 is on the board. Find the last line that sets the score.",
  },
  {
    mistake: "score survives reset",
    holds: ({ lead }) => lead.given.setUp?.earlier?.calls.at(-1)?.name === "reset",
    hint,
    advice:
      "Something from the game before the reset is still remembered. Go through your fields one by one.",
  },
  {
    mistake: "score sums merges",
    holds: ({ made, before, after }) => made.length > (before ? 0 : 1) && after === before + sumOfLine(made),
    hint,
    advice: "That is the sum of the merges, but in this lab the score is the highest tile.",
  },
  {
    mistake: "score is not updated",
    holds: ({ before, after }) => after === before,
    hint,
    advice: "A merge made a higher tile, and the score must know of it when the pass ends.",
  },
  {
    mistake: "score goes down",
    holds: ({ made, before, after }) => after < before || made.includes(after),
    hint,
    advice: "The score is the highest tile, so a lower one must not replace it.",
  },
  {
    mistake: "wrong score",
    holds: otherwise,
    hint,
    advice: "The score is the highest tile. Check every line that changes it.",
  },
];
