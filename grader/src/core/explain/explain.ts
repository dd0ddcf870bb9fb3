// From the runs of the checks to findings: shrink each failure, watch it again, and find it a hint.
import { sameGrid } from "@class2048/rules";
import type { JudgedCall } from "../grade/judge/judge.ts";
import type { Probe } from "../grade/judge/probe.ts";
import type { CheckRun } from "../grade/judge/run-check.ts";
import { failureFinding, skewFinding } from "../present/findings.ts";
import type { Finding } from "../record.ts";
import { explainLeftoverState } from "./boards/leftover-state.ts";
import { costOf, searchSmallBoards, shrink, smallestOf } from "./boards/shrink.ts";
import type { Explainer } from "./explainer.ts";
import { hintFor, isVague } from "./pipeline.ts";

const MOST_EXAMPLES = 5;

export interface Explanation {
  findings: Finding[];
  /** The call behind the first finding. */
  lead?: JudgedCall;
}

/** Runs a case again for its prints and indexes. The verdict stays that of the plain run. */
export function traced(probe: Probe, judged: JudgedCall): JudgedCall {
  if (!probe.isAlive()) return judged;
  const [again] = probe.run([judged.given], "trace");
  const { prints, outOfBounds, called, innerCalls, returned, returnedGrid } = again.outcome;
  const seen = again.fault === judged.fault ? { returned, returnedGrid, innerCalls } : {};
  return { ...judged, outcome: { ...judged.outcome, prints, outOfBounds, called, ...seen } };
}

export function explainCall(
  { probe, judgedCalls, feedback }: Omit<Explainer, "freshProbe">,
  lead: JudgedCall,
): Finding {
  const { task, grid } = lead.given;
  const own = judgedCalls.filter((judged) => judged.given.task === task);
  const isProper = ({ given, outcome }: JudgedCall): boolean =>
    given.grid.length === grid.length && !outcome.crash && !outcome.flaw;
  const failures = own.filter((judged) => judged.fault);
  const widthsOf = (some: JudgedCall[]): Set<number> => new Set(some.map(({ given }) => given.grid.length));
  const wrongWidths = widthsOf(failures);
  const rightWidths = [...widthsOf(own)].filter((width) => !wrongWidths.has(width));
  const evidence = {
    task,
    lead,
    all: [lead, ...own].filter(isProper),
    failures: [lead, ...failures],
    probe,
    wording: feedback.wording,
  };
  return failureFinding(lead, hintFor(evidence, rightWidths, feedback.hintFor?.(evidence)), feedback.wording);
}

/** Keeps one of each board, and one crash for each place in the code. */
function distinct(failures: JudgedCall[]): JudgedCall[] {
  const isRepeat = (a: JudgedCall, b: JudgedCall): boolean => {
    if (a.fault !== b.fault) return false;
    if (a.outcome.crash) return a.outcome.crash.location?.line === b.outcome.crash?.location?.line;
    return sameGrid(a.given.grid, b.given.grid) && String(a.given.args) === String(b.given.args);
  };
  const sorted = failures.toSorted((a, b) => costOf(a.given) - costOf(b.given));
  return sorted.filter((failure, at) => !sorted.slice(0, at).some((earlier) => isRepeat(earlier, failure)));
}

export async function explainRuns(explainer: Explainer, runs: CheckRun[]): Promise<Explanation> {
  const { probe, feedback } = explainer;
  const failed = runs.filter((run) => run.failures.length > 0);
  const skews = runs.flatMap((run) => run.skew ?? []);
  const skewFindings = skews.map((skew) => skewFinding(skew, feedback.wording));
  if (failed.length === 0)
    return { findings: skewFindings, lead: skews[0] && probe.run([skews[0].given], "trace")[0] };

  const unnamed = (judged: JudgedCall): JudgedCall => ({
    ...judged,
    given: { ...judged.given, name: undefined },
  });
  const shrunk = distinct(
    distinct(failed.map((run) => unnamed(smallestOf(run.failures)))).map((each) => shrink(probe, each)),
  );
  const examples = failed
    .flatMap((run) => run.failures)
    .filter((judged) => judged.given.name && !judged.outcome.crash);
  // A runaway index often ends by filling the memory. Watching it shows which line it is on.
  const watcher = !probe.isAlive() && shrunk[0].fault === "memory" ? await explainer.freshProbe() : probe;
  const shown = [
    searchSmallBoards(probe, shrunk[0]),
    ...shrunk.slice(1),
    ...examples.slice(0, MOST_EXAMPLES),
  ].map((judged) => traced(watcher, judged));
  const findings = shown.map((judged) => explainCall(explainer, judged));

  // With two mistakes, the smallest board may show the one about which there is least to say.
  const first = Math.max(
    0,
    findings.findIndex(({ mistake }) => !isVague(mistake)),
  );
  findings.unshift(...findings.splice(first, 1));
  const lead = shown[first];
  // Every other hint assumes that the same board always gives the same result.
  const ofState = await explainLeftoverState(explainer, lead);
  if (ofState) return { findings: [ofState.finding], lead: ofState.shown };
  return { findings: [...findings, ...skewFindings], lead };
}
