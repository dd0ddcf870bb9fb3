import {
  type Line,
  mirrored,
  packed,
  paired,
  runsOf,
  sameLine,
  sumOfLine,
  surplus,
  tilesIn,
} from "@class2048/rules";
import { longestRun } from "../../grade/checks/line-checks.ts";
import type { Diagnosis } from "../diagnosis.ts";
import { fill } from "../words.ts";
import { LOST_OR_COPIED, UNTOUCHED_PLACE } from "./any-line.ts";
import { always } from "./claims.ts";
import { inSomeLine, type LineView, linesOf, tell, wrongLines } from "./line-view.ts";

function keepsItsSum({ given, got }: LineView): boolean {
  return sumOfLine(given) === sumOfLine(got);
}

function mergesTooMuch(view: LineView): boolean {
  return keepsItsSum(view) && tilesIn(view.got).length < tilesIn(view.wanted).length;
}

/** The same tiles as paired() makes, but a run of three has its far two merged. */
function pairedFromFarEnd(line: Line): Line {
  return mirrored(paired(mirrored(line)));
}

/** The tiles that are left if merged ones may merge again. */
function canChainTo(line: Line, tiles: Line): boolean {
  if (sameLine(line, tiles)) return true;
  return line.some((tile, at) => tile === line[at + 1] && canChainTo(line.toSpliced(at, 2, 2 * tile), tiles));
}

export const COMBINES: Diagnosis[] = [
  {
    mistake: "right only after a slide",
    holds: (evidence) =>
      always(evidence, (judged) =>
        linesOf(judged).every(({ wanted, got }) => sameLine(packed(wanted), packed(got))),
      ) && longestRun(wrongLines(evidence.lead)[0].given) > 2,
    hint: "Close! You always make the right tiles, and one more slide would hide the difference.",
    advice: (_, evidence) =>
      `${tell(evidence, wrongLines(evidence.lead)[0])}. This spec packs each run toward the ${fill("{edge}", evidence)} inside its own cells, with no gap between its tiles. So after a merge, the rest of that run has to move along.`,
  },
  inSomeLine(
    "slid while combining",
    ({ given, got }) => longestRun(given) < 2 && sameLine(packed(given), packed(got)),
    "a tile moved, though it had nothing to merge with.",
    "Sliding is another group's job: such a tile stays where it is.",
  ),
  inSomeLine(
    "merged across a gap",
    (view) =>
      mergesTooMuch(view) &&
      longestRun(view.given) < 2 &&
      longestRun(packed(view.given)) > 1 &&
      sameLine(packed(view.got), packed(paired(packed(view.given)))),
    "two tiles merged across a gap.",
    "Only tiles that touch may merge, and an empty cell ends a run.",
  ),
  inSomeLine(
    "merged tiles that are no pair",
    ({ given, got }) =>
      longestRun(given) < 2 &&
      tilesIn(got).length < tilesIn(given).length &&
      surplus(tilesIn(got), given).length > 0,
    "tiles merged, though no two touching tiles are equal.",
    "Check which two cells you compare, and how.",
  ),
  inSomeLine(
    "doubled with no partner",
    ({ given, got, anyCells }) =>
      longestRun(given) < 2 &&
      given.some((tile, at) => tile > 0 && got[at] === 2 * tile) &&
      (!anyCells || surplus(tilesIn(got), given).length > 0),
    "a tile doubled, though it has no equal neighbour.",
    "Is it compared with itself, or counted twice?",
  ),
  inSomeLine(
    "merged twice",
    (view) =>
      mergesTooMuch(view) &&
      canChainTo(tilesIn(view.wanted), tilesIn(view.got)) &&
      !sameLine(packed(view.got), packed(paired(packed(view.given)))),
    "a tile that had just been made merged again.",
    "Once a run is done, move on past all of its cells, so that no later step sees them.",
  ),
  inSomeLine(
    "wrong end of three",
    ({ given, got }) =>
      runsOf(given).some((run) => run[0] !== 0 && run.length === 3) &&
      sameLine(packed(got), packed(pairedFromFarEnd(given))),
    "the wrong two of the three merged.",
    "The two nearest the {edge} edge must merge. Which end of the run do you start from?",
  ),
  inSomeLine(
    "merged cell not emptied",
    ({ given, wanted, got }) =>
      got.every((tile, at) => tile === wanted[at] || (wanted[at] === 0 && tile === given[at])),
    "the merge was made, but an old tile is still there.",
    "A cell that gives up its tile must become 0.",
  ),
  UNTOUCHED_PLACE,
  inSomeLine(
    "a pair is missed",
    (view) =>
      keepsItsSum(view) &&
      tilesIn(view.got).length > tilesIn(view.wanted).length &&
      (sameLine(view.given, view.got) || tilesIn(view.got).length < tilesIn(view.given).length),
    ({ given, got }) =>
      sameLine(given, got)
        ? "equal tiles touch there, but did not merge."
        : "one merge was made, but another is missing.",
    ({ given, got }) =>
      sameLine(given, got)
        ? "Check that your code reaches both cells, and what your conditions say about them."
        : "After a merge, where along the {line} do you go on from?",
  ),
  inSomeLine(
    "merged into the wrong cell",
    ({ wanted, got }) => surplus(wanted, got).length === 0,
    ({ anyCells }) => `the tiles are right, but not their ${anyCells ? "order" : "places"}.`,
    ({ anyCells }) =>
      anyCells
        ? "No tile may pass another."
        : "A run stays inside its own cells, with its new tiles at the {edge} end.",
  ),
  inSomeLine(
    "merged tile not doubled",
    ({ given, wanted, got }) =>
      longestRun(given) === 2 && got.every((tile, at) => (tile === 0) === (wanted[at] === 0)),
    ({ given, got }) =>
      surplus(tilesIn(got), given).length === 0
        ? "one tile of the pair is gone, but the other did not get their sum."
        : "the right cells are filled, but a value is wrong.",
    "The sum belongs in the pair's cell that is nearer the {edge} edge. Check which cell you write to, what you write, and when you read it.",
  ),
  ...LOST_OR_COPIED,
];
