// Planted bugs for the functions that treat each row or column alike.
import type { Grid } from "@class2048/grid";
import { sameGrid } from "../cells.ts";
import {
  type Direction,
  fromLines,
  isSideways,
  type Line,
  mapLines,
  mirrored,
  nudged,
  packed,
  paired,
  tilesIn,
  toLines,
} from "../lines.ts";
import type { Rule } from "../rules.ts";
import { bug, type PlantedBug } from "./bug.ts";

type LineBug = [name: string, nudge: string, change: (line: Line) => Line];

/** The tiles, followed by as many empty cells as make up the line. */
function filledUp(tiles: Line, line: Line): Line {
  return line.map((_, place) => tiles[place] ?? 0);
}

function merged(line: Line): Line {
  return tilesIn(paired(line));
}

/** Cuts a line at its empty cells. */
function stretchesOf(line: Line): Line[] {
  const gaps = [...line.keys()].filter((place) => line[place] === 0);
  return [-1, ...gaps].map((gap, at) => line.slice(gap + 1, gaps[at]));
}

/** One step for each tile that has an empty cell ahead of it, once the tiles ahead have moved. */
function stepped(line: Line): Line {
  const gap = line.indexOf(0);
  return gap === -1 ? line : [...line.toSpliced(gap, 1), 0];
}

/** Whether a pass moves a tile into an empty cell, which a merge ahead of it may have left. */
function hasStep(line: Line): boolean {
  return line.some((tile, place) => tile > 0 && nudged(line.slice(0, place)).at(-1) === 0);
}

/** Flips a line, but leaves the two opposite cells alone where `isSkipped` says so. */
function flippedUnless(isSkipped: (tiles: Line, isOuter: boolean) => boolean): (line: Line) => Line {
  return (line) =>
    mirrored(line).map((opposite, place) =>
      isSkipped([line[place], opposite], place % (line.length - 1) === 0) ? line[place] : opposite,
    );
}

function slideBugs(word: string): LineBug[] {
  return [
    ["moves a tile one cell at most", "Give a tile a long way to go.", stepped],
    [
      "merges equal tiles",
      "What should happen when two equal tiles meet?",
      (line) => packed(paired(packed(line))),
    ],
    [
      "mixes up the order of the tiles",
      `Slide two different tiles in one ${word}, so that you can tell them apart.`,
      (line) => (line.includes(0) ? packed(mirrored(line)) : line),
    ],
    [
      `leaves a ${word} alone if a tile is at the edge already`,
      "Put one tile where it will end up, and another behind it with a gap between them.",
      (line) => (line[0] === 0 ? packed(line) : line),
    ],
    [
      `rotates a full ${word}`,
      `What should happen to a ${word} with no room? Make its tiles differ.`,
      (line) => (line.includes(0) ? packed(line) : [...line.slice(1), line[0]]),
    ],
  ];
}

function combineBugs(word: string): LineBug[] {
  return [
    ["merges across a gap", "Try two equal tiles that do not touch.", (line) => paired(packed(line))],
    [
      "merges a new tile again",
      "Put a pair next to a tile that equals what the pair makes.",
      (line) =>
        filledUp(
          stretchesOf(line).flatMap((tiles) => merged(merged(tiles))),
          line,
        ),
    ],
    [
      "merges from the wrong end",
      "Try a run in which it matters which two tiles merge.",
      (line) => mirrored(paired(mirrored(line))),
    ],
    [
      `merges only one pair in a ${word}`,
      `How many pairs fit in one ${word}?`,
      (line) => {
        const end = line.findIndex((tile, place) => tile > 0 && tile === line[place + 1]) + 2;
        return [...paired(line.slice(0, end)), ...line.slice(end)];
      },
    ],
    [
      "merges only 2s",
      "Try a pair of larger tiles.",
      (line) => {
        const twos = paired(line.map((tile) => (tile === 2 ? 2 : 0)));
        return line.map((tile, place) => (tile === 2 ? twos[place] : tile));
      },
    ],
  ];
}

