import { RULES } from "@class2048/rules";
import type { Crash } from "@class2048/sandbox/core";
import { always, type Diagnosis, diagnose, type Evidence, gridLeft, type Hint } from "../diagnosis.ts";
import { forLines } from "../pipeline.ts";
import { isUnchanged } from "./general.ts";
import { hintForMoveTo } from "./move-to.ts";
import { PASS_HABITS, PASS_HINTS, PASS_RETURN_HINTS } from "./passes.ts";
import { changedCells, excess } from "./random.ts";
import { hintForScore } from "./score.ts";

const SHARING_HINT: Hint = {
  mistake: "games share state",
  text: "This works for one game alone, but not beside a second. Whatever is static, or declared outside the class, is shared by all games: each needs its own width, board and score.",
};

const NO_DEFAULT_HINT: Hint = {
  mistake: "random has no default",
  text: "Here the game is made with a width alone. random may be left out, so that parameter needs the default which the starter gave it.",
};

const RESET_HINTS: Diagnosis[] = [
  [
    "nothing changes",
    (evidence) =>
      always(evidence, isUnchanged) &&
      "Every board comes back exactly as it was. It is this game's own board that must change, not a local variable or a new game.",
  ],
  [
    "old tiles are left",
    ({ lead }) => {
      const left = changedCells(lead).find(
        ([row, col]) => gridLeft(lead)[row][col] === lead.given.grid[row][col],
      );
      const isOld = left && (excess(lead) > 0 || lead.given.grid[left[0]][left[1]] !== 2);
      return (
        isOld &&
        "Tiles from the old game are still there. Every cell must be emptied before the new 2 is placed."
      );
    },
  ],
];

/** In a class, the same errors usually have other causes. */
export function hintInClass({ kind, detail, owner }: Crash): string | undefined {
  if (owner)
    return "Check the name letter by letter, and that the method is inside the class. The methods that were given must stay as they are.";
  if (kind === "throw" && /^TypeError: .*not a function/.test(detail))
    return "Something on that line is called but is not a function. Check its spelling, and that a field such as random is set before its first use.";
  return undefined;
}

export function hintForMember(evidence: Evidence): Hint | undefined {
  const { lead, task } = evidence;
  const { family } = RULES[task.id];
  const { crash, flaw } = lead.outcome;
  const isAboutTheCall = !crash || (crash.kind !== "todo" && crash.kind !== "missing" && !crash.duringSetUp);
  if (lead.given.setUp?.beside && crash?.kind !== "todo") return SHARING_HINT;
  if (lead.given.setUp?.withoutRandom && crash?.kind === "throw") return NO_DEFAULT_HINT;
  if (lead.fault === "wrong-score") return hintForScore(evidence);
  if (family === "moveTo" && isAboutTheCall) return hintForMoveTo(evidence);
  if (crash || flaw) return undefined;
  if (family !== "pass") return task.name === "reset" ? diagnose(RESET_HINTS, evidence) : undefined;
  return diagnose(
    lead.fault === "wrong-return" ? PASS_RETURN_HINTS : forLines(PASS_HABITS, PASS_HINTS),
    evidence,
  );
}
