import { DIRECTIONS, type Line, mapLines, nudged, packed, sameLine, tilesOf } from "@class2048/rules";
import { always, type Diagnosis, gridLeft } from "../diagnosis.ts";
import { behavesLike, LOST_OR_COPIED, UNTOUCHED_PLACE } from "./any-line.ts";
import { inSomeLine, linesOf, sumOfLine, tilesIn, wordsFor } from "./line-view.ts";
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

export const PASS_RETURN_HINTS: Diagnosis[] = [
  [
    "a pass always returns the same",
    (evidence) =>
      always(evidence, (judged) => judged.outcome.returned === evidence.lead.outcome.returned) &&
      `It returns ${evidence.lead.outcome.returned} on every board. It must return true if any tile moved and false if none did: moveTo tells you which.`,
  ],
  [
    "a pass forgets that it moved",
    ({ lead }) =>
      lead.outcome.returned === false &&
      "A tile moved, but it returned false. One move is enough for true, so a later move that fails must not undo it.",
  ],
  [
    "a pass claims a move",
    ({ lead }) =>
      lead.outcome.returned === true &&
      "Nothing moved, but it returned true. The console would repeat this pass for ever.",
  ],
  ["wrong type returned", () => "Every path through a pass must end by returning true or false."],
];

/** These hold on every board, so they go before anything about one line. */
export const PASS_HABITS: Diagnosis[] = [
  [
    "a pass scans from the wrong end",
    (evidence) => {
      const { toward, edge } = wordsFor(evidence);
      const text = `On every board it acts as if it began at the far edge: a tile is carried along, and those behind it are blocked. Begin with the tiles nearest the ${edge} edge.`;
      return behavesLike(evidence, (grid) => mapLines(grid, toward, fromTheFarEnd)) && text;
    },
  ],
  [
    "wrong direction",
    (evidence) => {
      const { toward } = wordsFor(evidence);
      const actual = DIRECTIONS.find((way) =>
        behavesLike(evidence, (grid) => mapLines(grid, way, fromTheFarEnd)),
      );
      return (
        actual &&
        `On every board it carries tiles ${actual}, not ${toward}. Check which cell you move from, and which to.`
      );
    },
  ],
  [
    "a pass stops after one tile",
    (evidence) =>
      always(evidence, (judged) =>
        linesOf(judged).every(
          (view) => cellsChanged(view) <= 2 && sumOfLine(view.got) === sumOfLine(view.given),
        ),
      ) &&
      linesOf(evidence.lead).some((view) => cellsChanged(view) > 0) &&
      always(evidence, (judged) =>
        linesOf(judged).every((view) => stepsTaken(view)?.every((steps) => steps <= 1) ?? true),
      ) &&
      `No ${wordsFor(evidence).line} ever has more than one tile move. Look for a return, a break or a || that skips the other calls once one has worked.`,
  ],
];

export const PASS_HINTS: Diagnosis[] = [
  [
    "a pass adds a tile",
    ({ lead }) =>
      tilesOf(gridLeft(lead)).length > tilesOf(lead.answer.grid).length &&
      sumOfLine(tilesOf(gridLeft(lead))) === sumOfLine(tilesOf(lead.given.grid)) + 2 &&
      "There is one 2 too many. A pass adds no tile: the console program does that. Check too that a tile leaves its old cell empty.",
  ],
  [
    "a pass moves too far",
    inSomeLine(
      (view) => stepsTaken(view)?.some((steps) => steps > 1) === true,
      ({ edge }) =>
        `a tile moved more than one cell. Visit each cell once, starting at the ${edge} edge. The console program does the repeating.`,
    ),
  ],
  MOVED_AWAY,
  [
    "a pass misses a merge",
    inSomeLine(
      ({ given, wanted, got }) =>
        sameLine(packed(given), packed(got)) && tilesIn(wanted).length < tilesIn(got).length,
      () =>
        "equal neighbours did not merge. Check that your loops reach both cells, and that you try the move even when the next cell is not empty.",
    ),
  ],
  UNTOUCHED_PLACE,
  ...LOST_OR_COPIED,
];
