import type { Grid } from "@class2048/grid";
import {
  type Answer,
  allowsGrid,
  allowsReturn,
  fittedTo,
  type Merge,
  RULES,
  sameGrid,
  withMerge,
} from "@class2048/rules";
import type { Outcome } from "@class2048/sandbox/core";
import type { Case, Fault } from "../checks/check.ts";

/** One call, and what the rules make of it. */
export interface JudgedCall {
  given: Case;
  answer: Answer;
  outcome: Outcome;
  /** The first fault found. */
  fault: Fault | undefined;
  /** A wrong return may have a wrong score behind it. */
  secondFault?: Fault;
}

/** Looks for a fault that neither the board nor the returned value shows. */
export type FurtherTest = (given: Case, outcome: Outcome) => Fault | undefined;

export function judge(given: Case, outcome: Outcome, furtherTest?: FurtherTest, merge?: Merge): JudgedCall {
  given.answer ??= RULES[given.task.id].answer(given.grid, given.args);
  const chosen = withMerge(given.answer, given.task.id, merge);
  const answer = outcome.crash || outcome.flaw ? chosen : fittedTo(chosen, outcome.grid as Grid);
  const fault = faultOf(given, answer, outcome);
  const further = !fault || fault === "wrong-return" ? furtherTest?.(given, outcome) : undefined;
  return { given, answer, outcome, fault: fault ?? further, secondFault: fault && further };
}

function faultOf(given: Case, answer: Answer, outcome: Outcome): Fault | undefined {
  if (outcome.crash) return outcome.crash.kind;
  if (outcome.flaw) return outcome.flaw.kind;
  const isQuestion = RULES[given.task.id].family === "question";
  if (!allowsGrid(answer, outcome.grid)) return isQuestion ? "changed-board" : "wrong-result";
  if (!allowsReturn(answer, outcome.returned)) return isQuestion ? "wrong-result" : "wrong-return";
  return undefined;
}

export function isUnchanged({ given, outcome }: JudgedCall): boolean {
  return sameGrid(given.grid, outcome.grid);
}
