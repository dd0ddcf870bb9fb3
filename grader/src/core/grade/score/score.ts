// From the lines that a function has lost to its points.
import { type RubricLine, rubricOf, type Task } from "@class2048/rules";
import { type Mark, type RubricResult, type Status, sumOf } from "../../record.ts";
import type { Config, Settings } from "../../settings.ts";
import type { Lost } from "./rubric.ts";

export function pointsFor(task: Task, { scoring }: Config): number {
  return scoring[task.id]?.optional ? 0 : (scoring[task.id]?.points ?? task.points);
}

/** Each line's points are rounded to a hundredth in such a way that they still add up. */
function shareOut(points: number, rubric: RubricLine[]): number[] {
  const upTo = (end: number): number =>
    sumOf(rubric.slice(0, end).map(({ weight }) => (points * weight) / 10));
  return rubric.map((_, at) => sumOf([upTo(at + 1), -upTo(at)]));
}

export function markOf(task: Task, settings: Settings, status: Status, lost: Lost[]): Mark {
  const rubric = rubricOf(task, settings.merge);
  const maxScore = pointsFor(task, settings);
  const checks = shareOut(maxScore, rubric).map((points, at): RubricResult => {
    const passed = !lost.some(({ line }) => line.test === rubric[at].test);
    return { name: rubric[at].name, passed, score: passed ? points : 0, maxScore: points };
  });
  return {
    name: task.name,
    part: task.part,
    status,
    score: status === "pass" ? maxScore : sumOf(checks.map(({ score }) => score)),
    maxScore,
    optional: settings.scoring[task.id]?.optional,
    basis: status === "fail" ? `${checks.length - lost.length} of ${checks.length} rubric lines` : undefined,
    boardsChecked: 0,
    checks,
    badges: [],
  };
}
