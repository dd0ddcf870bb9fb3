import { spread } from "../checks/boards.ts";
import type { Case, Check } from "../checks/check.ts";
import { drawMany, type Skew } from "./draws.ts";
import type { JudgedCall } from "./judge.ts";
import type { Probe } from "./probe.ts";

export interface CheckRun {
  check: Check;
  judgedCalls: JudgedCall[];
  failures: JudgedCall[];
  skew?: Skew;
}

export function runCheck(probe: Probe, check: Check): CheckRun {
  const judgedCalls = probe.run(check.cases);
  let skew: Skew | undefined;
  for (const given of check.draws?.cases ?? []) {
    if (!check.draws || skew || judgedCalls.some(({ fault }) => fault)) break;
    const drawn = drawMany(probe, given, check.draws.demand);
    judgedCalls.push(...drawn.judgedCalls);
    skew = drawn.skew;
  }
  // A board that was never run is no evidence of anything.
  const failures = judgedCalls.filter((judged) => judged.fault && !judged.outcome.crash?.notRun);
  return { check, judgedCalls, failures, skew };
}

export function isClean({ judgedCalls, skew }: CheckRun): boolean {
  return !skew && judgedCalls.every(({ fault }) => !fault);
}

/** Some cases that came out right. A question's two answers get half each, so that the commoner cannot pass for both. */
export function sampleOfRight(calls: JudgedCall[], amount: number): Case[] {
  const withAnswer = (isTrue: boolean): JudgedCall[] =>
    calls.filter(({ fault, answer }) => !fault && (answer.returns === true) === isTrue);
  return [true, false].flatMap((isTrue) => spread(withAnswer(isTrue), amount / 2)).map(({ given }) => given);
}
