import {
  DIRECTIONS,
  type Line,
  mapLines,
  nudged,
  packed,
  sameLine,
  sumOfLine,
  tilesIn,
  tilesOf,
} from "@class2048/rules";
import { type Diagnosis, otherwise, withFacts } from "../diagnosis.ts";
import { board } from "../words.ts";
import { LOST_OR_COPIED, UNTOUCHED_PLACE } from "./any-line.ts";
import { always, alwaysReturnsTheSame, behavesLike, gridLeft } from "./claims.ts";
import { inSomeLine, linesOf, towardOf } from "./line-view.ts";
import { MOVED_AWAY, stepsTaken } from "./slides.ts";

/** A pass that starts from the far edge carries a tile along with it. */
function fromTheFarEnd(line: Line): Line {
  return line.reduceRight(
    (cells, _, place) =>
      place === 0 ? cells : cells.toSpliced(place - 1, 2, ...nudged(cells.slice(place - 1, place + 1))),
    line,
  );
}

function cellsChanged({ given, got }: { given: Line; got: Line }): number {
  return given.filter((value, place) => value !== got[place]).length;
}

export const PASS_RETURNS: Diagnosis[] = [
  {
    mistake: "a pass always returns the same",
    holds: alwaysReturnsTheSame,
    hint: "It returns {returned} on every {board}.",
    advice: "It must return true if any tile moved and false if none did: moveTo tells you which.",
  },
  {
    mistake: "a pass forgets that it moved",
    holds: ({ lead }) => lead.outcome.returned === false,
    hint: "A tile moved, but it returned false.",
    advice: "One move is enough for true, so a later move that fails must not undo it.",
  },
  {
    mistake: "a pass claims a move",
    holds: ({ lead }) => lead.outcome.returned === true,
    hint: "Nothing moved, but it returned true.",
    advice: "The console would repeat this pass for ever.",
  },
  {
    mistake: "wrong type returned",
    holds: otherwise,
    hint: "Every path through a pass must end by returning true or false.",
  },
];

export const STOPS_AFTER_ONE: Diagnosis = {
  mistake: "a pass stops after one tile",
  holds: (evidence) =>
    linesOf(evidence.lead).some((view) => cellsChanged(view) > 0) &&
    always(evidence, (judged) =>
      linesOf(judged).every(
        (view) =>
          cellsChanged(view) <= 2 &&
          sumOfLine(view.got) === sumOfLine(view.given) &&
          (stepsTaken(view)?.every((steps) => steps <= 1) ?? true),
      ),
    ),
  hint: "No {line} ever has more than one tile move.",
  advice: "Look for a return, a break or a || that skips the other calls once one has worked.",
};

export const PASS_ORDER: Diagnosis[] = [
  {
    mistake: "a pass scans from the wrong end",
    holds: (evidence) => behavesLike(evidence, (grid) => mapLines(grid, towardOf(evidence), fromTheFarEnd)),
    hint: "On every {board} it acts as if it began at the far edge: a tile is carried along, and those behind it are blocked.",
    advice: "Begin with the tiles nearest the {edge} edge.",
  },
  withFacts({
    mistake: "wrong direction",
    holds: (evidence) =>
      DIRECTIONS.find((way) => behavesLike(evidence, (grid) => mapLines(grid, way, fromTheFarEnd))),
    hint: (actual, evidence) =>
      `On every ${board(evidence)} it carries tiles ${actual}, not ${towardOf(evidence)}.`,
    advice: "Check which cell you move from, and which to.",
  }),
  STOPS_AFTER_ONE,
];

export const PASSES: Diagnosis[] = [
  {
    mistake: "a pass adds a tile",
    holds: ({ lead }) =>
      tilesOf(gridLeft(lead)).length > tilesOf(lead.answer.grid).length &&
      sumOfLine(tilesOf(gridLeft(lead))) === sumOfLine(tilesOf(lead.given.grid)) + 2,
    hint: "There is one 2 too many.",
    advice:
      "A pass adds no tile: the console program does that. Check too that a tile leaves its old cell empty.",
  },
  inSomeLine(
    "a pass moves too far",
    (view) => stepsTaken(view)?.some((steps) => steps > 1) === true,
    "a tile moved more than one cell.",
    "Visit each cell once, starting at the {edge} edge. The console program does the repeating.",
  ),
  MOVED_AWAY,
  inSomeLine(
    "a pass misses a merge",
    ({ given, wanted, got }) =>
      sameLine(packed(given), packed(got)) && tilesIn(wanted).length < tilesIn(got).length,
    "equal neighbours did not merge.",
    "Check that your code reaches both cells, and that you try the move even when the next cell is not empty.",
  ),
  UNTOUCHED_PLACE,
  ...LOST_OR_COPIED,
];
