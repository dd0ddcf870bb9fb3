import type { Merge, TaskId } from "@class2048/rules";
import type { Case } from "./grade/checks/check.ts";

export const DEFAULT_SEED = 2048;

export interface TaskScoring {
  points?: number;
  optional?: boolean;
}
export type Scoring = Partial<Record<TaskId, TaskScoring>>;

/** What the config file holds. */
export interface Config {
  scoring: Scoring;
  merge?: Merge;
}

/** The instructor's side of grading. None of it ever comes from a submission. */
export interface Settings extends Config {
  seed: number;
  fixtures: Case[];
  hiddenFixtures: Case[];
}

export function mergeOf({ merge }: Config): Merge {
  return merge ?? "three-cases";
}

/** The same for two fixtures that make the same call, whatever they are named. */
export function boardKey({ task, grid, args }: Case): string {
  return JSON.stringify([task.id, grid, args]);
}
