import { RULES, type Task } from "@class2048/rules";
import { openSandbox, type Program } from "@class2048/sandbox";
import type { Case } from "./checks/check.ts";
import { checksFor, fixtureChecks } from "./checks/checks-for.ts";
import { type Explainer, explainRuns, explainSample } from "./explain.ts";
import { hiddenFinding, loadFinding, strayNote } from "./findings.ts";
import { isUnchanged } from "./hints/general-hints.ts";
import type { Sample } from "./judge.ts";
import { reviewOwnBoards } from "./own-boards.ts";
import { makeProbe, type Probe } from "./probe.ts";
import type { Badge, Finding, FunctionResult } from "./record.ts";
import { type CheckRun, runCheck } from "./run-check.ts";
import type { Settings } from "./settings.ts";

/** What grading one task needs to know about the rest of its package. */
export interface Surroundings {
  program: Program;
  settings: Settings;
  ownBoards: Case[];
  /** The tasks that have passed so far. */
  working: Task[];
  muted: string[];
}

export interface Graded {
  task: Task;
  result: FunctionResult;
  /** The call behind the first finding. */
  lead?: Sample;
  failures: Sample[];
}

export function emptyResult(task: Task, settings: Settings): FunctionResult {
  const { points = task.points, optional } = settings.terms[task.id] ?? {};
  const maxScore = optional ? 0 : points;
  return {
    name: task.name,
    part: task.part,
    status: "pass",
    score: 0,
    maxScore,
    optional,
    boardsChecked: 0,
    checks: [],
    badges: [],
    findings: [],
  };
}

/** Some checks ask a function to hold back, and doing nothing would pass those. */
function ignoresItsBoard(task: Task, samples: Sample[]): boolean {
  const ran = samples.filter((sample) => !sample.outcome.crash);
  if (RULES[task.id].family === "question")
    return ran.every((sample) => sample.outcome.returned === ran[0].outcome.returned);
  return (
    ran.every(isUnchanged) ||
    ran.every((sample) => String(sample.outcome.grid) === String(ran[0].outcome.grid))
  );
}

function harmlessStrays(probe: Probe, runs: CheckRun[]): Finding[] {
  const fromEachCheck = runs.flatMap(({ samples }) => samples.slice(-1));
  const watched = probe.run(
    [...fromEachCheck, ...runs[0].samples.slice(0, 6)].map((sample) => sample.given),
    "bounds",
  );
  const notes = watched.flatMap((sample) =>
    (sample.outcome.strays ?? []).map((stray) => strayNote(sample, stray)),
  );
  return [...new Map(notes.toReversed().map((note) => [note.location?.line, note])).values()]
    .slice(-2)
    .toReversed();
}

function asWarning(finding: Finding): Finding {
  return { ...finding, severity: "warning" };
}

export async function gradeTask(task: Task, around: Surroundings): Promise<Graded> {
  const { program, settings, working, muted } = around;
  const result = emptyResult(task, settings);
  const sandbox = await openSandbox(program, { rationed: true });
  if (sandbox.loadCrash) {
    const status = sandbox.loadCrash.kind === "missing" ? "todo" : "error";
    return { task, result: { ...result, status, findings: [loadFinding(sandbox.loadCrash)] }, failures: [] };
  }
  const probe = makeProbe(sandbox, muted);
  const freshProbe = async (): Promise<Probe> =>
    makeProbe(await openSandbox(program, { rationed: true }), muted);
  const checks = checksFor(task, settings.seed, settings.fixtures, working);

  const runs = checks.filter((check) => !check.badge).map((check) => runCheck(probe, check));
  const samples = runs.flatMap((run) => run.samples);
  const failures = runs.flatMap((run) => run.failures);
  const explainer: Explainer = { probe, freshProbe, samples, from: settings.from };
  const unwritten = failures.find((sample) => sample.fault === "todo" || sample.fault === "missing");
  if (unwritten) {
    return {
      task,
      result: { ...result, status: "todo", findings: [explainSample(explainer, unwritten)] },
      lead: unwritten,
      failures,
    };
  }
  const { findings, lead } = await explainRuns(explainer, runs);

  if (findings.length === 0) {
    const notes = harmlessStrays(probe, runs);
    const stretchRuns = checks.filter((check) => check.badge).map((check) => runCheck(probe, check));
    samples.push(...stretchRuns.flatMap((run) => run.samples));
    findings.push(...(await explainRuns(explainer, stretchRuns)).findings.map(asWarning), ...notes);
    const badges = new Set(stretchRuns.map((run) => run.check.badge as Badge));
    result.badges = [...badges].filter((badge) =>
      stretchRuns.every((run) => run.check.badge !== badge || run.passed),
    );
  }
  const own = reviewOwnBoards(task, around.ownBoards, explainer);

  // Hidden boards get an engine of their own, so that no code can carry them into a print.
  for (const check of fixtureChecks(task, "gets the hidden boards right", settings.hiddenFixtures)) {
    const run = runCheck(probe.isAlive() ? await freshProbe() : probe, check);
    result.boardsChecked += run.samples.length;
    if (!check.badge) runs.push(run);
    else if (!run.passed) result.badges = result.badges.filter((badge) => badge !== check.badge);
    if (!run.passed)
      findings.push({
        ...hiddenFinding(task.name, run.failures.length),
        severity: check.badge ? "warning" : "error",
      });
  }

  const passed = runs.filter((run) => run.passed).length;
  const isRight = passed === runs.length;
  const share = isRight || !ignoresItsBoard(task, samples) ? passed / runs.length : 0;
  result.status = isRight ? "pass" : "fail";
  result.score = isRight ? result.maxScore : Math.floor(result.maxScore * share * 10) / 10;
  result.boardsChecked += samples.length;
  result.checks = runs.map((run) => ({ name: run.check.name, passed: run.passed }));
  result.findings = [...findings, ...own];
  return { task, result, lead, failures };
}
