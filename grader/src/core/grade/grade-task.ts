// Runs one function's checks, and gives its status and points.
import { emptyGrid } from "@class2048/grid";
import { rubricOf, STANDARD_SIZE, type Task } from "@class2048/rules";
import type { Mark } from "../record.ts";
import type { Settings } from "../settings.ts";
import { type Check, makeCase } from "./checks/check.ts";
import { type CheckPlan, checksFor, fixtureChecks } from "./checks/checks-for.ts";
import type { JudgedCall } from "./judge/judge.ts";
import type { Probe } from "./judge/probe.ts";
import { type CheckRun, isClean, runCheck } from "./judge/run-check.ts";
import type { Runnable } from "./judge/sandboxes.ts";
import type { UnsetField } from "./lab/constructor-stand-in.ts";
import { type Lost, lostLines } from "./score/rubric.ts";
import { markOf } from "./score/score.ts";

/** All that grading decides about a function. Nothing that comes later can change its mark. */
export interface Verdict {
  task: Task;
  mark: Mark;
  /** The code as it was judged, with any stand-ins. */
  code: Runnable;
  /** The checks on boards that students may see. */
  runs: CheckRun[];
  /** The lines of the rubric that it has not met, in their order. */
  lost: Lost[];
  /** How many hidden boards failed. The boards themselves are left out, so that nothing later can show one. */
  hidden: { failures: number; isStretch: boolean }[];
  /** The call that showed that the file does not load, or that the function is not written. */
  stoppedBy?: JudgedCall;
  unsetField?: UnsetField;
}

/** What grading one task needs to know about the rest of its package. */
export interface GradingContext {
  settings: Settings;
  plan: CheckPlan;
  /** The tasks that have passed so far, with their own helpers. */
  working: Task[];
}

/** A stretch check may chance on a rare wrong answer on 4×4, which counts like any other. */
function runStretch(probe: Probe, check: Check): CheckRun {
  const run = runCheck(probe, check);
  const isWrong = ({ given, fault }: JudgedCall): boolean =>
    given.grid.length === STANDARD_SIZE && fault !== "slow";
  return run.failures.some(isWrong) ? { ...run, check: { name: "is right on every call", cases: [] } } : run;
}

/** With `onlyIfRight`, it gives nothing as soon as a check fails. */
export async function gradeTask(
  task: Task,
  code: Runnable,
  { settings, plan, working }: GradingContext,
  onlyIfRight: boolean,
): Promise<Verdict | undefined> {
  const rubric = rubricOf(task, settings.merge);
  const stopped = (status: Mark["status"], stoppedBy: JudgedCall): Verdict => {
    const lost = rubric.map((line): Lost => ({ line, failures: [], reason: "not run" }));
    return { task, code, mark: markOf(task, settings, status, lost), runs: [], lost, hidden: [], stoppedBy };
  };
  const probe = await code.fresh();
  if (probe.loadCrash)
    return stopped(
      probe.loadCrash.kind === "missing" ? "todo" : "error",
      probe.run([makeCase(task, emptyGrid())])[0],
    );

  const checks = checksFor(plan, task, settings.seed, settings.fixtures, working);
  const runs: CheckRun[] = [];
  for (const check of checks.filter(({ badge }) => !badge)) {
    const run = runCheck(probe, check);
    if (onlyIfRight && !isClean(run)) return undefined;
    const unwritten = run.failures.find(({ fault }) => fault === "todo" || fault === "missing");
    if (unwritten) return stopped("todo", unwritten);
    runs.push(run);
  }
  const wasStopped = !probe.isAlive();
  if (runs.every(isClean))
    runs.push(...checks.filter(({ badge }) => badge).map((each) => runStretch(probe, each)));

  // Hidden boards get an engine of their own, so that no code can carry them into a print.
  const hiddenRuns: CheckRun[] = [];
  for (const check of fixtureChecks(plan, task, "gets the hidden boards right", settings.hiddenFixtures))
    hiddenRuns.push(runCheck(wasStopped ? probe : await code.apart(), check));

  const all = [...runs, ...hiddenRuns];
  const isRight = all.every((run) => run.check.badge || isClean(run));
  if (onlyIfRight && !isRight) return undefined;
  const hidden = hiddenRuns
    .map(({ failures, check }) => ({ failures: failures.length, isStretch: check.badge !== undefined }))
    .filter(({ failures }) => failures > 0);
  const boardsChecked = all.reduce((sum, run) => sum + run.judgedCalls.length, 0);
  if (isRight) {
    const tried = [...new Set(all.flatMap(({ check }) => check.badge ?? []))];
    const badges = tried.filter((badge) => all.every((run) => run.check.badge !== badge || isClean(run)));
    return {
      task,
      code,
      mark: { ...markOf(task, settings, "pass", []), boardsChecked, badges },
      runs,
      lost: [],
      hidden,
    };
  }

  const required = runs.filter(({ check }) => !check.badge);
  const { lost, calls } = required.every(isClean)
    ? {
        lost: [{ line: rubric[rubric.length - 1], failures: [], reason: "hidden board" } satisfies Lost],
        calls: [],
      }
    : await lostLines(task, rubric, code, required);
  // Hints may rest on these calls too.
  runs.push({ check: { name: "marking", cases: [] }, judgedCalls: calls, failures: [] });
  return { task, code, mark: { ...markOf(task, settings, "fail", lost), boardsChecked }, runs, lost, hidden };
}
