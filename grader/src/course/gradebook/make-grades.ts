import { list, UserError } from "@class2048/common";
import { sumOf } from "../../core/record.ts";
import { points } from "../../reports/summary.ts";
import type { Adjustments, AttemptRule } from "./adjustments.ts";
import { adviseColumn } from "./columns.ts";
import { type Candidates, type Marking, markBySubmission, markByTeam, type Refusal } from "./marks.ts";
import { indexBy } from "./names.ts";
import type { Graded, Results } from "./read-results.ts";
import { labelOf, type Roster, type Student } from "./roster.ts";
import type { Grade } from "./sheets.ts";

const MOST_NAMED = 6;

/** Oldest first: by the course site's time, then the order of the results files, lateness and the attempt's number. */
function compareAge(a: Graded, b: Graded): number {
  const timeOf = ({ sender }: Graded): number => Date.parse(sender?.submittedAt ?? "");
  const isLate = ({ sender }: Graded): number => Number(sender?.isLate === true);
  // Each sender's uploads are numbered apart from a teammate's.
  const isOneSender = String(a.sender?.ids) === String(b.sender?.ids);
  const uploads = isOneSender ? (a.sender?.attempt ?? 0) - (b.sender?.attempt ?? 0) : 0;
  return timeOf(a) - timeOf(b) || a.file - b.file || isLate(a) - isLate(b) || uploads;
}

function describe(graded: Graded[]): string {
  const scores = graded.slice(0, MOST_NAMED).map((result) => `${result.label} has ${points(result)}`);
  return list(graded.length > MOST_NAMED ? [...scores, `${graded.length - MOST_NAMED} more`] : scores);
}

/** `penalty` is the share of full marks that late work loses. */
function chooseAttempt(graded: Graded[], rule: AttemptRule | undefined, penalty: number): Graded | Refusal {
  const worth = ({ score, maxScore, sender }: Graded): number =>
    score / maxScore - (sender?.isLate ? penalty : 0);
  const orders = {
    first: compareAge,
    latest: (a: Graded, b: Graded) => compareAge(b, a),
    best: (a: Graded, b: Graded) => worth(b) - worth(a),
  };
  const order = rule ? orders[rule] : () => 0;
  const [first] = graded.toSorted(order);
  const tied = graded.filter((result) => !order(first, result));
  // A late upload with the same marks as one on time does not make the work late.
  if (rule === "best" || new Set(tied.map(points)).size === 1)
    return tied.find(({ sender }) => !sender?.isLate) ?? first;
  const advice = rule
    ? "Nothing says which came first, so grade them into separate results files"
    : 'Remove all but one, or set "attempts" in an --adjust file';
  return { reason: `the submissions disagree (${describe(tied)}). ${advice}` };
}

interface Request {
  roster: Roster;
  /** Either all of the lab, or all of the groups. */
  results: Results;
  isLab: boolean;
  outOf: number;
  adjustments: Adjustments;
}

interface Earned {
  grade: number;
  remarks: string[];
}

const round = (grade: number): number => Math.round(Math.max(0, grade) * 100) / 100;

