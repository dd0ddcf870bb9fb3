// Takes a failure through the stages of pipeline.ts. What comes out is data; present/ makes the words.
import { kindOfMove, RULES } from "@class2048/rules";
import type { Location } from "@class2048/sandbox/core";
import type { Verdict } from "../grade/grade-task.ts";
import type { Skew } from "../grade/judge/draws.ts";
import type { JudgedCall } from "../grade/judge/judge.ts";
import type { Probe } from "../grade/judge/probe.ts";
import { isBroken } from "../grade/score/tally.ts";
import { NO_LOOP } from "./boards/general.ts";
import { isRightAsFirstCall, withEarlierCall } from "./boards/leftover-state.ts";
import { costOf, searchSmallBoards, shrink, smallestOf } from "./boards/shrink.ts";
import { diagnose, type Evidence, type Found } from "./diagnosis.ts";
import { isWithin, ownDefinitions } from "./own-definitions.ts";
import { BOARDS, OTHER_WIDTHS, SOURCE, TRACE } from "./pipeline.ts";
import { findRepairs, type Pause, type Repair } from "./repair/search.ts";
import { firstWrongStep } from "./trace/first-wrong-step.ts";
import { watchLead } from "./trace/watch-run.ts";

const MOST_EXAMPLES = 5;

export interface Explanation {
  evidence: Evidence;
  /** The line of the rubric that it cost. */
  check?: string;
  /** It gives the hint. */
  found: Found;
  /** That was found in the source, so its line is certain. */
  isPlaced?: boolean;
  /** No one command shows the failure again. */
  isUnrepeatable?: boolean;
  clue?: Found;
  /** The lines that the call never reached, once it has been watched. */
  skipped?: Location[];
  /** The line on which the run first went wrong. It only decides between repairs. */
  suspect?: number;
  repair?: Repair;
}

/** After these, one more run would take as long again, or end the engine. */
function isCostly({ fault }: JudgedCall): boolean {
  return fault === "recursion" || fault === "memory" || fault === "stuck" || fault === "slow";
}

/** Runs a case again for its prints and indexes. The verdict stays that of the plain run. */
function traced(probe: Probe, judged: JudgedCall): JudgedCall {
  if (!probe.isAlive() || judged.fault === "stuck" || judged.fault === "slow") return judged;
  const [again] = probe.run([judged.given], "trace");
  // Marking stops a hang early, before it can be told from endless recursion.
  if (judged.fault === "loop" && again.fault === "recursion") return again;
  const { prints, outOfBounds, innerCalls, returned, returnedGrid } = again.outcome;
  const seen = again.fault === judged.fault ? { returned, returnedGrid, innerCalls } : {};
  return { ...judged, outcome: { ...judged.outcome, prints, outOfBounds, ...seen } };
}

function gather({ code, runs, lost }: Verdict, probe: Probe, lead: JudgedCall): Evidence {
  const { task, grid } = lead.given;
  const ofTask = runs.flatMap((run) => run.judgedCalls).filter(({ given }) => given.task === task);
  const calls = ofTask.filter(({ given }) => given.grid.length === grid.length);
  const failures = ofTask.filter(({ fault }) => fault);
  const widthsOf = (some: JudgedCall[]): Set<number> => new Set(some.map(({ given }) => given.grid.length));
  const wrongWidths = widthsOf(failures);
  return {
    task,
    code,
    program: code.program,
    own: ownDefinitions(code.program, task),
    runs,
    probe,
    lost: lost.map(({ line }) => line.test),
    lead,
    crash: lead.outcome.crash,
    calls,
    all: [lead, ...calls].filter(({ outcome }) => !outcome.crash && !outcome.flaw),
    failures: [lead, ...failures],
    rightWidths: [...widthsOf(ofTask)].filter((width) => !wrongWidths.has(width)),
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
  // An endless loop shows its fault in its first turns. Recursion has to reach the end of the stack.
  const recurses = verdict.runs.some(({ failures }) => failures.some(({ fault }) => fault === "recursion"));
  if (judged.fault === "loop" && !recurses) probe.hurry();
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
    explanation = { ...(await fromBoards(evidence)), check: first.check, isUnrepeatable: !repeated };
  }
  const { evidence, isUnrepeatable } = explanation;
  const cause = isError ? await diagnose(SOURCE, evidence) : undefined;
  if (cause) return { ...explanation, found: cause, isPlaced: true };
  if (verdict.stoppedBy || explanation.found.diagnosis === NO_LOOP) return explanation;
  const watched = await watchLead({ ...evidence, symptom: explanation.found });
  const clue = watched && (await diagnose(TRACE, watched));
  // A clue with advice is the cause, so there is nothing more to search for.
  if (clue?.diagnosis.advice || isUnrepeatable) return { ...explanation, clue };
  const wrong = watched && firstWrongStep(watched.steps, evidence.lead);
  return {
    ...explanation,
    clue,
    skipped: watched?.skipped ?? [],
    suspect: wrong && watched.steps[wrong.step].location.line,
  };
}

