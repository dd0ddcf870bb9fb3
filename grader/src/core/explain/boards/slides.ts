import { type Line, packed, sameLine, sumOfLine, surplus, tilesIn } from "@class2048/rules";
import type { Diagnosis } from "../diagnosis.ts";
import { LOST_OR_COPIED, UNTOUCHED_PLACE } from "./any-line.ts";
import { always } from "./claims.ts";
import { inSomeLine, type LineView, linesOf, tell, wrongLines } from "./line-view.ts";

function placesOf(line: Line): number[] {
  return line.flatMap((value, place) => (value === 0 ? [] : [place]));
}

/** How far each tile went toward the edge, if all are still there and in order. */
export function stepsTaken({ given, got }: LineView): number[] | undefined {
  if (!sameLine(tilesIn(given), tilesIn(got))) return undefined;
  const after = placesOf(got);
  return placesOf(given).map((place, at) => place - after[at]);
}

export const MOVED_AWAY: Diagnosis = inSomeLine(
  "moved away from the edge",
  (view) => stepsTaken(view)?.some((steps) => steps < 0) === true,
  "a tile moved away from the {edge} edge.",
  "Check that the cell you move it to is ahead of it, not behind.",
);

export const SLIDES: Diagnosis[] = [
  inSomeLine(
    "merged while sliding",
    ({ given, got }) => sumOfLine(got) === sumOfLine(given) && tilesIn(got).length < tilesIn(given).length,
    "tiles were merged.",
    "This function only slides, and equal tiles stay apart: merging is another group's job.",
  ),
  ...LOST_OR_COPIED,
  inSomeLine(
    "tiles reordered",
    ({ given, got }) => !sameLine(packed(given), packed(got)) && surplus(given, got).length === 0,
    "the tiles changed order.",
    "No tile may pass another. Check which tile you move first, and which cell you choose for it.",
  ),
  MOVED_AWAY,
  UNTOUCHED_PLACE,
  {
    mistake: "tiles move one cell only",
    holds: (evidence) =>
      always(evidence, (judged) =>
        linesOf(judged).every((view) => stepsTaken(view)?.every((steps) => steps <= 1)),
      ),
    hint: (_, evidence) => `${tell(evidence, wrongLines(evidence.lead)[0])}.`,
    advice:
      "On every {board}, no tile moves more than one cell. Each must go on until it meets a tile or the {edge} edge.",
  },
  inSomeLine(
    "tiles stop short",
    (view) => stepsTaken(view) !== undefined,
    ({ given }) =>
      tilesIn(given).length > 1
        ? "a tile stopped short, leaving a gap."
        : "the tile stopped short of the {edge} edge.",
    ({ given }) =>
      tilesIn(given).length > 1
        ? "It can go all the way only after the tiles nearer the {edge} edge have moved. Does it get its turn after they have, and does it then go as far as it can?"
        : "Follow your code by hand, and see what keeps it from going on.",
  ),
];
