// One function's part of the record, with the findings that its verdict gives without an explanation.
import { count } from "@class2048/common/words";
import { type Group, groupOf, huntBugs, LAB_CLASS, SIZES, type Task } from "@class2048/rules";
import type { Explanation } from "../explain/explain.ts";
import type { Review } from "../explain/review.ts";
import type { Verdict } from "../grade/grade-task.ts";
import type { UnsetField } from "../grade/lab/constructor-stand-in.ts";
import type { Lost } from "../grade/score/rubric.ts";
import { type FixtureFile, predictedCalls } from "../intake/read-fixtures.ts";
import { OWN_BOARDS_FILE, type Work } from "../intake/work.ts";
import type { Finding, FunctionResult } from "../record.ts";
import { withExcerpts } from "./excerpt.ts";
import { findingOf, nameMember, outOfBoundsNote, standInNote } from "./findings.ts";

const MOST_PROBLEMS = 3;
const SEVERITIES: Finding["severity"][] = ["error", "warning", "note"];

/** Says nothing of the boards, nor of what the code printed or threw on them. */
function hiddenFinding(name: string, failures: number, isStretch: boolean): Finding {
  return {
    severity: isStretch ? "warning" : "error",
    kind: "hidden-board",
    message: `${name} is wrong on at least ${count(failures, "hidden board")}.`,
    hint: "The instructor has not shared these boards. Read the task again, and look for a case that your code does not cover.",
    mistake: "fails a hidden board",
  };
}

const WHY_NOT_COUNTED = {
  "not underway":
    "Code that did nothing could meet this line too, so it counts once the function does some of its job.",
  "not run": "It can be judged once the function is written, and the file loads.",
  blocked: "It can be judged once the constructor runs to its end.",
};

/** For a line of the rubric that has no board of its own to show. */
function notCountedNote(check: string, why: keyof typeof WHY_NOT_COUNTED): Finding {
  const message = `Not counted yet: ${check}.`;
  return { severity: "note", kind: "not-counted", check, message, hint: WHY_NOT_COUNTED[why] };
}

function blockedNote(name: string, cause: string): Finding {
  return {
    severity: "note",
    kind: "blocked",
    message: `${name} cannot be judged until ${nameMember(cause)} runs to its end.`,
    hint: `It relies on what ${nameMember(cause)} stores, so work on that first.`,
  };
}

function unsetFieldFinding({ field, value, parameter, method, location }: UnsetField): Finding {
  return {
    severity: "error",
    kind: "unset-field",
    message: `After new ${LAB_CLASS.name}(${SIZES.at(-1)}), this.${field} is ${value}.`,
    hint: `${method} goes wrong, but comes right when that field holds the constructor's ${parameter}. A parameter is gone when the constructor ends, unless it is stored.`,
    mistake: "a parameter is not stored",
    location,
  };
}

/** A line that was lost for a reason other than a board that may be shown. */
function withoutBoard({ line, reason }: Lost, { mark, unsetField, hidden }: Verdict): Finding {
  if (reason === "unset field" && unsetField) return { ...unsetFieldFinding(unsetField), check: line.name };
  if (reason !== "hidden board")
    return notCountedNote(line.name, reason === "not underway" || reason === "not run" ? reason : "blocked");
  const failures = hidden.find(({ isStretch }) => !isStretch)?.failures ?? 1;
  return { ...hiddenFinding(mark.name, failures, false), check: line.name };
}

function ownBoardWarning(explanation: Explanation): Finding {
  const finding = findingOf(explanation, "warning");
  return { ...finding, message: `${OWN_BOARDS_FILE}: ${finding.message}`, isOwnBoard: true };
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
    ...onOwnBoards.map(ownBoardWarning),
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
