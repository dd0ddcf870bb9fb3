// From the runs of a function's checks to its status, points and badges.
import type { Task } from "@class2048/rules";
import { type Mark, type Status, sumOf } from "../../record.ts";
import type { Settings } from "../../settings.ts";
import { type CheckRun, isMet } from "../judge/run-check.ts";
import type { Earned } from "./partial-marks.ts";

export function pointsFor(task: Task, { scoring }: Settings): number {
  return scoring[task.id]?.optional ? 0 : (scoring[task.id]?.points ?? task.points);
}

/** The result of a function that no check could run on. */
export function ungraded(task: Task, settings: Settings, status: Status): Mark {
  return {
    name: task.name,
    part: task.part,
    status,
    score: 0,
    maxScore: pointsFor(task, settings),
    optional: settings.scoring[task.id]?.optional,
    boardsChecked: 0,
    checks: [],
    badges: [],
  };
}

/** Anything wrong costs at least a tenth. */
export const MOST_WHEN_WRONG = 0.9;

/** Rounded down to a tenth. The small addition undoes binary rounding, by which 9 × 3/5 is just under 5.4. */
export function partOf(points: number, share: number): number {
  return Math.floor(points * share * 10 + 1e-9) / 10;
}

/** `earned` is left out for a function that passed every check. */
export function scoreRuns(task: Task, settings: Settings, runs: CheckRun[], earned?: Earned): Mark {
  const required = runs.filter((run) => !run.check.badge);
  const result = ungraded(task, settings, earned ? "fail" : "pass");
  const badges = [...new Set(runs.flatMap((run) => run.check.badge ?? []))];
  return {
    ...result,
    score: earned ? partOf(result.maxScore, Math.min(earned.share, MOST_WHEN_WRONG)) : result.maxScore,
    basis: earned?.basis,
    boardsChecked: sumOf(runs.map((run) => run.judgedCalls.length)),
    checks: required.map((run) => ({ name: run.check.name, passed: isMet(run, required) })),
    badges: badges.filter((badge) => !earned && runs.every((run) => run.check.badge !== badge || run.passed)),
  };
}
