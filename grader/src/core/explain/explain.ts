// Takes a failure through the stages of pipeline.ts. What comes out is data; present/ makes the words.
import { sameGrid } from "@class2048/rules";
import type { Location } from "@class2048/sandbox/core";
import type { Verdict } from "../grade/grade-task.ts";
import type { Skew } from "../grade/judge/draws.ts";
import type { JudgedCall } from "../grade/judge/judge.ts";
import type { Probe } from "../grade/judge/probe.ts";
import type { CheckRun } from "../grade/judge/run-check.ts";
import { isRightAsFirstCall, withEarlierCall } from "./boards/leftover-state.ts";
import { costOf, searchSmallBoards, shrink, smallestOf } from "./boards/shrink.ts";
import { diagnose, type Evidence, type Found } from "./diagnosis.ts";
import { BOARDS, OTHER_WIDTHS, SOURCE, TRACE } from "./pipeline.ts";
import { findRepair, type Pause, type Repair } from "./repair/search.ts";
import { watchLead } from "./trace/watch-run.ts";

const MOST_EXAMPLES = 5;

export interface Explanation {
  evidence: Evidence;
  /** It gives the hint. */
  found: Found;
  /** That was found in the source, so its line is certain. */
  isPlaced?: boolean;
  /** No one command shows the failure again. */
  isUnrepeatable?: boolean;
  clue?: Found;
  /** The lines that the call never reached, once it has been watched. */
  skipped?: Location[];
  repair?: Repair;
}

/** After these, one more run would take as long again, or end the engine. */
function isCostly({ fault }: JudgedCall): boolean {
  return fault === "memory" || fault === "stuck" || fault === "slow";
}

/** Runs a case again for its prints and indexes. The verdict stays that of the plain run. */
function traced(probe: Probe, judged: JudgedCall): JudgedCall {
  if (!probe.isAlive() || judged.fault === "stuck" || judged.fault === "slow") return judged;
  const [again] = probe.run([judged.given], "trace");
  const { prints, outOfBounds, innerCalls, returned, returnedGrid } = again.outcome;
  const seen = again.fault === judged.fault ? { returned, returnedGrid, innerCalls } : {};
  return { ...judged, outcome: { ...judged.outcome, prints, outOfBounds, ...seen } };
}

function gather({ code, runs }: Verdict, probe: Probe, lead: JudgedCall): Evidence {
  const { task, grid } = lead.given;
  const own = runs.flatMap((run) => run.judgedCalls).filter(({ given }) => given.task === task);
  const isProper = ({ given, outcome }: JudgedCall): boolean =>
    given.grid.length === grid.length && !outcome.crash && !outcome.flaw;
  const failures = own.filter(({ fault }) => fault);
  const widthsOf = (some: JudgedCall[]): Set<number> => new Set(some.map(({ given }) => given.grid.length));
  const wrongWidths = widthsOf(failures);
  return {
    task,
    code,
    runs,
    probe,
    lead,
    crash: lead.outcome.crash,
    all: [lead, ...own].filter(isProper),
    failures: [lead, ...failures],
    rightWidths: [...widthsOf(own)].filter((width) => !wrongWidths.has(width)),
  };
}

async function fromBoards(evidence: Evidence): Promise<Explanation> {
  const symptom = (await diagnose(BOARDS, evidence)) as Found;
  return { evidence, found: (await diagnose(OTHER_WIDTHS, { ...evidence, symptom })) ?? symptom };
}

/** The quick stages, which every failure that is shown goes through. */
export function explainCall(
  verdict: Verdict,
  probe: Probe,
  judged: JudgedCall,
  skew?: Skew,
): Promise<Explanation> {
  return fromBoards({ ...gather(verdict, probe, traced(probe, judged)), skew });
}

