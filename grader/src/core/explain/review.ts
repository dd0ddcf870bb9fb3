// All that there is to say about one function, once its verdict is complete.
import type { Task } from "@class2048/rules";
import type { OutOfBounds } from "@class2048/sandbox/core";
import type { Case } from "../grade/checks/check.ts";
import type { Verdict } from "../grade/grade-task.ts";
import type { Probe } from "../grade/judge/probe.ts";
import { type CheckRun, isClean } from "../grade/judge/run-check.ts";
import { type Explanation, explainCall, explainFailures, type Failure } from "./explain.ts";
import { isWithin, ownDefinitions } from "./own-definitions.ts";

const EXAMPLES_WATCHED = 6;
const MOST_HARMLESS = 2;
const MOST_OWN_BOARDS = 3;

export interface Review {
  verdict: Verdict;
  /** The most useful first. */
  failures: Explanation[];
  /** They are of stretch checks, and cost nothing. */
  isStretch: boolean;
  /** Reads outside the grid by a function that is right. */
  harmless: { given: Case; access: OutOfBounds }[];
  /** Failures on the group's own boards. */
  onOwnBoards: Explanation[];
}

/** Watching is slow, so it is done only on the first examples and on the last two plain boards. */
function harmlessAccesses(
  probe: Probe,
  runs: CheckRun[],
  { code, task }: Verdict,
  failing: Task[],
): Review["harmless"] {
  const lastPlain = runs.findLast((run) => !run.judgedCalls.at(-1)?.given.setUp?.earlier) ?? runs[0];
  const chosen = [...runs[0].judgedCalls.slice(0, EXAMPLES_WATCHED), ...lastPlain.judgedCalls.slice(-2)];
  const all = probe
    .run(
      chosen.map(({ given }) => given),
      "bounds",
    )
    .flatMap(({ given, outcome }) => (outcome.outOfBounds ?? []).map((access) => ({ given, access })));
  // A line that another function runs too may do harm there.
  const isIn = (of: Task, { location }: OutOfBounds): boolean =>
    isWithin(ownDefinitions(code.program, of), location);
  return all
    .filter(({ access }) => isIn(task, access) && !failing.some((other) => isIn(other, access)))
    .filter((one) => one === all.find(({ access }) => access.location?.line === one.access.location?.line))
    .slice(0, MOST_HARMLESS);
}

function failuresOf({ stoppedBy, lost, runs }: Verdict, isStretch: boolean): Failure[] {
  if (stoppedBy) return [{ check: lost[0].line.name, failures: [stoppedBy], mayShrink: false }];
  if (isStretch)
    return runs
      .filter(({ failures, skew }) => skew || failures.length > 0)
      .map(({ failures, skew }) => ({ failures, skew, mayShrink: true }));
  const shown = lost.filter(({ reason }) => !reason);
  return shown.map(({ line, failures, skew }) => ({
    check: line.name,
    failures,
    skew,
    mayShrink: shown.length === 1,
  }));
}

export async function reviewOf(verdict: Verdict, ownBoards: Case[], failing: Task[] = []): Promise<Review> {
  const { task, code, runs, stoppedBy, mark } = verdict;
  const required = runs.filter(({ check }) => !check.badge && check.cases.length > 0);
  const isStretch = !stoppedBy && runs.every((run) => run.check.badge || isClean(run));
  const nothing: Review = { verdict, failures: [], isStretch, harmless: [], onOwnBoards: [] };
  if (mark.status === "blocked") return nothing;
  const wanted = failuresOf(verdict, isStretch);
  const failures = wanted.length > 0 ? await explainFailures(verdict, wanted, !isStretch) : [];
  if (stoppedBy) return { ...nothing, failures };

  const probe = await code.fresh();
  const harmless = isStretch ? harmlessAccesses(probe, required, verdict, failing) : [];
  const wrong = probe.run(ownBoards.filter((each) => each.task === task)).filter(({ fault }) => fault);
  const onOwnBoards: Explanation[] = [];
  for (const judged of wrong.slice(0, MOST_OWN_BOARDS))
    onOwnBoards.push(await explainCall(verdict, probe, judged));
  return { ...nothing, failures, harmless, onOwnBoards };
}
