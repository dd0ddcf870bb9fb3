// Code that is right on a first call, and wrong because of an earlier one.
import { emptyGrid } from "@class2048/grid";
import { RULES } from "@class2048/rules";
import { makeCase } from "../../grade/checks/check.ts";
import type { JudgedCall } from "../../grade/judge/judge.ts";
import { failureFinding } from "../../present/findings.ts";
import type { Finding } from "../../record.ts";
import type { Hint } from "../diagnosis.ts";
import type { Explainer } from "../explainer.ts";
import type { Wording } from "../wording.ts";

const EARLIER_CALLS_TRIED = 8;

function hintFor({ stateHolder }: Wording): Hint {
  return {
    mistake: "remembers earlier calls",
    text: `It gets this board right on a first call, but wrong after earlier ones. ${stateHolder} keeps its value between calls: look for one that is out of date, or should start afresh.`,
  };
}

/** Looks for one earlier call that is enough to spoil this one, so that `try` can show it. */
async function withEarlierCall(
  { judgedCalls, freshProbe }: Explainer,
  lead: JudgedCall,
): Promise<JudgedCall | undefined> {
  const { task, grid, setUp } = lead.given;
  if (setUp?.earlier) return lead;
  if (RULES[task.id].given === "a width") return undefined;
  const others = judgedCalls.filter(({ given }) => given.task === task && given.grid.length === grid.length);
  for (const { given } of [lead, ...others.slice(0, EARLIER_CALLS_TRIED)]) {
    const earlier = { grid: given.grid, calls: [{ name: task.name, args: given.args }] };
    const [again] = (await freshProbe()).run([{ ...lead.given, setUp: { ...setUp, earlier } }], "trace");
    if (again.fault) return again;
  }
  return undefined;
}

/** Code with random numbers of its own rightly remembers where they had got to. */
async function hasOwnGenerator({ freshProbe }: Explainer, { given }: JudgedCall): Promise<boolean> {
  if (RULES[given.task.id].family !== "random") return false;
  const firstDraws = new Set<string>();
  for (const seed of [1, 2, 3, 4]) {
    const [{ outcome }] = (await freshProbe()).run([makeCase(given.task, emptyGrid(), given.args, seed)]);
    firstDraws.add(String(outcome.grid));
  }
  return firstDraws.size === 1;
}

export async function explainLeftoverState(
  explainer: Explainer,
  lead: JudgedCall,
): Promise<{ finding: Finding; shown: JudgedCall } | undefined> {
  const { given, fault, outcome } = lead;
  // A score is meant to be remembered, and a hang takes too long to try again.
  const isScoreAfterCalls = fault === "wrong-score" && given.setUp?.earlier;
  if (isScoreAfterCalls || given.setUp?.beside || (outcome.crash && fault !== "throw")) return undefined;
  const [alone] = (await explainer.freshProbe()).run([
    { ...given, setUp: { ...given.setUp, earlier: undefined } },
  ]);
  if (alone.fault || (await hasOwnGenerator(explainer, lead))) return undefined;
  const repeatable = await withEarlierCall(explainer, lead);
  const shown = repeatable ?? lead;
  const { wording } = explainer.feedback;
  const finding = failureFinding(shown, hintFor(wording), wording);
  return { finding: repeatable ? finding : { ...finding, case: undefined }, shown };
}
