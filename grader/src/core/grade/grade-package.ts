// Grades a package's tasks, helpers first, with stand-ins where they are needed.
import { list } from "@class2048/common/words";
import type { Group, Merge, Task } from "@class2048/rules";
import type { Program } from "@class2048/sandbox/core";
import { exerciseOf } from "../exercise-of.ts";
import { withLeadNamed } from "../explain/source/name-habit.ts";
import type { Finding, FunctionResult } from "../record.ts";
import type { Settings } from "../settings.ts";
import type { Case } from "./checks/check.ts";
import type { BrokenSetUp, Exercise } from "./exercise.ts";
import { type Graded, type GradingContext, gradeTask } from "./grade-task.ts";
import { makeRunnable, type Runnable } from "./judge/sandboxes.ts";
import { helpersFirst, helpersOfEach, withStandIns } from "./judge/stand-ins.ts";
import { partOf } from "./score/score.ts";

export interface Grading {
  exercise: Exercise;
  order: Task[];
  helpersOf: (task: Task) => Task[];
  /** The student's own code for a task, and then that with stand-ins for the helpers that have not passed. */
  codeFor: (task: Task, graded: Graded[]) => { code: Runnable; standIns: Task[] }[];
  brokenSetUp?: BrokenSetUp;
}

export async function startGrading(
  program: Program,
  group: Group,
  merge: Merge | undefined,
): Promise<Grading> {
  const exercise = exerciseOf(group);
  const { own, brokenSetUp } = await exercise.prepare(program, merge);
  const helpers = helpersOfEach(program, group.tasks);
  const helpersOf = (task: Task): Task[] => helpers.get(task) ?? [];
  // Several tasks may need the same stand-ins, and compiling takes longer than most checks.
  const compiled = new Map<string, Program>();
  const codeFor: Grading["codeFor"] = (task, graded) => {
    const isMended = brokenSetUp && (brokenSetUp.task !== task || brokenSetUp.isOmission);
    const plain = isMended
      ? { code: brokenSetUp.mended, standIns: [brokenSetUp.task] }
      : { code: own, standIns: [] };
    const wrong = helpersOf(task).filter((helper) =>
      graded.some((each) => each.task === helper && each.result.status !== "pass"),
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
  return { exercise, order: helpersFirst(exercise.order(group), helpers), helpersOf, codeFor, brokenSetUp };
}

function nameOf({ name }: Task): string {
  return name === "constructor" ? "the constructor" : name;
}

export function standInNote(task: Task, standIns: Task[]): Finding {
  const names = list(standIns.map(nameOf));
  return {
    severity: "note",
    kind: "stand-in",
    message: `${task.name} was judged with a right stand-in for ${names}.`,
    hint: `So a mistake in ${names} does not count against it. Your own program needs both.`,
  };
}

function blockedBy(cause: Task, result: FunctionResult): FunctionResult {
  const message = `${result.name} cannot be judged until ${nameOf(cause)} runs to its end.`;
  const hint = `It relies on what ${nameOf(cause)} stores, so work on that first.`;
  return {
    ...result,
    status: "blocked",
    waitingFor: cause.name,
    checks: result.checks.filter((check) => check.passed),
    findings: [{ severity: "note", kind: "blocked", message, hint }],
  };
}

/** A fault that shows only in other tasks fails the one that caused it. */
function withSetUpFault(result: FunctionResult, finding: Finding): FunctionResult {
  const [own] = result.findings;
  const saysMore = own?.severity === "error" && own.mistake === "width fixed at 4";
  return {
    ...result,
    status: result.status === "pass" ? "fail" : result.status,
    score: Math.min(result.score, partOf(result.maxScore, 1 / 2)),
    basis: "a field is not set",
    checks: [...result.checks, { name: "stores what the methods need", passed: false }],
    findings: saysMore ? result.findings : [finding],
  };
}

function withStandInsNamed({ task, result }: Graded, standIns: Task[], broken?: BrokenSetUp): FunctionResult {
  if (broken?.task === task && broken.finding) return withSetUpFault(result, broken.finding);
  if (standIns.length === 0 || result.status === "todo" || result.status === "error") return result;
  if (result.status === "fail" && broken?.isGuessed && broken.task !== task)
    return blockedBy(broken.task, result);
  return {
    ...result,
    standIns: standIns.map(({ name }) => name),
    findings: [...result.findings, standInNote(task, standIns)],
  };
}

export async function gradeTasks(
  grading: Grading,
  tasks: Task[],
  settings: Settings,
  ownBoards: Case[] = [],
): Promise<Graded[]> {
  const { exercise, order, codeFor, brokenSetUp } = grading;
  const all: Graded[] = [];
  const working: Task[] = [];
  for (const task of order.filter((each) => tasks.includes(each))) {
    const choices = codeFor(task, all);
    const context: GradingContext = {
      exercise,
      settings,
      ownBoards,
      working: brokenSetUp?.task === task ? [] : working,
    };
    // A task that passes with its own helpers needs no stand-in, and may rely on what only they do.
    for (const { code, standIns } of choices) {
      const isLast = code === choices.at(-1)?.code;
      const graded = await gradeTask(task, code, context, !isLast);
      if (!graded) continue;
      if (graded.result.status === "pass" && code === choices[0].code) working.push(task);
      graded.result.findings = await withLeadNamed(graded.result.findings, task, code);
      all.push({ ...graded, result: withStandInsNamed(graded, standIns, brokenSetUp) });
      break;
    }
  }
  return all;
}
