// What a function that is not right earns. docs/reference.md states the rule for students.
import type { Grid } from "@class2048/grid";
import {
  allowsGrid,
  allowsLine,
  type Direction,
  isSideways,
  RULES,
  sameGrid,
  sameLine,
  type Task,
  toLines,
} from "@class2048/rules";
import { gridOf } from "../checks/boards.ts";
import { makeCase } from "../checks/check.ts";
import type { CheckPlan } from "../checks/checks-for.ts";
import { hasUnexcusedFault, isUnchanged, type JudgedCall } from "../judge/judge.ts";
import { type Probe, runPastCrashes } from "../judge/probe.ts";
import { type CheckRun, isMet } from "../judge/run-check.ts";
import { markingBoards } from "./marking-boards.ts";

const QUARTER = 1 / 4;

export interface Earned {
  /** Of the function's points, from 0 to 1. */
  share: number;
  /** Where that comes from, in a few words. */
  basis: string;
}

function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / Math.max(1, values.length);
}

function percent(share: number): string {
  return `${Math.floor(share * 100 + 1e-9)}%`;
}

/** Right work counts half where the call also crashed, broke the grid, or got something else wrong. */
function creditFor({ fault }: JudgedCall): number {
  return fault === undefined || fault === "wrong-result" ? 1 : 1 / 2;
}

function byLines(judgedCalls: JudgedCall[], toward: Direction): Earned {
  const [mended, spoiled]: number[][] = [[], []];
  for (const judged of judgedCalls) {
    const { given, answer, outcome } = judged;
    const left = outcome.grid.length > 0 ? outcome.grid : given.grid;
    const square: Grid = gridOf(given.grid.length, (row, col) => left[row]?.[col] as number);
    const [before, wanted, got] = [given.grid, answer.grid, square].map((grid) => toLines(grid, toward));
    wanted.forEach((line, at) => {
      const isRight = allowsLine(answer, line, got[at]);
      if (sameLine(before[at], line)) spoiled.push(isRight ? 0 : 1);
      else mended.push(isRight ? creditFor(judged) : 0);
    });
  }
  const less = mean(spoiled) > 0 ? `, ${percent(mean(spoiled))} spoiled` : "";
  const basis = `${percent(mean(mended))} of ${isSideways(toward) ? "rows" : "columns"} right${less}`;
  return { share: mean(mended) - mean(spoiled), basis };
}

/** Each right answer weighs the same, and what guessing would get is taken off. */
function byAnswers(judgedCalls: JudgedCall[]): Earned {
  const answers = [...new Set(judgedCalls.map(({ answer }) => answer.returns))];
  const credit = (judged: JudgedCall): number =>
    judged.outcome.returned === judged.answer.returns ? creditFor(judged) : 0;
  const right = mean(
    answers.map((each) => mean(judgedCalls.filter(({ answer }) => answer.returns === each).map(credit))),
  );
  const byChance = 1 / answers.length;
  return {
    share: (right - byChance) / (1 - byChance),
    basis: `${percent(right)} of answers right`,
  };
}

function shareOfCheck(run: CheckRun, runs: CheckRun[]): number {
  const { check, judgedCalls, skew } = run;
  if (isMet(run, runs)) return 1;
  if (skew || check.worth === "half" || check.counts) return 0;
  // A crash ends a check, and the boards after it earn nothing.
  const right = judgedCalls.filter((judged) => !hasUnexcusedFault(judged, check.excuses));
  return right.length / Math.max(judgedCalls.length, check.cases.length);
}

function byChecks(runs: CheckRun[]): Earned {
  const sharesOf = (worth: string | undefined): number[] =>
    runs.filter((run) => run.check.worth === worth).map((run) => shareOfCheck(run, runs));
  const share = mean([...sharesOf("half"), mean(sharesOf(undefined))]);
  const basis = `${runs.filter((run) => isMet(run, runs)).length} of ${runs.length} checks`;

  // Several checks ask a function to hold back, and junk would pass those.
  const withWork = runs
    .flatMap((run) => run.judgedCalls)
    .filter(({ given, answer }) => answer.newTiles?.count || !sameGrid(given.grid, answer.grid));
  const done = mean(
    withWork.map(({ answer, outcome }) =>
      Number(!outcome.crash && !outcome.flaw && allowsGrid(answer, outcome.grid)),
    ),
  );
  if (done < QUARTER) return { share: Math.min(share, done), basis: `does its job on ${percent(done)}` };
  const isFixed = runs.some(
    ({ skew }) =>
      skew?.demand === "every cell" && skew.counts.flat().every((hits) => hits % skew.draws === 0),
  );
  return isFixed ? { share: Math.min(share, QUARTER), basis: "not random" } : { share, basis };
}

function ignoresItsBoard(task: Task, judgedCalls: JudgedCall[]): boolean {
  const ran = judgedCalls.filter(({ outcome }) => outcome.grid.length > 0);
  const isQuestion = RULES[task.id].family === "question";
  const answerOf = ({ outcome }: JudgedCall): string => String(isQuestion ? outcome.returned : outcome.grid);
  return (
    ran.every((judged) => answerOf(judged) === answerOf(ran[0])) || (!isQuestion && ran.every(isUnchanged))
  );
}

/** `probe` runs the marking boards. */
export function earnedBy(
  task: Task,
  allRuns: CheckRun[],
  probe: Probe,
  { everyWidthCounts }: CheckPlan,
): Earned {
  const { family, toward } = RULES[task.id];
  const runs = allRuns.filter((run) => !run.check.badge);
  if (
    ignoresItsBoard(
      task,
      runs.flatMap((run) => run.judgedCalls),
    )
  )
    return { share: 0, basis: "" };
  if (!toward && family !== "question") return byChecks(runs);
  const marked = runPastCrashes(
    probe,
    markingBoards(task, everyWidthCounts).map((grid) => makeCase(task, grid)),
  );
  const { share, basis } = toward ? byLines(marked, toward) : byAnswers(marked);
  if (share < QUARTER && marked.every(({ outcome }) => outcome.crash))
    return { share: 0, basis: "always crashes" };
  return share === 1 ? { share, basis: "wrong in rare cases" } : { share: Math.max(0, share), basis };
}
