// Code that is right on a first call, and wrong because of an earlier one.
import { emptyGrid } from "@class2048/grid";
import { RULES } from "@class2048/rules";
import { makeCase } from "../../grade/checks/check.ts";
import type { JudgedCall } from "../../grade/judge/judge.ts";
import { type Diagnosis, type Evidence, otherwise } from "../diagnosis.ts";

const EARLIER_CALLS_TRIED = 8;

export const LEFTOVER_STATE: Diagnosis = {
  mistake: "remembers earlier calls",
  holds: otherwise,
  hint: "It gets this board right on a first call, but wrong after earlier ones.",
  advice: (_, { task }) =>
    `${task.part ? "A field, or a variable outside the class," : "A variable outside the function"} keeps its value between calls: look for one that is out of date, or should start afresh.`,
};

/** Looks for one earlier call that is enough to spoil this one, so that `try` can show it. */
export async function withEarlierCall({ calls, code, lead }: Evidence): Promise<JudgedCall | undefined> {
  const { task, setUp } = lead.given;
  if (setUp?.earlier) return lead;
  if (RULES[task.id].given === "a width") return undefined;
  for (const { given } of [lead, ...calls.slice(0, EARLIER_CALLS_TRIED)]) {
    const earlier = { grid: given.grid, calls: [{ name: task.name, args: given.args }] };
    const [again] = (await code.fresh()).run([{ ...lead.given, setUp: { ...setUp, earlier } }], "trace");
    if (again.fault) return again;
  }
  return undefined;
}

/** Code with random numbers of its own rightly remembers where they had got to. */
async function hasOwnGenerator({ code, task, lead }: Evidence): Promise<boolean> {
  if (RULES[task.id].family !== "random") return false;
  const firstDraws = new Set<string>();
  for (const seed of [1, 2, 3, 4]) {
    const [{ outcome }] = (await code.fresh()).run([makeCase(task, emptyGrid(), lead.given.args, seed)]);
    firstDraws.add(String(outcome.grid));
  }
  return firstDraws.size === 1;
}

export async function isRightAsFirstCall(evidence: Evidence): Promise<boolean> {
  const { given, fault, outcome } = evidence.lead;
  // A score is meant to be remembered, and a hang takes too long to try again.
  const isScoreAfterCalls = fault === "wrong-score" && given.setUp?.earlier;
  if (!fault || isScoreAfterCalls || given.setUp?.beside || (outcome.crash && fault !== "throw"))
    return false;
  const [alone] = (await evidence.code.fresh()).run([
    { ...given, setUp: { ...given.setUp, earlier: undefined } },
  ]);
  return !alone.fault && !(await hasOwnGenerator(evidence));
}
