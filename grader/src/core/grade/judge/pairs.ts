// Two tiles can each be spread evenly, and still be tied to each other.
import { type Cell, distance } from "@class2048/rules";
import { choices } from "../checks/boards.ts";

/** Some of the ways to place two tiles. */
export interface Relation {
  /** Ends "the two tiles were …". */
  words: string;
  holds: (a: Cell, b: Cell) => boolean;
  /** Its share of all pairs of cells. */
  fair: number;
}

/** The relations that a student would recognise, the most telling first. */
export function namedRelations(open: Cell[], size: number): Relation[] {
  const tests: Record<string, Relation["holds"]> = {
    "in neighbouring cells": (a, b) => distance(a, b) === 1,
    "in the same row": (a, b) => a[0] === b[0],
    "in the same column": (a, b) => a[1] === b[1],
    "opposite each other": (a, b) => a[0] + b[0] === size - 1 && a[1] + b[1] === size - 1,
  };
  const pairs = choices(open, 2);
  return Object.entries(tests).map(([words, holds]) => ({
    words,
    holds,
    fair: pairs.filter(([a, b]) => holds(a, b)).length / pairs.length,
  }));
}

/** One relation for each pair of cells, which catches any other tie. The cells are compared by identity. */
export function singlePairs(open: Cell[]): Relation[] {
  const pairs = choices(open, 2);
  return pairs.map(([first, second]) => ({
    words: `in grid[${first.join("][")}] and grid[${second.join("][")}]`,
    holds: (a, b) => a === first && b === second,
    fair: 1 / pairs.length,
  }));
}
