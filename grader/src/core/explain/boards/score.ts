import { list } from "@class2048/common/words";
import { mergedTiles } from "@class2048/rules";
import { scoresAfter } from "../../grade/lab/judge-score.ts";
import { type Evidence, gridLeft, type Hint } from "../diagnosis.ts";
import { sumOfLine } from "./line-view.ts";

export function hintForScore(evidence: Evidence): Hint {
  const { given, outcome } = evidence.lead;
  const [before, after] = outcome.numbers ?? [];
  const seen = `The score is ${after}, but should be ${list(scoresAfter(given, gridLeft(evidence.lead)), "or")}.`;
  const hint = (mistake: string, advice: string): Hint => ({ mistake, text: `${seen} ${advice}` });
  if (given.task.name === "reset" && after === before) {
    return hint(
      "score does not start at 0",
      `This game had reached ${before} before the reset. Is the score set back?`,
    );
  }
  if (given.task.name === "constructor" || given.task.name === "reset") {
    return hint(
      "score does not start at 0",
      "A new game has score 0, even though a 2 is on the board. Find the last line that sets the score.",
    );
  }
  if (given.setUp?.earlier?.calls.at(-1)?.name === "reset") {
    return hint(
      "score survives reset",
      "Something from the game before the reset is still remembered. Go through your fields one by one.",
    );
  }
  const made = given.task.name === "placeRandom" ? [] : mergedTiles(given.grid, gridLeft(evidence.lead));
  if (made.length > (before ? 0 : 1) && after === Number(before) + sumOfLine(made)) {
    return hint(
      "score sums merges",
      "That is the sum of the merges, but in this lab the score is the highest tile.",
    );
  }
  if (after === before)
    return hint(
      "score is not updated",
      "A merge made a higher tile, and the score must know of it when the pass ends.",
    );
  if (Number(after) < Number(before) || made.includes(Number(after))) {
    return hint("score goes down", "The score is the highest tile, so a lower one must not replace it.");
  }
  return hint("wrong score", "The score is the highest tile. Check every line that changes it.");
}