/** The slower stages, for the failure that is shown first. */
export async function lookCloser(
  verdict: Verdict,
  first: Explanation,
  isError: boolean,
): Promise<Explanation> {
  let explanation = first;
  // Every other hint assumes that the same board always gives the same result.
  if (await isRightAsFirstCall(first.evidence)) {
    const { probe, lead } = first.evidence;
    const repeated = await withEarlierCall(first.evidence);
    const evidence = { ...gather(verdict, probe, repeated ?? lead), remembers: true };
    explanation = { ...(await fromBoards(evidence)), isUnrepeatable: !repeated };
  }
  const { evidence, isUnrepeatable } = explanation;
  const cause = isError ? await diagnose(SOURCE, evidence) : undefined;
  if (cause) return { ...explanation, found: cause, isPlaced: true };
  if (verdict.stoppedBy || isUnrepeatable) return explanation;
  const watched = await watchLead(evidence);
  return {
    ...explanation,
    clue: watched && (await diagnose(TRACE, watched)),
    skipped: watched?.skipped ?? [],
  };
}

/** Where the failure itself showed: the line of a crash, or of an index outside the grid. */
export function whereItShowed({ crash, lead: { outcome } }: Evidence): Location | undefined {
  const accesses = (outcome.flaw && outcome.outOfBounds) || [];
  return crash?.location ?? (accesses.find(({ action }) => action === "writes") ?? accesses[0])?.location;
}

/** The slowest stage. It applies only to a failure that has been watched. */
export async function withRepair(explanation: Explanation, pause: Pause): Promise<Explanation> {
  const { evidence, clue, skipped } = explanation;
  if (!skipped) return explanation;
  const suspect =
    (clue?.place?.location ?? whereItShowed(evidence))?.line ?? clue?.diagnosis.suspect?.(clue.facts).line;
  const repair = await findRepair(evidence, skipped, suspect, pause);
  return repair?.isWhole || !clue?.place ? { ...explanation, repair } : explanation;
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

/** The smallest failure of each check, and then the examples that fail. */
function failuresToShow(probe: Probe, runs: CheckRun[]): JudgedCall[] {
  const failed = runs.filter(({ failures }) => failures.length > 0);
  const smallest = distinct(
    failed
      .map(({ failures }) => smallestOf(failures))
      .map((judged) => ({ ...judged, given: { ...judged.given, name: undefined } })),
  );
  const examples = failed
    .flatMap(({ failures }) => failures)
    .filter(({ given, outcome }) => given.name && !outcome.crash);
  if (smallest.some(isCostly)) return [...smallest, ...examples.slice(0, MOST_EXAMPLES)];
  const shrunk = distinct(smallest.map((each) => shrink(probe, each)));
  return [
    ...shrunk.map((each, at) => (at === 0 ? searchSmallBoards(probe, each) : each)),
    ...examples.slice(0, MOST_EXAMPLES),
  ];
}

/** Explains what failed in some of a verdict's runs, the most useful first. */
export async function explainRuns(
  verdict: Verdict,
  runs: CheckRun[],
  isError: boolean,
): Promise<Explanation[]> {
  const probe = await verdict.code.fresh();
  const all: Explanation[] = [];
  for (const judged of verdict.stoppedBy ? [verdict.stoppedBy] : failuresToShow(probe, runs))
    all.push(await explainCall(verdict, probe, judged));
  // With two mistakes, the smallest board may show the one about which there is least to say.
  all.unshift(
    ...all.splice(
      Math.max(
        0,
        all.findIndex(({ found }) => !found.diagnosis.isVague),
      ),
      1,
    ),
  );
  for (const skew of runs.flatMap((run) => run.skew ?? []))
    all.push(await explainCall(verdict, probe, probe.run([skew.given])[0], skew));
  if (all.length === 0) return [];

  const [first, ...rest] = all;
  const lead = await lookCloser(verdict, first, isError);
  if (lead.evidence.remembers) return [lead];
  const isAlike = ({ found }: Explanation): boolean =>
    found.diagnosis === first.found.diagnosis &&
    JSON.stringify(found.facts) === JSON.stringify(first.found.facts);
  return [
    lead,
    ...rest.map((other) => (lead.isPlaced && isAlike(other) ? { ...other, found: lead.found } : other)),
  ];
}
