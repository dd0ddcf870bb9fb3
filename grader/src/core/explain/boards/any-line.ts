// Mistakes that slides, combines, flips and the lab's passes have in common.
import { capitalise } from "@class2048/common/words";
import type { Grid } from "@class2048/grid";
import {
  DIRECTIONS,
  indexOfPlace,
  isSideways,
  mapLines,
  mirrored,
  nudged,
  packed,
  paired,
  RULES,
  sameGrid,
  sameLine,
  surplus,
  tilesOf,
  toLines,
} from "@class2048/rules";
import { makeCase } from "../../grade/checks/check.ts";
import { lineAlone } from "../../grade/checks/line-checks.ts";
import type { JudgedCall } from "../../grade/judge/judge.ts";
import { always, type Diagnosis, type Evidence, gridLeft, recurs } from "../diagnosis.ts";
import { nameLines } from "../words.ts";
import { inSomeLine, linesOf, sumOfLine, tell, tilesIn, wordsFor, wrongLines } from "./line-view.ts";

export function behavesLike(evidence: Evidence, model: (grid: Grid) => Grid): boolean {
  return always(evidence, (judged) => sameGrid(model(judged.given.grid), gridLeft(judged)));
}

function wrongWay(evidence: Evidence): string | false {
  const { family } = RULES[evidence.task.id];
  const { toward, line, across } = wordsFor(evidence);
  const change = { slide: packed, combine: paired, pass: nudged }[family as string] ?? mirrored;
  const actual = DIRECTIONS.find(
    (way) => way !== toward && behavesLike(evidence, (grid) => mapLines(grid, way, change)),
  );
  if (!actual) return false;
  const seen =
    family === "flip"
      ? `On every board it swaps ${isSideways(actual) ? "left and right" : "top and bottom"}, which is the other flip.`
      : `On every board it ${family === "combine" ? "merges" : "moves"} tiles ${actual}, not ${toward}.`;
  return isSideways(actual) === isSideways(toward)
    ? `${seen} Row 0 is the top and column 0 is the left: check which way your index runs.`
    : `${seen} It works along ${across}s, not ${line}s. The first index is the row, and the second is the column.`;
}

function untouchedLines(evidence: Evidence): string | false {
  const untouched = linesOf(evidence.lead)
    .map(({ index }) => index)
    .filter((index) =>
      always(evidence, (judged) => sameLine(linesOf(judged)[index].given, linesOf(judged)[index].got)),
    );
  if (!wrongLines(evidence.lead).some(({ index }) => untouched.includes(index))) return false;
  const { line } = wordsFor(evidence);
  const verb = untouched.length > 1 ? "change" : "changes";
  return `${capitalise(nameLines(line, untouched))} never ${verb}, on any board. Check where your loop over the ${line}s starts and stops.`;
}

function untouchedPlaces(evidence: Evidence): string | false {
  const { toward, line, across } = wordsFor(evidence);
  const size = evidence.lead.given.grid.length;
  const untouched = [...Array(size).keys()].filter((place) =>
    always(evidence, (judged) => linesOf(judged).every(({ given, got }) => given[place] === got[place])),
  );
  if (
    !wrongLines(evidence.lead).some(({ wanted, got }) =>
      untouched.some((place) => wanted[place] !== got[place]),
    )
  )
    return false;
  const named = nameLines(
    across,
    untouched.map((place) => indexOfPlace(place, toward, size)),
  );
  return `Nothing in ${named} ever changes, on any board. Check the first and last index that you reach along a ${line}.`;
}

function wipedPlaces(evidence: Evidence): string | false {
  const { toward, across } = wordsFor(evidence);
  const size = evidence.lead.given.grid.length;
  const wiped = [...Array(size).keys()].filter((place) =>
    always(evidence, (judged) => linesOf(judged).every(({ got }) => got[place] === 0)),
  );
  // One end alone is more often left empty by a loop that runs a step too far.
  if (wiped.length < 2) return false;
  const named = nameLines(
    across,
    wiped.map((place) => indexOfPlace(place, toward, size)),
  );
  return `${capitalise(named)} come out empty on every board. Look for = where you meant ===, and at each line that writes a 0.`;
}

