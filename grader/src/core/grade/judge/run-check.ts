import type { Check } from "../checks/check.ts";
import { drawMany, type Skew } from "./draws.ts";
import { faultsOf, hasUnexcusedFault, type JudgedCall } from "./judge.ts";
import type { Probe } from "./probe.ts";

export interface CheckRun {
  check: Check;
  judgedCalls: JudgedCall[];
  failures: JudgedCall[];
  skew?: Skew;
  passed: boolean;
}

export function runCheck(probe: Probe, check: Check): CheckRun {
  const countsHere = (judged: JudgedCall): boolean => hasUnexcusedFault(judged, check.excuses);
  const judgedCalls = probe.run(check.cases);
  let skew: Skew | undefined;
  for (const given of check.draws?.cases ?? []) {
    if (!check.draws || skew || judgedCalls.some(countsHere)) break;
    const drawn = drawMany(probe, given, check.draws.demand, check.excuses);
    judgedCalls.push(...drawn.judgedCalls);
    skew = drawn.skew;
  }
  // A check that could not run earns nothing, but its board is no evidence of anything.
  const failures = judgedCalls.filter((judged) => judged.fault && !judged.outcome.crash?.notRun);
  return { check, judgedCalls, failures, skew, passed: !judgedCalls.some(countsHere) && !skew };
}

export function isClean({ passed, failures }: CheckRun): boolean {
  return passed && failures.length === 0;
}

/** A check that counts a fault also fails wherever another check has excused it. */
export function isMet({ check: { counts }, passed }: CheckRun, runs: CheckRun[]): boolean {
  if (!counts) return passed;
  const excused = runs.flatMap((run) => (run.check.excuses?.includes(counts) ? run.failures : []));
  return passed && !excused.flatMap(faultsOf).includes(counts);
}
