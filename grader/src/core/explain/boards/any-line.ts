// Mistakes that slides, combines, flips and the lab's passes have in common.
import { capitalise } from "@class2048/common/words";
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
  sumOfLine,
  surplus,
  tilesIn,
  toLines,
} from "@class2048/rules";
import { makeCase } from "../../grade/checks/check.ts";
import { lineAlone } from "../../grade/checks/line-checks.ts";
import type { JudgedCall } from "../../grade/judge/judge.ts";
import { type Diagnosis, withFacts } from "../diagnosis.ts";
import { board, fill, nameLines } from "../words.ts";
import { always, behavesLike, recurs } from "./claims.ts";
import { inSomeLine, type LineView, linesOf, tell, towardOf, wrongLines } from "./line-view.ts";

function crossesLines(judged: JudgedCall): boolean {
  const gains = linesOf(judged).map(({ given, got }) => sumOfLine(got) - sumOfLine(given));
  return gains.some((gain) => gain !== 0) && sumOfLine(gains) === 0;
}

export const WHOLE_BOARD: Diagnosis[] = [
  withFacts({
    mistake: "wrong direction",
    holds: (evidence) => {
      const { family, toward } = RULES[evidence.task.id];
      const change = { slide: packed, combine: paired, pass: nudged }[family as string] ?? mirrored;
      return DIRECTIONS.find(
        (way) => way !== toward && behavesLike(evidence, (grid) => mapLines(grid, way, change)),
      );
    },
    hint: (actual, evidence) => {
      const { family, toward } = RULES[evidence.task.id];
      return family === "flip"
        ? `On every ${board(evidence)} it swaps ${isSideways(actual) ? "left and right" : "top and bottom"}, which is the other flip.`
        : `On every ${board(evidence)} it ${family === "combine" ? "merges" : "moves"} tiles ${actual}, not ${toward}.`;
    },
    advice: (actual, evidence) =>
      isSideways(actual) === isSideways(towardOf(evidence))
        ? "Row 0 is the top and column 0 is the left: check which way your index runs."
        : fill(
            "It works along {across}s, not {line}s. The first index is the row, and the second is the column.",
            evidence,
          ),
  }),
  {
    mistake: "rows and columns swapped",
    holds: (evidence) => behavesLike(evidence, (grid) => toLines(grid, "up")),
    hint: "On every {board}, the rows become the columns.",
    advice: "Only one of a tile's two indexes should change.",
  },
  withFacts({
    mistake: "a line is never touched",
    holds: (evidence) => {
      const untouched = [...evidence.lead.given.grid.keys()].filter((index) =>
        always(evidence, (judged) => sameLine(linesOf(judged)[index].given, linesOf(judged)[index].got)),
      );
      return wrongLines(evidence.lead).some(({ index }) => untouched.includes(index)) && untouched;
    },
    hint: (lines, evidence) =>
      `${capitalise(nameLines(fill("{line}", evidence), lines))} never change${lines.length > 1 ? "" : "s"}, on any ${board(evidence)}.`,
    advice: "Check which {line}s your code visits, from the first to the last.",
  }),
  {
    mistake: "tiles cross lines",
    holds: (evidence) => recurs(evidence, crossesLines),
    hint: "A tile left its {line}.",
    advice:
      "Only its {across} may change, and the end of one {line} does not touch the next. Check both indexes wherever you write a cell.",
  },
  withFacts({
    mistake: "lines affect each other",
    holds: (evidence) => {
      const { lead, probe, task } = evidence;
      const [view] = wrongLines(lead);
      const alone = view && lineAlone(view.given, view.index, towardOf(evidence));
      if (!alone || sameGrid(alone, lead.given.grid) || tilesIn(view.given).length === 0) return false;
      return probe.run([makeCase(task, alone)]).every(({ fault }) => !fault) && view;
    },
    hint: (view, evidence) =>
      `${tell(evidence, view)}, yet it comes out right when it is alone on the board.`,
    advice:
      "Does a variable keep its value from the {line} before, or does a return or break end the work early?",
  }),
];

export const UNTOUCHED_PLACE: Diagnosis = withFacts({
  mistake: "an end is never reached",
  holds: (evidence) => {
    const untouched = [...evidence.lead.given.grid.keys()].filter((place) =>
      always(evidence, (judged) => linesOf(judged).every(({ given, got }) => given[place] === got[place])),
    );
    const matters = ({ wanted, got }: LineView): boolean =>
      untouched.some((place) => wanted[place] !== got[place]);
    return wrongLines(evidence.lead).some(matters) && untouched;
  },
  hint: (places, evidence) => {
    const indexes = places.map((place) =>
      indexOfPlace(place, towardOf(evidence), evidence.lead.given.grid.length),
    );
    return `Nothing in ${nameLines(fill("{across}", evidence), indexes)} ever changes, on any ${board(evidence)}.`;
  },
  advice: "Check the first and last index that you reach along a {line}.",
});

export const LOST_OR_COPIED: Diagnosis[] = [
  inSomeLine(
    "a tile appears from nowhere",
    ({ given, got }) => tilesIn(given).length === 0 && tilesIn(got).length > 0,
    "an empty {line} must stay empty.",
    "Check both indexes of each cell that you read, and what your code does with a 0.",
  ),
  inSomeLine(
    "a tile is copied",
    ({ given, got }) =>
      sumOfLine(got) > sumOfLine(given) &&
      surplus(tilesIn(given), got).length === 0 &&
      tilesIn(got).every((tile) => given.includes(tile)),
    "a tile was copied.",
    "When a tile leaves a cell, that cell must get its new value in the grid, or the tile is there twice.",
  ),
  inSomeLine(
    "a tile is lost",
    ({ given, got }) => sumOfLine(got) < sumOfLine(given) && surplus(tilesIn(got), given).length === 0,
    "a tile was lost.",
    "Find a cell that is overwritten or emptied while its tile is still needed. Can a tile be moved onto itself, or a 0 or another tile onto a tile?",
  ),
];

export const WRONG_LINE: Diagnosis = withFacts({
  mistake: "wrong board",
  isVague: true,
  holds: ({ lead }) => wrongLines(lead).at(0),
  hint: (view, evidence) => `${tell(evidence, view)}.`,
  advice: "Follow your code by hand on that one {line}, or print the grid after each change.",
});
