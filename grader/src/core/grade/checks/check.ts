import { count } from "@class2048/common/words";
import type { Grid, Random } from "@class2048/grid";
import { type Answer, RULES, SIZES, type Task, tilesOf } from "@class2048/rules";
import type { Crash, Flaw, SetUp, Trial } from "@class2048/sandbox/core";
import type { Badge } from "../../record.ts";

export type Fault =
  Crash["kind"] | Flaw["kind"] | "wrong-result" | "changed-board" | "wrong-return" | "wrong-score";

export interface Case extends Trial {
  task: Task;
  /** A fixture's name. */
  name?: string;
  /** It is a further draw in the game of the case before. */
  continues?: boolean;
  /** Kept once it is worked out, since watch mode and batches judge the same cases again and again. */
  answer?: Answer;
}

/** What must be true of many draws on one board. */
export type Demand = "every cell" | "both values" | "even spread";

export interface Check {
  /** Completes the sentence "The function …". */
  name: string;
  cases: Case[];
  draws?: { demand: Demand; cases: Case[] };
  /** A stretch check earns this badge instead of points. */
  badge?: Badge;
}

export const ANY_WIDTH = "works at every width from 2 to 8";

export function makeCase(task: Task, grid: Grid, args: number[] = [], seed: number = 1, setUp?: SetUp): Case {
  return { task, grid, args, seed, setUp };
}

export function nextSeed(random: Random): number {
  return Math.floor(random() * 2 ** 31);
}

export function checkOn(task: Task, name: string, grids: Grid[]): Check {
  return { name, cases: grids.map((grid) => makeCase(task, grid)) };
}

const MOST_TILES_ASKED = 1000;

/** Why the rules say nothing about this call, if so. */
export function whyNotAllowed(task: Task, grid: Grid, args: number[]): string | undefined {
  if (!SIZES.includes(grid.length)) return `the board is ${grid.length} wide, but widths go from 2 to 8`;
  if (
    args.length !== task.parameters.length ||
    !args.every((arg) => Number.isInteger(arg) && Math.abs(arg) <= MOST_TILES_ASKED)
  ) {
    const wanted = `${count(task.parameters.length, "whole number")} up to ${MOST_TILES_ASKED} (${task.parameters.join(", ")})`;
    return `${task.name} takes ${task.parameters.length > 0 ? wanted : "no numbers"} besides the board`;
  }
  if (RULES[task.id].given !== "an empty board") return undefined;
  if (tilesOf(grid).length > 0) return `${task.name} is always given an empty board`;
  return args[0] < 0 ? "numInitial cannot be negative" : undefined;
}

/** A task that starts from an empty board can do without one. */
export function needsNoBoard(task: Task): boolean {
  return RULES[task.id].given !== undefined;
}
