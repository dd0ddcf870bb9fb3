import { groupOf, RULES } from "@class2048/rules";
import type { Program } from "@class2048/sandbox/core";
import { exerciseOf } from "./exercise-of.ts";
import { explainLeftoverState } from "./explain/boards/leftover-state.ts";
import { explainCall, traced } from "./explain/explain.ts";
import type { Explainer } from "./explain/explainer.ts";
import { withHabitNamed } from "./explain/source/name-habit.ts";
import type { Case } from "./grade/checks/check.ts";
import { checksFor } from "./grade/checks/checks-for.ts";
import { gradeTasks, standInNote, startGrading } from "./grade/grade-package.ts";
import { drawMany } from "./grade/judge/draws.ts";
import type { JudgedCall } from "./grade/judge/judge.ts";
import { runCheck } from "./grade/judge/run-check.ts";
import type { Runnable } from "./grade/judge/sandboxes.ts";
import { withExcerpts } from "./present/excerpt.ts";
import { boardsOf, loadFinding, outOfBoundsNote, skewFinding } from "./present/findings.ts";
import type { Finding } from "./record.ts";
import type { Settings } from "./settings.ts";

/** What came of one call on a board of the student's own. */
export type Tried = { note?: string } & (
  | { isRight: false; prints: string[]; finding: Finding }
  | {
      isRight: true;
      prints: string[];
      boards: ReturnType<typeof boardsOf>;
      facts: string[];
      remarks: Finding[];
    }
);

function checksOf({ task }: Case): ReturnType<typeof checksFor> {
  return checksFor(exerciseOf(groupOf(task.id)).checks, task, 1);
}

/** A hint has to hold on further boards, so the sweeps are run for it. */
async function explain(explainer: Explainer, failure: JudgedCall): Promise<Finding> {
  const checks = failure.outcome.crash ? [] : checksOf(failure.given);
  const judgedCalls = checks.flatMap((check) => runCheck(explainer.probe, check).judgedCalls);
  const ofState = await explainLeftoverState(explainer, failure);
  return ofState?.finding ?? explainCall({ ...explainer, judgedCalls }, failure);
}

/** One good draw says little about a random function. */
async function problemInManyDraws(explainer: Explainer, given: Case): Promise<Finding | undefined> {
  const { probe, feedback } = explainer;
  if (RULES[given.task.id].family !== "random" || given.setUp?.unlucky) return undefined;
  for (const demand of new Set(checksOf(given).flatMap((check) => check.draws?.demand ?? []))) {
    const { judgedCalls, skew } = drawMany(probe, given, demand);
    const failure = judgedCalls.find((judged) => judged.fault);
    if (failure) return explain(explainer, traced(probe, failure));
    if (skew)
      return {
        ...skewFinding(skew, feedback.wording),
        severity: demand === "even spread" ? "warning" : "error",
      };
  }
  return undefined;
}

async function tryOn(code: Runnable, given: Case): Promise<Tried> {
  const { feedback } = exerciseOf(groupOf(given.task.id));
  const probe = await code.fresh();
  const { loadCrash, loadPrints } = probe;
  if (loadCrash) return { isRight: false, prints: loadPrints, finding: loadFinding(loadCrash) };

  const [judged] = probe.run([given], "trace");
  const explainer: Explainer = { probe, freshProbe: code.fresh, judgedCalls: [], feedback };
  const problem = await (judged.fault ? explain(explainer, judged) : problemInManyDraws(explainer, given));
  const { prints, outOfBounds = [], returned, numbers } = judged.outcome;
  if (problem?.severity === "error")
    return { isRight: false, prints: loadPrints, finding: { ...problem, prints: problem.prints ?? prints } };
  return {
    isRight: true,
    prints: [...loadPrints, ...(prints ?? [])],
    boards: boardsOf(judged),
    facts: [
      ...(judged.answer.returns === undefined
        ? []
        : [`${feedback.wording.describeCall(given)} returned ${returned}.`]),
      ...(numbers ? [`The score is ${numbers[1]}.`] : []),
    ],
    remarks: [
      ...(problem ? [problem] : []),
      ...outOfBounds.slice(0, 1).map((access) => outOfBoundsNote(judged, access, feedback.wording)),
    ],
  };
}

/** As in grading, a call that goes wrong is made again with stand-ins for the helpers that are not right. */
export async function tryWithCode(
  program: Program,
  given: Case,
  settings: Settings,
): Promise<{ tried: Tried; code: Runnable }> {
  const { task } = given;
  const grading = await startGrading(program, groupOf(task.id), settings.merge);
  let [{ code, standIns }] = grading.codeFor(task, []);
  let tried = await tryOn(code, given);
  if (!tried.isRight) {
    const earlier = grading.order.slice(0, grading.order.indexOf(task));
    const helpers = await gradeTasks(
      grading,
      grading.helpersOf(task).filter((each) => earlier.includes(each)),
      settings,
    );
    const [, withStandIns] = grading.codeFor(task, helpers);
    if (withStandIns) {
      ({ code, standIns } = withStandIns);
      tried = await tryOn(code, given);
    }
  }
  if (tried.isRight) tried.remarks = withExcerpts(tried.remarks, program.sources);
  else [tried.finding] = withExcerpts([await withHabitNamed(tried.finding, task, code)], program.sources);
  const note = standIns.length > 0 ? standInNote(task, standIns).message : undefined;
  return { tried: { ...tried, note }, code };
}

export async function tryCase(program: Program, given: Case, settings: Settings): Promise<Tried> {
  return (await tryWithCode(program, given, settings)).tried;
}
