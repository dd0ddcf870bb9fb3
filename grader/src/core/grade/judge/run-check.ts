import type { Check } from "../checks/check.ts";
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
