// One function's part of the record.
import { type Group, groupOf, huntBugs, type Task } from "@class2048/rules";
import type { Review } from "../explain/review.ts";
import type { Verdict } from "../grade/grade-task.ts";
import type { Lost } from "../grade/score/rubric.ts";
import { type FixtureFile, predictedCalls } from "../intake/read-fixtures.ts";
import { OWN_BOARDS_FILE, type Work } from "../intake/work.ts";
import type { Finding, FunctionResult } from "../record.ts";
import { withExcerpts } from "./excerpt.ts";
import {
  blockedNote,
  findingOf,
  hiddenFinding,
  notCountedNote,
  outOfBoundsNote,
  standInNote,
  unsetFieldFinding,
} from "./findings.ts";

const MOST_PROBLEMS = 3;
const SEVERITIES: Finding["severity"][] = ["error", "warning", "note"];

/** A line that was lost for a reason other than a board that may be shown. */
function withoutBoard({ line, reason }: Lost, { mark, unsetField, hidden }: Verdict): Finding {
  if (reason === "unset field" && unsetField) return { ...unsetFieldFinding(unsetField), check: line.name };
  if (reason !== "hidden board")
    return notCountedNote(line.name, reason === "not underway" || reason === "not run" ? reason : "blocked");
  return {
    ...hiddenFinding(mark.name, hidden.find(({ isStretch }) => !isStretch)?.failures ?? 1, false),
    check: line.name,
  };
}

function findingsOf({ verdict, failures, isStretch, harmless, onOwnBoards }: Review): Finding[] {
  const { mark, hidden, lost } = verdict;
  const shown = failures.map((each) => findingOf(each, isStretch ? "warning" : "error"));
  const others = lost
    .filter(({ line }) => !shown.some(({ check }) => check === line.name))
    .map((each) => withoutBoard(each, verdict));
  if (mark.waitingFor) return [blockedNote(mark.name, mark.waitingFor), ...others];
  const isHiddenTold = lost.some(({ reason }) => reason === "hidden board");
  return [
    ...shown,
    ...others,
    ...harmless.map(({ given, access }) => outOfBoundsNote(given, access)),
    ...hidden
      .filter((each) => each.isStretch || !isHiddenTold)
      .map((each) => hiddenFinding(mark.name, each.failures, each.isStretch)),
    ...onOwnBoards
      .map((each) => findingOf(each, "warning"))
      .map((finding) => ({
        ...finding,
        message: `${OWN_BOARDS_FILE}: ${finding.message}`,
        isOwnBoard: true,
      })),
    ...(mark.standIns ? [standInNote(mark.name, mark.standIns)] : []),
  ];
}

/** A problem that belongs to none of the group's functions is told with its first. */
function problemsFor(task: Task, { tasks }: Group, { problems }: FixtureFile): Finding[] {
  return problems
    .filter((problem) => (problem.task && tasks.includes(problem.task) ? problem.task : tasks[0]) === task)
    .slice(0, MOST_PROBLEMS)
    .map(({ line, message }) => ({
      severity: "warning",
      kind: "own-board",
      message: `${OWN_BOARDS_FILE}, line ${line}: ${message}.`,
      hint: "The mistake is in your test, not in your code, and it costs no points. Check the case against README.md.",
      location: { file: OWN_BOARDS_FILE, line },
    }));
}

/** `own` is the group's boards.yaml, which earns a badge and never points. */
export function functionResult(review: Review, work: Work, own: FixtureFile): FunctionResult {
  const { task, mark } = review.verdict;
  const boards = own.cases.filter((each) => each.task === task);
  const { caught, missed } = huntBugs(task.id, predictedCalls(own, task));
  const [covered, missing] = [caught, missed].map((bugs) => bugs.map(({ name }) => name));
  const problems = problemsFor(task, groupOf(task.id), own);
  const isWellTested = missing.length === 0 && problems.length === 0;
  const findings = [...findingsOf(review), ...problems].sort(
    (a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity),
  );
  return {
    ...mark,
    badges: isWellTested ? [...mark.badges, "well tested"] : mark.badges,
    ownBoards: { boards: boards.length, covered, missing },
    findings: withExcerpts(findings, work),
  };
}