/** The student's share of the sum of their tasks, less any penalty for lateness. */
function earnedBy(
  student: Student,
  tasks: (Candidates | Refusal)[],
  { outOf, adjustments }: Request,
): Earned | Refusal {
  const { attempts: rule, penalty, changes } = adjustments;
  const ruling = changes.get(student)?.findLast(({ isLate }) => isLate !== undefined);
  const who = labelOf(student);
  const remarks: string[] = [];
  const counted: Graded[] = [];
  const doubts = new Set<string>();
  let maxScore = 0;
  for (const task of tasks) {
    if ("reason" in task) return task;
    for (const doubt of task.doubts) doubts.add(doubt);
    maxScore += task.maxScore ?? 0;
    if (task.graded.length === 0) continue;
    const result = chooseAttempt(task.graded, rule, ruling ? 0 : (penalty ?? 0) / outOf);
    if ("reason" in result) return result;
    counted.push(result);
    maxScore += result.maxScore;
    const others = task.graded.filter((other) => other !== result);
    const differs = (other: Graded): boolean =>
      points(other) !== points(result) || other.sender?.isLate !== result.sender?.isLate;
    if (others.some(differs))
      remarks.push(
        `Counted the ${rule ?? "on-time"} attempt for ${who}: ${describe([result])}, while ${describe(others)}.`,
      );
  }
  if (maxScore === 0) return { reason: "the config file gives this work no points" };

  const source = list([...new Set(counted.map(({ label }) => label))]);
  const score = sumOf(counted.map((result) => result.score));
  if (score === 0) remarks.push(`0 for ${who}: ${source} earned no points (${counted[0].status}).`);
  if (student.otherRows)
    doubts.add(`the same name in row ${list(student.otherRows)} was taken to be this student`);
  for (const doubt of doubts) remarks.push(`Check ${who}: the grade is from ${source}, but ${doubt}.`);
  // Tasks can have different maximums, as when isOver is optional. So the grade is a share of the student's own maximum.
  const full = round((score / maxScore) * outOf);
  const wasLate = student.isLate || counted.some(({ sender }) => sender?.isLate);
  const isLate = ruling?.isLate ?? wasLate;
  const grade = round(full - (isLate ? (penalty ?? 0) : 0));
  if (wasLate || isLate) {
    const effect = grade === full ? "Nothing was taken off" : `${full} becomes ${grade}`;
    remarks.push(
      `Late: ${who}, in ${source}. ${effect}${ruling ? ` (line ${ruling.line}: ${ruling.text})` : ""}.`,
    );
  }
  return { grade, remarks };
}

/** Names each submission that is in nobody's grade. */
function leftOver(graded: Graded[], used: Set<string>, marking: Marking): string[] {
  const unused = indexBy(graded, ({ label }) => (used.has(label) ? [] : [label]));
  return [...unused].map(([label, its]) => {
    const scores = list(
      its.map((result) => (result.id === "lab" ? points(result) : `task ${result.id}: ${points(result)}`)),
    );
    if (marking.isOwned(its[0]))
      return `${label} (${scores}) counted for nobody. Check its owner's row and tasks.`;
    const why = its[0].sender?.isAnonymous
      ? ", because it was downloaded with anonymous grading on. Turn that off, and download again"
      : "";
    return `${label} (${scores}) matches nobody on the roster${why}.`;
  });
}

/** Every student with no grade, every 0 and every change comes with a remark that names the student. */
export function makeGrades(request: Request): { grades: Grade[]; remarks: string[] } {
  const { roster, results, isLab, outOf, adjustments } = request;
  if (!isLab && !roster.columns.some((field) => field === "group" || field === "team" || field === "task")) {
    throw new UserError(
      `The roster has no "Group" column, nor "Team". Add one, or use --lab for the solo lab. ${adviseColumn(roster.header, "team")}`,
    );
  }
  const marking = isLab ? markBySubmission(roster.students, results) : markByTeam(roster, results);
  const remarks: string[] = [];
  const used = new Set<string>();

  const gradeOf = (student: Student): Grade[] => {
    const who = labelOf(student);
    const tasks = student.flaw ? [{ reason: student.flaw }] : marking.candidatesOf(student);
    const earned = earnedBy(student, tasks, request);
    let grade: Grade["grade"] | undefined;
    if ("grade" in earned) {
      grade = earned.grade;
      remarks.push(...earned.remarks);
      for (const task of tasks) if ("graded" in task) for (const { label } of task.graded) used.add(label);
    }
    for (const { line, text, grade: given, add } of (!student.flaw && adjustments.changes.get(student)) ||
      []) {
      const next = given ?? (add !== undefined && typeof grade === "number" ? grade + add : undefined);
      if (next === undefined) continue;
      const before = grade ?? "no grade";
      grade = next === "EX" ? next : round(next);
      const excess = grade !== "EX" && grade > outOf ? ", which is over full marks" : "";
      remarks.push(`Adjusted ${who}: ${before} becomes ${grade}${excess} (line ${line}: ${text}).`);
    }
    if (grade !== undefined) return [{ student, grade }];
    if ("reason" in earned) remarks.push(`No grade for ${who}: ${earned.reason}.`);
    return [];
  };
  const grades = roster.students.flatMap(gradeOf);
  const ungraded = results.problems.map(({ label, cause }) => `${label} was not graded. ${cause}`);
  return {
    grades,
    remarks: [...remarks, ...marking.remarks, ...leftOver(results.graded, used, marking), ...ungraded],
  };
}
