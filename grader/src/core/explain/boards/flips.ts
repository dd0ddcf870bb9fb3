import { mapLines, mirrored, sameLine, surplus, toLines } from "@class2048/rules";
import { always, type Diagnosis } from "../diagnosis.ts";
import { behavesLike, LOST_OR_COPIED, UNTOUCHED_PLACE } from "./any-line.ts";
import { inSomeLine, linesOf, wordsFor } from "./line-view.ts";

export const TURNED: Diagnosis = [
  "turned instead of flipped",
  (evidence) => {
    const halfTurn = behavesLike(evidence, (grid) => mapLines(grid, "left", mirrored).toReversed());
    const quarterTurn = (): boolean =>
      behavesLike(evidence, (grid) => toLines(grid, "down")) ||
      behavesLike(evidence, (grid) => toLines(grid, "up").toReversed());
    return (
      (halfTurn || quarterTurn()) &&
      `Every board is turned round, not mirrored. Each tile must stay in its own ${wordsFor(evidence).line}.`
    );
  },
];

export const FLIP_HINTS: Diagnosis[] = [
  [
    "half is overwritten",
    (evidence) =>
      always(evidence, (judged) => linesOf(judged).every(({ got }) => sameLine(got, mirrored(got)))) &&
      "Every board ends up as its own mirror image, so one half is lost: a cell is overwritten before its old value is used. Save the value first. If you copy the grid, check that the copy has rows of its own.",
  ],
  UNTOUCHED_PLACE,
  ...LOST_OR_COPIED,
  [
    "wrong partner",
    inSomeLine(
      ({ given, got }) => surplus(given, got).length === 0,
      ({ across }) =>
        `no tile is lost, but one is in the wrong place. List which ${across} each ${across} should trade with, and compare that with your indexes.`,
    ),
  ],
];
