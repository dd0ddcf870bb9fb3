import { emptyGrid, type Grid, type Random } from "@class2048/grid";
import { RULES, type Task } from "@class2048/rules";
import { checkerboard, OTHER_SIZES, randomGrid, times } from "../checks/boards.ts";
import { ANY_WIDTH, type Case, type Check } from "../checks/check.ts";
import type { CheckPlan } from "../checks/checks-for.ts";
import { lineChecks } from "../checks/line-checks.ts";
import { questionChecks } from "../checks/question-checks.ts";
import { addOneChecks, caseMaker, overDraws } from "../checks/random-checks.ts";
import { afterResetCheck, playOnCheck, scoreCheck, sideBySideCheck } from "./history-checks.ts";
import { moveToChecks } from "./move-to-checks.ts";

function newGameChecks(task: Task, random: Random): Check[] {
  const make = caseMaker(task, random);
  const before = (size: number): Grid => (task.name === "reset" ? randomGrid(random, size) : emptyGrid(size));
  const everyCellUsed = (size: number): Grid =>
    task.name === "reset" ? checkerboard(size) : emptyGrid(size);
  const atWidth = (size: number): Case[] => [
    make(everyCellUsed(size)),
    ...times(20, () => make(before(size))),
  ];
  const withoutRandom = { ...make(emptyGrid()), setUp: { withoutRandom: true } };
  return [
    { name: "leaves a single 2", cases: atWidth(4) },
    overDraws(
      "can put the 2 in any cell",
      "every cell",
      [4, 2, 3, 5, 8].map((size) => make(everyCellUsed(size))),
    ),
    { name: ANY_WIDTH, cases: OTHER_SIZES.flatMap(atWidth) },
    ...(task.name === "constructor" ? [{ name: "works with random left out", cases: [withoutRandom] }] : []),
  ];
}

function sweeps(task: Task, random: Random): Check[] {
  const { family, toward, clears } = RULES[task.id];
  if (family === "moveTo") return [...moveToChecks(task), scoreCheck(task)];
  if (toward) return [...lineChecks(task, toward, random), scoreCheck(task)];
  if (family === "question") return questionChecks(task, random);
  return clears ? newGameChecks(task, random) : addOneChecks(task, random, true);
}

function checksWith(task: Task, working: Task[]): Check[] {
  if (task.name === "constructor") return [sideBySideCheck(task, working)];
  return [...(task.name === "reset" ? [afterResetCheck(working)] : []), playOnCheck(task, working)];
}

export const LAB_CHECKS: CheckPlan = { everyWidthCounts: true, sweeps, checksWith };
