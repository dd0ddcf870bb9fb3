// All that differs between grading the groups' functions and grading the lab's class.
import type { Random } from "@class2048/grid";
import { type Group, LAB, type Merge, RULES, type Task, targetOf } from "@class2048/rules";
import type { Program } from "@class2048/sandbox/core";
import type { Check } from "./checks/check.ts";
import type { CheckPlan } from "./checks/checks-for.ts";
import { lineChecks } from "./checks/line-checks.ts";
import { questionChecks } from "./checks/question-checks.ts";
import { addManyChecks, addOneChecks } from "./checks/random-checks.ts";
import { twiceCheck } from "./checks/repeated-calls.ts";
import { makeRunnable } from "./judge/sandboxes.ts";
import { LAB_CHECKS } from "./lab/lab-checks.ts";
import { type Prepared, prepare } from "./lab/set-up.ts";

export interface Exercise {
  checks: CheckPlan;
  /** The order to grade in, where no task calls another. */
  order: Task[];
  /** Works out how this package's code can be called. */
  prepare: (program: Program, merge: Merge | undefined) => Promise<Prepared>;
}

function sweeps(task: Task, random: Random): Check[] {
  const { family, toward } = RULES[task.id];
  if (toward) return [...lineChecks(task, toward, random), twiceCheck(task, toward, random)];
  if (family === "question") return questionChecks(task, random);
  return task.parameters.length > 0 ? addManyChecks(task, random) : addOneChecks(task, random, false);
}

export function exerciseOf(group: Group): Exercise {
  if (group !== LAB)
    return {
      checks: { everyWidthCounts: false, sweeps },
      order: group.tasks,
      prepare: async (program, merge) => ({ own: makeRunnable(program, { targetOf, merge }) }),
    };
  // reset and the constructor come last, since their checks use the members that are known to work.
  const [constructorTask, reset, ...others] = LAB.tasks;
  return { checks: LAB_CHECKS, order: [...others, reset, constructorTask], prepare };
}
