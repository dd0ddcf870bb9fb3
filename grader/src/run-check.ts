import type { Check } from "./checks/check.ts";
import { drawMany, type Skew } from "./draws.ts";
import type { Sample } from "./judge.ts";
import type { Probe } from "./probe.ts";

export interface CheckRun {
  check: Check;
  samples: Sample[];
  failures: Sample[];
  skew?: Skew;
  passed: boolean;
}

export function runCheck(probe: Probe, check: Check): CheckRun {
  const samples = probe.run(check.cases);
  let skew: Skew | undefined;
  for (const given of check.draws?.cases ?? []) {
    if (!check.draws || skew || samples.some((sample) => sample.fault)) break;
    const drawn = drawMany(probe, given, check.draws.demand);
    samples.push(...drawn.samples);
    skew = drawn.skew;
  }
  const faulty = samples.filter((sample) => sample.fault);
  // A check that could not run earns nothing, but its board is no evidence of anything.
  const failures = faulty.filter((sample) => !sample.outcome.crash?.notRun);
  return { check, samples, failures, skew, passed: faulty.length === 0 && !skew };
}
