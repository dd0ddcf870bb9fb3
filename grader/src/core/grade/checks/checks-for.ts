import { type Random, seededRandom } from "@class2048/grid";
import { STANDARD_SIZE, type Task } from "@class2048/rules";
import type { Case, Check } from "./check.ts";

/** Which checks an exercise has, besides the fixtures. */
export interface CheckPlan {
  /** If not, only 4×4 earns points, and the rest is stretch. */
  everyWidthCounts: boolean;
  sweeps: (task: Task, random: Random) => Check[];
  /** Checks that also call `working`, the tasks of the same package that have passed so far. */
  checksWith?: (task: Task, working: Task[]) => Check[];
}

/** Watch mode and batches grade the same task again and again. */
const lastSweeps = new Map<Task, { seed: number; checks: Check[] }>();

function sweepsFor(plan: CheckPlan, task: Task, seed: number): Check[] {
  const last = lastSweeps.get(task);
  if (last?.seed === seed) return last.checks;
  // Each task has a stream of its own, so its boards do not depend on what other tasks there are.
  const ofName = [...task.id].reduce((hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 0x2545f491), 0);
  const random = seededRandom((seed % 2 ** 32) ^ ofName);
  const checks = plan.sweeps(task, random);
  lastSweeps.set(task, { seed, checks });
  return checks;
}

export function fixtureChecks(plan: CheckPlan, task: Task, name: string, fixtures: Case[]): Check[] {
  const own = fixtures.filter((each) => each.task.id === task.id);
  const isStretch = (each: Case): boolean => !plan.everyWidthCounts && each.grid.length !== STANDARD_SIZE;
  const checks: Check[] = [
    { name, cases: own.filter((each) => !isStretch(each)) },
    { name: `${name} of other widths`, cases: own.filter(isStretch), badge: "any width" },
  ];
  return checks.filter((check) => check.cases.length > 0);
}

export function checksFor(
  plan: CheckPlan,
  task: Task,
  seed: number,
  fixtures: Case[] = [],
  working: Task[] = [],
): Check[] {
  const checks = [
    ...fixtureChecks(plan, task, "gets the example boards right", fixtures),
    ...sweepsFor(plan, task, seed),
    ...(plan.checksWith?.(task, working) ?? []),
  ].filter((check) => check.cases.length > 0 || check.draws);
  return plan.everyWidthCounts ? checks.map((check) => ({ ...check, badge: undefined })) : checks;
}
