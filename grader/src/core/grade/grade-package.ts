// Grades a package's tasks, helpers first, with stand-ins where they are needed.
import { type Group, type Merge, rubricOf, type Task } from "@class2048/rules";
import { compileProgram, type Host, type Program, type Sources } from "@class2048/sandbox/core";
import type { Mark } from "../record.ts";
import type { Settings } from "../settings.ts";
import type { CheckPlan } from "./checks/checks-for.ts";
import { exerciseOf } from "./exercise.ts";
import { gradeTask, type Verdict } from "./grade-task.ts";
import { makeRunnable, type Runnable } from "./judge/sandboxes.ts";
import { helpersFirst, helpersOfEach, withStandIns } from "./judge/stand-ins.ts";
import type { BrokenSetUp } from "./lab/constructor-stand-in.ts";
import type { Lost } from "./score/rubric.ts";
import { markOf } from "./score/score.ts";

export interface Grading {
  plan: CheckPlan;
  order: Task[];
  helpersOf: (task: Task) => Task[];
  /** The student's own code for a task, and then that with stand-ins for the helpers that have not passed. */
  codeFor: (task: Task, verdicts: Pick<Verdict, "task" | "mark">[]) => { code: Runnable; standIns: Task[] }[];
  brokenSetUp?: BrokenSetUp;
}

export async function startGrading(
  program: Program,
  group: Group,
  merge: Merge | undefined,
): Promise<Grading> {
  const exercise = exerciseOf(group);
  const { own, brokenSetUp } = await exercise.prepare(program, merge);
  const helpers = helpersOfEach(own.program, group.tasks);
  const helpersOf = (task: Task): Task[] => helpers.get(task) ?? [];
  // Several tasks may need the same stand-ins, and compiling takes longer than most checks.
  const compiled = new Map<string, Program>();
  const codeFor: Grading["codeFor"] = (task, verdicts) => {
    const isMended = brokenSetUp && (brokenSetUp.task !== task || brokenSetUp.isOmission);
    const plain = isMended
      ? { code: brokenSetUp.mended, standIns: [brokenSetUp.task] }
      : { code: own, standIns: [] };
    // A helper that calls the task back gets no stand-in, or two functions could pass on each other's work.
    const wrong = helpersOf(task).filter(
      (helper) =>
        !helpersOf(helper).includes(task) &&
        verdicts.some((each) => each.task === helper && each.mark.status !== "pass"),
    );
    if (wrong.length === 0) return [plain];
    const key = JSON.stringify([plain.standIns, wrong].map((tasks) => tasks.map(({ id }) => id)));
    const edited = compiled.get(key) ?? withStandIns(plain.code.program, wrong);
    compiled.set(key, edited);
    return [
      plain,
      { code: makeRunnable(edited, plain.code.caller), standIns: [...plain.standIns, ...wrong] },
    ];
  };
  return {
    plan: exercise.checks,
    order: helpersFirst(exercise.order, helpers),
    helpersOf,
    codeFor,
    brokenSetUp,
  };
}

/** Takes into account that a constructor's fault may show only in the methods. */
function withSetUp(verdict: Verdict, standIns: Task[], settings: Settings, broken?: BrokenSetUp): Verdict {
  const { task, mark } = verdict;
  if (broken?.task === task && broken.unsetField && !verdict.stoppedBy) {
    const lost = rubricOf(task).flatMap((line): Lost[] =>
      line.test === "stores"
        ? [{ line, failures: [], reason: "unset field" }]
        : verdict.lost.filter((each) => each.line.test === line.test),
    );
    const failed = { ...markOf(task, settings, "fail", lost), boardsChecked: mark.boardsChecked };
    return { ...verdict, unsetField: broken.unsetField, lost, mark: failed };
  }
  if (standIns.length === 0 || verdict.stoppedBy) return verdict;
  if (mark.status === "fail" && broken?.isGuessed && broken.task !== task)
    return { ...verdict, mark: { ...mark, status: "blocked", waitingFor: broken.task.name } };
  return { ...verdict, mark: { ...mark, standIns: standIns.map(({ name }) => name) } };
}

export async function gradeTasks(grading: Grading, tasks: Task[], settings: Settings): Promise<Verdict[]> {
  const { plan, order, codeFor, brokenSetUp } = grading;
  const verdicts: Verdict[] = [];
  const working: Task[] = [];
  for (const task of order.filter((each) => tasks.includes(each))) {
    const choices = codeFor(task, verdicts);
    const context = { plan, settings, working: brokenSetUp?.task === task ? [] : working };
    // A task that passes with its own helpers needs no stand-in, and may rely on what only they do.
    for (const { code, standIns } of choices) {
      const verdict = await gradeTask(task, code, context, code !== choices.at(-1)?.code);
      if (!verdict) continue;
      if (verdict.mark.status === "pass" && code === choices[0].code) working.push(task);
      verdicts.push(withSetUp(verdict, standIns, settings, brokenSetUp));
      break;
    }
  }
  return verdicts;
}

/** The marks alone, with nothing explained. */
export async function markGroup(
  host: Host,
  group: Group,
  sources: Sources,
  settings: Settings,
): Promise<Mark[]> {
  const grading = await startGrading(await compileProgram(sources, host), group, settings.merge);
  const verdicts = await gradeTasks(grading, group.tasks, settings);
  return group.tasks.flatMap((task) => verdicts.filter((each) => each.task === task)).map(({ mark }) => mark);
}
