import type { Random } from "@class2048/grid";
import { RULES, type Task, targetOf } from "@class2048/rules";
import type { Check } from "./grade/checks/check.ts";
import { lineChecks } from "./grade/checks/line-checks.ts";
import { questionChecks } from "./grade/checks/question-checks.ts";
import { addManyChecks, addOneChecks } from "./grade/checks/random-checks.ts";
import { twiceCheck } from "./grade/checks/repeated-calls.ts";
import type { Exercise } from "./grade/exercise.ts";
import { makeRunnable } from "./grade/judge/sandboxes.ts";

function sweeps(task: Task, random: Random): Check[] {
  const { family, toward } = RULES[task.id];
  if (toward) return [...lineChecks(task, toward, random), twiceCheck(task, toward, random)];
  if (family === "question") return questionChecks(task, random);
  return task.parameters.length > 0 ? addManyChecks(task, random) : addOneChecks(task, random, false);
}

/** Plain functions, each of which is given a grid. */
export const GROUP_EXERCISE: Exercise = {
  checks: { everyWidthCounts: false, sweeps },
  feedback: {
    wording: {
      gridName: "grid",
      stateHolder: "A variable outside the function",
      parametersOf: ({ id, parameters }) => [
        "grid",
        ...parameters,
        ...(RULES[id].family === "random" ? ["random"] : []),
      ],
      describeCall: ({ task, args }) =>
        args.length > 0 ? `${task.name}(grid, ${args.join(", ")}, random)` : task.name,
      describeHistory: ({ setUp }) => setUp?.earlier && ", after an earlier call",
    },
  },
  order: (group) => group.tasks,
  prepare: async (program, merge) => ({ own: makeRunnable(program, { targetOf, merge }) }),
};