function crossesLines(judged: JudgedCall): boolean {
  const gains = linesOf(judged).map(({ given, got }) => sumOfLine(got) - sumOfLine(given));
  return gains.some((gain) => gain !== 0) && sumOfLine(gains) === 0;
}

function describeCrossing(evidence: Evidence): string | false {
  if (!recurs(evidence, crossesLines)) return false;
  const { line, across } = wordsFor(evidence);
  const { lead } = evidence;
  if (tilesOf(gridLeft(lead)).length < tilesOf(lead.given.grid).length) {
    return `Tiles from different ${line}s were merged. The end of one ${line} does not touch the next, and a tile merges only along its own ${line}.`;
  }
  return `A tile left its ${line}. Only its ${across} may change, so check both indexes wherever you write a cell.`;
}

function onlyAmongOthers(evidence: Evidence): string | false {
  const { lead, probe, task } = evidence;
  const { toward, line } = wordsFor(evidence);
  const [view] = wrongLines(lead);
  const alone = view && lineAlone(view.given, view.index, toward);
  if (!alone || sameGrid(alone, lead.given.grid) || tilesIn(view.given).length === 0) return false;
  const isRightAlone = probe.run([makeCase(task, alone)]).every((judged) => !judged.fault);
  const advice = `Does a variable keep its value from the ${line} before, or does a return or break end the work early?`;
  return (
    isRightAlone && `${tell(evidence, view)}, yet it comes out right when it is alone on the board. ${advice}`
  );
}

export const WHOLE_BOARD_HINTS: Diagnosis[] = [
  ["wrong direction", wrongWay],
  [
    "rows and columns swapped",
    (evidence) =>
      behavesLike(evidence, (grid) => toLines(grid, "up")) &&
      "On every board, the rows become the columns. Only one of a tile's two indexes should change.",
  ],
  ["a line is never touched", untouchedLines],
  ["tiles cross lines", describeCrossing],
  ["lines affect each other", onlyAmongOthers],
];

export const WIPED_PLACES: Diagnosis = ["cells are wiped", wipedPlaces];
export const UNTOUCHED_PLACE: Diagnosis = ["an end is never reached", untouchedPlaces];

export const LOST_OR_COPIED: Diagnosis[] = [
  [
    "a tile appears from nowhere",
    inSomeLine(
      ({ given, got }) => tilesIn(given).length === 0 && tilesIn(got).length > 0,
      ({ line }) =>
        `an empty ${line} must stay empty. Check both indexes of each cell that you read, and what your code does with a 0.`,
    ),
  ],
  [
    "a tile is copied",
    inSomeLine(
      ({ given, got }) =>
        sumOfLine(got) > sumOfLine(given) &&
        surplus(tilesIn(given), got).length === 0 &&
        tilesIn(got).every((tile) => given.includes(tile)),
      () =>
        "a tile was copied. When a tile leaves a cell, that cell must get its new value in the grid itself, not in a local variable.",
    ),
  ],
  [
    "a tile is lost",
    inSomeLine(
      ({ given, got }) => sumOfLine(got) < sumOfLine(given) && surplus(tilesIn(got), given).length === 0,
      () =>
        "a tile was lost. Find a cell that is overwritten or emptied while its tile is still needed. Does the order of two assignments matter?",
    ),
  ],
];

export function describeWrongLine(evidence: Evidence): string | undefined {
  const [view] = wrongLines(evidence.lead);
  const { line } = wordsFor(evidence);
  return (
    view &&
    `${tell(evidence, view)}. Follow your code by hand on that one ${line}, or print the grid after each change.`
  );
}
