import type { Group, Task } from "@class2048/rules";
import { compileProgram, type Host } from "@class2048/sandbox/core";
import { withClue, withMend } from "./explain/find-line.ts";
import type { Pause } from "./explain/repair/search.ts";
import { type Watched, watchFailure } from "./explain/trace/find-clue.ts";
import { gradeTasks, startGrading } from "./grade/grade-package.ts";
import type { Graded } from "./grade/grade-task.ts";
import { readFixtures } from "./intake/read-fixtures.ts";
import type { Work } from "./intake/work.ts";
import { addOwnBoards } from "./own-boards.ts";
import { withExcerpts } from "./present/excerpt.ts";
import { type Finding, type GroupResult, totalsOf } from "./record.ts";
import type { Settings } from "./settings.ts";

/** A student reads about the first ones first, and each search takes a second or two. */
const MOST_SEARCHES = 2;

export interface Staged {
  result: GroupResult;
  /** The same result, with the lines that a search for small mends points to. Marks never change. */
  search: (pause?: Pause) => Promise<GroupResult>;
}

/** A finding that is placed for certain, or is not about the failing call, is left alone. */
function needsLine({
  result: {
    findings: [lead],
  },
  failure,
}: Graded): boolean {
  return Boolean(failure && lead?.case && !lead.isPlaced);
}

function withLead(graded: Graded, lead: Finding): Graded {
  return { ...graded, result: { ...graded.result, findings: graded.result.findings.with(0, lead) } };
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
  const own = readFixtures(work.boards ?? "", settings.merge);
  const all = await gradeTasks(grading, group.tasks, settings, own.cases);
  const graded = tasks.flatMap((task) => all.filter((each) => each.task === task));

  const watched = new Map<Task, Watched>();
  for (const [at, each] of graded.entries()) {
    if (!each.failure || !needsLine(each)) continue;
    const seen = await watchFailure(each.failure, grading.exercise.feedback);
    watched.set(each.task, seen);
    graded[at] = withLead(each, withClue(each.result.findings[0], seen));
  }

  const resultOf = (some: Graded[]): GroupResult => {
    const functions = some
      .map(({ task, result }) => addOwnBoards(result, task, own, group))
      .map((result) => ({ ...result, findings: withExcerpts(result.findings, work) }));
    const { id, title } = group;
    return { id, package: group.package, title, ...totalsOf(functions), functions, notes: work.notes };
  };
  const search: Staged["search"] = async (pause = async () => false) => {
    const searched = [...graded];
    for (const each of graded
      .filter((one) => needsLine(one) && one.result.status === "fail")
      .slice(0, MOST_SEARCHES)) {
      const seen = watched.get(each.task);
      if (each.failure && seen)
        searched[graded.indexOf(each)] = withLead(
          each,
          await withMend(each.result.findings[0], each.failure, seen, pause),
        );
    }
    return resultOf(searched);
  };
  return { result: resultOf(graded), search };
}

export async function gradeGroup(
  host: Host,
  group: Group,
  work: Work,
  settings: Settings,
): Promise<GroupResult> {
  return (await gradeInStages(host, group, work, settings)).result;
}
