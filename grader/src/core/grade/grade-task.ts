import { STANDARD_SIZE, type Task } from "@class2048/rules";
import { type Explanation, explainCall, explainRuns } from "../explain/explain.ts";
import type { Explainer } from "../explain/explainer.ts";
import type { Failure } from "../explain/failure.ts";
import { reviewOwnBoards } from "../own-boards.ts";
import { hiddenFinding, loadFinding, outOfBoundsNote } from "../present/findings.ts";
import type { Finding, FunctionResult } from "../record.ts";
import type { Settings } from "../settings.ts";
import type { Case, Check } from "./checks/check.ts";
import { checksFor, fixtureChecks } from "./checks/checks-for.ts";
import type { Exercise } from "./exercise.ts";
import type { JudgedCall } from "./judge/judge.ts";
import type { Probe } from "./judge/probe.ts";
import { type CheckRun, isMet, runCheck } from "./judge/run-check.ts";
import type { Runnable } from "./judge/sandboxes.ts";
import { earnedBy } from "./score/partial-marks.ts";
import { scoreRuns, ungraded } from "./score/score.ts";

const EXAMPLES_WATCHED = 6;
const MOST_NOTES = 2;

/** What grading one task needs to know about the rest of its package. */
export interface GradingContext {
  settings: Settings;
  ownBoards: Case[];
  /** The tasks that have passed so far, with their own helpers. */
  working: Task[];
  exercise: Exercise;
}

export interface Graded {
  task: Task;
  result: FunctionResult;
  /** If its first finding is about a call. */
  failure?: Failure;
}

/** Watching is slow, so it is done only on the first examples and on the last two plain boards. */
function harmlessAccesses({ probe, feedback }: Explainer, runs: CheckRun[]): Finding[] {
  const lastPlain = runs.findLast((run) => !run.judgedCalls.at(-1)?.given.setUp?.earlier) ?? runs[0];
  const chosen = [...runs[0].judgedCalls.slice(0, EXAMPLES_WATCHED), ...lastPlain.judgedCalls.slice(-2)];
  const watched = probe.run(
    chosen.map((judged) => judged.given),
    "bounds",
  );
  const notes = watched.flatMap((judged) =>
    (judged.outcome.outOfBounds ?? []).map((access) => outOfBoundsNote(judged, access, feedback.wording)),
  );
  const isFirstOfItsLine = (note: Finding): boolean =>
    note === notes.find((other) => other.location?.line === note.location?.line);
  return notes.filter(isFirstOfItsLine).slice(0, MOST_NOTES);
}

/** A stretch check may chance on a rare wrong answer on 4×4, which counts like any other. */
function runStretch(probe: Probe, check: Check): CheckRun {
  const run = runCheck(probe, check);
  const isWrong = ({ given, fault }: JudgedCall): boolean =>
    given.grid.length === STANDARD_SIZE && fault !== "slow";
  return run.failures.some(isWrong) ? { ...run, check: { name: "is right on every call", cases: [] } } : run;
}

async function tryStretch(
  explainer: Explainer,
  checks: Check[],
): Promise<Explanation & { runs: CheckRun[] }> {
  const runs = checks.map((check) => runStretch(explainer.probe, check));
  const further = {
    ...explainer,
    judgedCalls: [...explainer.judgedCalls, ...runs.flatMap((run) => run.judgedCalls)],
  };
  const required = runs.filter((run) => !run.check.badge);
  if (required.length > 0) return { runs, ...(await explainRuns(further, required)) };
  const { findings, lead } = await explainRuns(further, runs);
  return { runs, lead, findings: findings.map((finding) => ({ ...finding, severity: "warning" })) };
}

/** With `onlyIfRight`, it gives nothing as soon as a check fails. */
export async function gradeTask(
  task: Task,
  code: Runnable,
  context: GradingContext,
  onlyIfRight: boolean,
): Promise<Graded | undefined> {
  const { settings, working, exercise } = context;
  const probe = await code.fresh();
  if (probe.loadCrash) {
    const status = probe.loadCrash.kind === "missing" ? "todo" : "error";
    return { task, result: ungraded(task, settings, status, [loadFinding(probe.loadCrash)]) };
  }
  const checks = checksFor(exercise.checks, task, settings.seed, settings.fixtures, working);

  const runs: CheckRun[] = [];
  for (const check of checks.filter((each) => !each.badge)) {
    const run = runCheck(probe, check);
    if (onlyIfRight && (!run.passed || run.failures.length > 0)) return undefined;
    runs.push(run);
  }
  const wasStopped = !probe.isAlive();
  const failures = runs.flatMap((run) => run.failures);
  const explainer: Explainer = {
    probe,
    freshProbe: code.fresh,
    judgedCalls: runs.flatMap((run) => run.judgedCalls),
    feedback: exercise.feedback,
  };
  const unwritten = failures.find((judged) => judged.fault === "todo" || judged.fault === "missing");
  if (unwritten) {
    return {
      task,
      result: ungraded(task, settings, "todo", [explainCall(explainer, unwritten)]),
    };
  }

  let { findings, lead } = await explainRuns(explainer, runs);
  if (findings.length === 0) {
    const notes = harmlessAccesses(explainer, runs);
    const stretch = await tryStretch(
      explainer,
      checks.filter((check) => check.badge),
    );
    runs.push(...stretch.runs);
    findings = [...stretch.findings, ...notes];
    lead = stretch.lead;
  }
  const failure = lead && { task, code, lead, runs: [...runs] };

  // Hidden boards get an engine of their own, so that no code can carry them into a print.
  for (const check of fixtureChecks(
    exercise.checks,
    task,
    "gets the hidden boards right",
    settings.hiddenFixtures,
  )) {
    const run = runCheck(wasStopped ? probe : await code.apart(), check);
    runs.push(run);
    const severity = check.badge ? "warning" : "error";
    if (run.failures.length > 0)
      findings.push({ ...hiddenFinding(task.name, run.failures.length), severity });
  }
  findings.push(...reviewOwnBoards(task, context.ownBoards, explainer));
  const isRight = runs.every((run) => run.check.badge || isMet(run, runs));
  if (onlyIfRight && !isRight) return undefined;
  const earned = isRight ? undefined : earnedBy(task, runs, await code.fresh(), exercise.checks);
  return { task, result: scoreRuns(task, settings, runs, findings, earned), failure };
}
