// One call on a board of the student's choice. A failure goes through the same stages as in grading.
import { type Group, groupOf, RULES, type Task } from "@class2048/rules";
import type { Program } from "@class2048/sandbox/core";
import { type Explanation, explainCall, lookCloser, withRepairs } from "./explain/explain.ts";
import { describeCall } from "./explain/words.ts";
import type { Case } from "./grade/checks/check.ts";
import { checksFor } from "./grade/checks/checks-for.ts";
import { type Grading, gradeTasks, startGrading } from "./grade/grade-package.ts";
import type { Verdict } from "./grade/grade-task.ts";
import { drawMany, type Skew } from "./grade/judge/draws.ts";
import type { JudgedCall } from "./grade/judge/judge.ts";
import type { Probe } from "./grade/judge/probe.ts";
import type { Runnable } from "./grade/judge/sandboxes.ts";
import { withExcerpts } from "./present/excerpt.ts";
import { boardsOf, findingOf, outOfBoundsNote, standInNote } from "./present/findings.ts";
import type { Boards, Finding } from "./record.ts";
import type { Settings } from "./settings.ts";

export type Tried = { note?: string; prints: string[] } & (
  | { isRight: false; finding: Finding }
  | { isRight: true; boards: Boards; facts: string[]; remarks: Finding[] }
);

type Choice = ReturnType<Grading["codeFor"]>[number];

interface Called {
  code: Runnable;
  standIns: string[];
  probe: Probe;
  judged: JudgedCall;
  /** That call if it went wrong, or for a random function a further one that did. */
  failure?: JudgedCall;
  skew?: Skew;
}

async function call({ plan }: Grading, { code, standIns }: Choice, given: Case): Promise<Called> {
  const probe = await code.fresh();
  const [judged] = probe.run([given], "trace");
  const called = { code, probe, judged, standIns: standIns.map(({ name }) => name) };
  if (judged.fault) return { ...called, failure: judged };
  if (RULES[given.task.id].family !== "random" || given.setUp?.unlucky) return called;
  // One good draw says little about a random function.
  for (const demand of new Set(checksFor(plan, given.task, 1).flatMap(({ draws }) => draws?.demand ?? []))) {
    const { judgedCalls, skew } = drawMany(probe, given, demand);
    const failure = skew ? judged : judgedCalls.find(({ fault }) => fault);
    if (failure) return { ...called, failure, skew };
  }
  return called;
}

function triedOf({ code, probe, judged, standIns }: Called, explanation?: Explanation): Tried {
  const { given, answer, outcome } = judged;
  const { prints = [], outOfBounds = [], returned, numbers } = outcome;
  const note = standIns.length > 0 ? standInNote(given.task.name, standIns).message : undefined;
  const isError = explanation && explanation.evidence.skew?.demand !== "even spread";
  const explained = explanation ? [findingOf(explanation, isError ? "error" : "warning")] : [];
  const notes = outOfBounds.slice(0, 1).map((access) => outOfBoundsNote(given, access));
  const findings = withExcerpts([...explained, ...notes], { sources: code.program.sources });
  if (isError) {
    const finding = { ...findings[0], prints: findings[0].prints ?? prints };
    return { isRight: false, note, prints: probe.loadPrints, finding };
  }
  return {
    isRight: true,
    note,
    prints: [...probe.loadPrints, ...prints],
    boards: boardsOf(judged),
    facts: [
      ...(answer.returns === undefined ? [] : [`${describeCall(given)} returned ${returned}.`]),
      ...(numbers ? [`The score is ${numbers[1]}.`] : []),
    ],
    remarks: findings,
  };
}

/** Also gives the code that was run. With `searches`, a failure gets the search for a repair too. */
type TryOne = (given: Case, searches: boolean) => Promise<{ tried: Tried; code: Runnable }>;

/** For many calls on one package, whose functions are then graded at most once each. */
export async function startTrying(program: Program, group: Group, settings: Settings): Promise<TryOne> {
  const grading = await startGrading(program, group, settings.merge);
  const graded = new Map<Task, Verdict[]>();
  return async (given, searches) => {
    const { task } = given;
    const [own] = grading.codeFor(task, []);
    let called = await call(grading, own, given);
    if (!called.failure) return { tried: triedOf(called), code: own.code };

    // A hint has to hold on further boards, and a helper that is not right gets a stand-in, as in grading.
    const verdicts =
      graded.get(task) ?? (await gradeTasks(grading, [...grading.helpersOf(task), task], settings));
    graded.set(task, verdicts);
    const at = verdicts.findIndex((each) => each.task === task);
    const [, helped] = grading.codeFor(task, verdicts.slice(0, at));
    if (helped) called = await call(grading, helped, given);
    const { code, failure, skew } = called;
    const verdict = { ...verdicts[at], code };
    let explanation = failure && (await explainCall(verdict, await code.fresh(), failure, skew));
    if (explanation && skew?.demand !== "even spread")
      explanation = await lookCloser(verdict, explanation, true);
    if (explanation && searches) [explanation] = await withRepairs([explanation], async () => false);
    return { tried: triedOf(called, explanation), code };
  };
}

export async function tryCase(
  program: Program,
  given: Case,
  settings: Settings,
  searches: boolean,
): ReturnType<TryOne> {
  return (await startTrying(program, groupOf(given.task.id), settings))(given, searches);
}
