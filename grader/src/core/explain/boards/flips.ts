import { mapLines, mirrored, sameLine, surplus, toLines } from "@class2048/rules";
import type { Diagnosis } from "../diagnosis.ts";
import { LOST_OR_COPIED, UNTOUCHED_PLACE } from "./any-line.ts";
import { always, behavesLike } from "./claims.ts";
import { inSomeLine, linesOf } from "./line-view.ts";

export const TURNED: Diagnosis = {
  mistake: "turned instead of flipped",
  holds: (evidence) =>
    behavesLike(evidence, (grid) => mapLines(grid, "left", mirrored).toReversed()) ||
    behavesLike(evidence, (grid) => toLines(grid, "down")) ||
    behavesLike(evidence, (grid) => toLines(grid, "up").toReversed()),
  hint: "Every {board} is turned round, not mirrored.",
  advice: "Each tile must stay in its own {line}.",
};

export const FLIPS: Diagnosis[] = [
  {
    mistake: "half is overwritten",
    holds: (evidence) =>
      always(evidence, (judged) => linesOf(judged).every(({ got }) => sameLine(got, mirrored(got)))),
    hint: "Every {board} ends up as its own mirror image, so one half is lost: a cell is overwritten before its old value is used.",
    advice: "Save the value first. If you copy the grid, check that the copy has rows of its own.",
  },
  UNTOUCHED_PLACE,
  ...LOST_OR_COPIED,
  inSomeLine(
    "wrong partner",
    ({ given, got }) => surplus(given, got).length === 0,
    "no tile is lost, but one is in the wrong place.",
    "List which {across} each {across} should trade with, and compare that with your indexes.",
  ),
];
