// From a package's files to its result: judge first, explain second, word last.
import type { Group, Task } from "@class2048/rules";
import { compileProgram, type Host } from "@class2048/sandbox/core";
import { withRepairs } from "./explain/explain.ts";
import type { Pause } from "./explain/repair/search.ts";
import { type Review, reviewOf } from "./explain/review.ts";
import { gradeTasks, startGrading } from "./grade/grade-package.ts";
import { readFixtures } from "./intake/read-fixtures.ts";
import type { Work } from "./intake/work.ts";
import { functionResult } from "./present/function-result.ts";
import { type GroupResult, totalsOf } from "./record.ts";
import type { Settings } from "./settings.ts";

export interface Staged {
  result: GroupResult;
  /** The same result, with the lines that a search for repairs points to. Marks never change. */
  search: (pause?: Pause) => Promise<GroupResult>;
}

/** The whole package is graded even if only some `tasks` are wanted, since they may call the others. */
export async function gradeInStages(
  host: Host,
  group: Group,
  work: Work,
  settings: Settings,
  tasks: Task[] = group.tasks,
): Promise<Staged> {
  const grading = await startGrading(await compileProgram(work.sources, host), group, settings.merge);
  const verdicts = await gradeTasks(grading, group.tasks, settings);

  const own = readFixtures(work.boards ?? "", settings.merge);
  const failing = verdicts.filter(({ mark }) => mark.status !== "pass").map(({ task }) => task);
  const reviews: Review[] = [];
  for (const task of tasks)
    for (const verdict of verdicts)
      if (verdict.task === task) reviews.push(await reviewOf(verdict, own.cases, failing));

  const resultOf = (some: Review[]): GroupResult => {
    const functions = some.map((review) => functionResult(review, work, own));
    const { id, title } = group;
    return { id, package: group.package, title, ...totalsOf(functions), functions, notes: work.notes };
  };
  const search: Staged["search"] = async (pause = async () => false) => {
    const searched: Review[] = [];
    for (const review of reviews) {
      const isWanted = !review.isStretch && review.failures.length > 0 && !(await pause());
      searched.push(isWanted ? { ...review, failures: await withRepairs(review.failures, pause) } : review);
    }
    return resultOf(searched);
  };
  return { result: resultOf(reviews), search };
}