/** Where the failure itself showed: a crash, or a write outside the grid. In another task, it is the call that led there. */
export function whereItShowed({ crash, lead, own, task, probe }: Evidence): Location | undefined {
  const { given, outcome } = lead;
  const write = outcome.flaw && outcome.outOfBounds?.find(({ action }) => action === "writes");
  if (probe.loadCrash || crash?.duringSetUp) return crash?.location;
  // The line that touches a cell off the board is right. It is the test before it that failed.
  if (RULES[task.id].family === "moveTo" && kindOfMove(given.grid, given.args) === "off the board")
    return undefined;
  return (
    [crash?.location, crash?.outermost, write?.location].find((location) => isWithin(own, location)) ??
    crash?.location
  );
}

/** The slowest stage. It starts from the first failure, if that has been watched, and may give each its line. */
export async function withRepairs(all: Explanation[], pause: Pause): Promise<Explanation[]> {
  const [{ evidence, clue, skipped, suspect }] = all;
  if (!skipped) return all;
  const shown = all.filter((each, at) => (at === 0 || each.check) && !each.evidence.skew);
  const near = (clue?.place?.location ?? whereItShowed(evidence))?.line ?? suspect;
  const repairs = await findRepairs(
    evidence,
    shown.map((each) => each.evidence.lead.given),
    skipped,
    near,
    pause,
  );
  return all.map((each, at) => {
    const repair = repairs.find(({ fixes }) => fixes.includes(each.evidence.lead.given));
    return { ...each, repair: repair ?? (at === 0 ? repairs.at(-1) : undefined) };
  });
}

/** Something that went wrong: a line of the rubric that was lost, or a stretch check. */
export interface Failure {
  check?: string;
  failures: JudgedCall[];
  skew?: Skew;
  /** Any smaller board that goes wrong in the same way shows the same thing. */
  mayShrink: boolean;
}

function smallestCall(probe: Probe, { failures, mayShrink }: Failure, wantsCrash: boolean): JudgedCall {
  // A crash would hide what the line is about, unless it is about crashes.
  const ran = failures.filter(({ outcome }) => !outcome.crash?.notRun);
  const telling = ran.filter((judged) => isBroken(judged) === wantsCrash);
  const smallest = smallestOf([telling, ran, failures].find(({ length }) => length > 0) ?? failures);
  const unnamed = { ...smallest, given: { ...smallest.given, name: undefined } };
  return isCostly(smallest) || !(mayShrink || (wantsCrash && isBroken(smallest)))
    ? unnamed
    : searchSmallBoards(probe, shrink(probe, unnamed));
}

/** Explains each failure on its smallest board, the most useful first. Then come the task's examples that fail. */
export async function explainFailures(
  verdict: Verdict,
  failures: Failure[],
  isError: boolean,
): Promise<Explanation[]> {
  const probe = await verdict.code.fresh();
  const safe = verdict.lost.find(({ line }) => line.test === "safe")?.line.name;
  const all: Explanation[] = [];
  for (const failure of failures) {
    const { skew, check } = failure;
    const judged = skew
      ? probe.run([skew.given])[0]
      : smallestCall(probe, failure, check === safe && safe !== undefined);
    all.push({ ...(await explainCall(verdict, probe, judged, skew)), check });
  }
  // With two mistakes, the smallest board may show the one about which there is least to say.
  all.sort(
    (a, b) =>
      Number(Boolean(a.evidence.skew)) - Number(Boolean(b.evidence.skew)) ||
      Number(Boolean(a.found.diagnosis.isVague)) - Number(Boolean(b.found.diagnosis.isVague)) ||
      costOf(a.evidence.lead.given) - costOf(b.evidence.lead.given),
  );
  if (all.length === 0) return [];
  const examples = verdict.runs
    .flatMap((run) => (Boolean(run.check.badge) === isError ? [] : run.failures))
    .filter(({ given, outcome }) => given.name && !outcome.crash);
  for (const judged of examples.slice(0, MOST_EXAMPLES)) all.push(await explainCall(verdict, probe, judged));

  const [first, ...rest] = all;
  const lead = await lookCloser(verdict, first, isError);
  const isAlike = ({ found }: Explanation): boolean =>
    found.diagnosis === first.found.diagnosis &&
    JSON.stringify(found.facts) === JSON.stringify(first.found.facts);
  const sharesCause = (other: Explanation): boolean =>
    lead.evidence.remembers === true || (lead.isPlaced === true && isAlike(other));
  return [
    lead,
    ...rest.map((other) =>
      sharesCause(other) ? { ...other, found: lead.found, isUnrepeatable: lead.evidence.remembers } : other,
    ),
  ];
}