function flipBugs(word: string): LineBug[] {
  return [
    [
      `swaps only the two ends of a ${word}`,
      `Put a tile further in, away from both ends of its ${word}.`,
      flippedUnless((_, isOuter) => !isOuter),
    ],
    [
      `misses the two ends of a ${word}`,
      `Put a tile at one end of a ${word}.`,
      flippedUnless((_, isOuter) => isOuter),
    ],
    [
      "never swaps a tile with an empty cell",
      "Try a tile with nothing opposite it.",
      flippedUnless((tiles) => tiles.includes(0)),
    ],
    [
      "moves a tile only into an empty cell",
      "Try two different tiles that must trade places.",
      flippedUnless((tiles) => !tiles.includes(0)),
    ],
  ];
}

function passBugs(word: string): LineBug[] {
  return [
    [
      "moves a tile more than one cell",
      "Give a tile a long way to go.",
      (line) => {
        const hasRoom = line.some(
          (tile, place) => tile > 0 && line[place - 1] === 0 && line[place - 2] === 0,
        );
        return hasRoom ? packed(line) : nudged(line);
      },
    ],
    ["never merges", "Put two equal tiles next to each other, along the move.", stepped],
    [
      "moves the tiles in the wrong order",
      `Try two different tiles that touch in a ${word}, with room ahead of them.`,
      (line) => {
        const stuck = line.findIndex(
          (tile, place) =>
            line[place - 2] === 0 && line[place - 1] > 0 && tile > 0 && tile !== line[place - 1],
        );
        return stuck === -1 ? nudged(line) : [...nudged(line.slice(0, stuck)), ...line.slice(stuck)];
      },
    ],
  ];
}

const BY_FAMILY: Partial<Record<Rule["family"], (word: string) => LineBug[]>> = {
  slide: slideBugs,
  combine: combineBugs,
  flip: flipBugs,
  pass: passBugs,
};

export function lineBugs({ family, answer }: Rule, toward: Direction): PlantedBug[] {
  const word = isSideways(toward) ? "row" : "column";
  const outcome = (before: Grid, grid: Grid): ReturnType<PlantedBug["run"]> =>
    family === "pass" ? { grid, returns: !sameGrid(before, grid) } : { grid };
  const skipping =
    (isSkipped: (at: number, lines: Line[]) => boolean): PlantedBug["run"] =>
    (grid, args) => {
      const before = toLines(grid, toward);
      const after = toLines(answer(grid, args).grid, toward);
      const lines = before.map((line, at) => (isSkipped(at, before) ? line : after[at]));
      return outcome(grid, fromLines(lines, toward));
    };
  const returning =
    (says: (before: Grid) => boolean): PlantedBug["run"] =>
    (before, args) => {
      const { grid } = answer(before, args);
      return { grid, returns: says(before) };
    };
  const ofReturns = [
    bug(
      "always returns true",
      "Try a board on which nothing can move.",
      returning(() => true),
    ),
    bug(
      "returns false when tiles only merge",
      "Try a board on which a pair merges at the edge, and nothing else moves.",
      returning((before) => toLines(before, toward).some(hasStep)),
    ),
  ];
  return [
    ...(BY_FAMILY[family]?.(word) ?? []).map(([name, nudge, change]) =>
      bug(name, nudge, (grid) => outcome(grid, mapLines(grid, toward, change))),
    ),
    ...(family === "pass" ? ofReturns : []),
    bug(
      `skips the first ${word}`,
      `Make a board whose first ${word} must change.`,
      skipping((at) => at === 0),
    ),
    bug(
      `skips the last ${word}`,
      `Make a board whose last ${word} must change.`,
      skipping((at, lines) => at === lines.length - 1),
    ),
    bug(
      `stops at an empty ${word}`,
      `Leave a ${word} empty, and make a later one that must change.`,
      skipping((at, lines) => lines.slice(0, at).some((line) => tilesIn(line).length === 0)),
    ),
  ];
}
