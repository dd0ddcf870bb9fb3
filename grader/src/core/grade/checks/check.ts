import type { Grid, Random } from "@class2048/grid";
import type { Answer, Task } from "@class2048/rules";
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

export function makeCase(task: Task, grid: Grid, args: number[] = [], seed: number = 1, setUp?: SetUp): Case {
  return { task, grid, args, seed, setUp };
}

export function nextSeed(random: Random): number {
  return Math.floor(random() * 2 ** 31);
}

export function checkOn(task: Task, name: string, grids: Grid[]): Check {
  return { name, cases: grids.map((grid) => makeCase(task, grid)) };
}
