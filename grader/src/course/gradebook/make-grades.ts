// From the teams' claims to each student's grade, with the steps that led to it.
import { sumOf } from "../../core/record.ts";
import type { Adjustments, Change } from "./adjustments.ts";
import type { Claims } from "./claims.ts";
import type { Claim, Doubt, Grade } from "./doubts.ts";
import type { GradeColumn } from "./grade-column.ts";
import type { Graded } from "./read-results.ts";
import type { Student } from "./roster.ts";
import type { Teams } from "./teams.ts";

/** `grade` is what it stands at after the step. */
export type Step = { grade: Grade } & (
  | { kind: "work"; score: number; maxScore: number }
  | { kind: "late" | "cap" | "excused" }
  | { kind: "change"; change: Change }
);

export interface Outcome {
  student: Student;
  claims: Claim[];
  isLate: boolean;
  steps: Step[];
  comments: string[];
  /** With any of these, there is no grade. */
  doubts: Doubt[];
  /** None, too, for a student who is skipped. */
  grade?: Grade;
}

const round = (grade: number): number => Math.round(Math.max(0, grade) * 100) / 100;
const isOfMissingWork = ({ kind }: Doubt): boolean =>
  ["no work", "starter", "copy", "inherited"].includes(kind);

export function countedIn(claims: Claim[]): Graded[] {
  return [...new Set(claims.flatMap(({ counted }) => counted))];
}

/** The same for students who are in the same teams. */
export function teamsKey({ claims, student }: Outcome): string {
  return claims.map(({ team }) => `${team.label} ${team.members[0].row}`).join() || `row ${student.row}`;
}

/** Tasks can have different maximums, as when isOver is optional. So a grade is a share of the student's own. */
export function workStep(
  parts: { score?: number; maxScore: number }[],
  outOf: number,
): Step & { kind: "work" } {
  const score = sumOf(parts.map((part) => part.score ?? 0));
  const maxScore = sumOf(parts.map((part) => part.maxScore));
  return { kind: "work", score, maxScore, grade: round((score / maxScore) * outOf) };
}

interface Request {
  teams: Teams;
  claims: Claims;
  isLab: boolean;
  column: GradeColumn;
  /** The site fails a whole import for one grade over the maximum. */
  refusesExtra: boolean;
  adjustments: Adjustments;
}

export function gradeStudent(student: Student, request: Request): Outcome {
  const { outOf, existing } = request.column;
  const { penalty = 0, cap, comments } = request.adjustments;
  const changes = request.adjustments.changes.get(student) ?? [];
  const ruling = changes.findLast(({ isLate }) => isLate !== undefined);
  const all = request.teams
    .teamsOf(student)
    .map((team) => request.claims.claimOf(team, ruling ? 0 : penalty / outOf));
  // In a lesson with few teams, "groups 1 and 5" are both team 1.
  const claims = all.filter(
    (claim) =>
      claim.handIns.length > 0 ||
      !all.some((other) => other !== claim && other.tasks.includes(claim.tasks[0])),
  );
  const counted = countedIn(claims);
  const isLate = ruling?.isLate ?? counted.some(({ sender }) => sender?.isLate);
  const outcome: Outcome = {
    student,
    claims,
    isLate,
    steps: [],
    comments: comments.get(student) ?? [],
    doubts: [],
  };
  if (changes.some(({ grade }) => grade === "skip")) return outcome;
  if (student.flaw) return { ...outcome, doubts: [{ kind: "row", student, flaw: student.flaw }] };

  const { steps } = outcome;
  let doubts = claims.flatMap((claim) => claim.doubts);
  const work = workStep([...counted, ...claims.flatMap(({ missing }) => missing)], outOf);
  if (!request.isLab && (student.teamFlaw || claims.length === 0)) doubts = [{ kind: "no team", student }];
  else if (doubts.length === 0 && work.maxScore === 0) doubts = [{ kind: "no points", student }];
  if (doubts.length === 0) {
    steps.push(work);
    if (isLate) steps.push({ kind: "late", grade: round(Number(work.grade) - penalty) });
  }
  for (const change of changes) {
    const { grade, add, isForNow } = change;
    const before = steps.at(-1)?.grade;
    if (grade !== undefined && grade !== "skip" && (!isForNow || doubts.some(isOfMissingWork))) {
      doubts = isForNow ? doubts.filter((doubt) => !isOfMissingWork(doubt)) : [];
      steps.push({ kind: "change", change, grade: grade === "EX" ? grade : round(grade) });
    } else if (add !== undefined && typeof before === "number")
      steps.push({ kind: "change", change, grade: round(before + add) });
  }
  if (cap !== undefined && Number(steps.at(-1)?.grade) > cap) steps.push({ kind: "cap", grade: round(cap) });

  const grade = steps.at(-1)?.grade;
  const isDecided = changes.some((each) => each.isOwn && each.grade !== undefined && !each.isForNow);
  if (/^(ex|excused)$/i.test(existing.get(student.row) ?? "") && !isDecided && grade !== "EX") {
    if (doubts.length > 0 && doubts.every(({ kind }) => kind === "no work" || kind === "no team"))
      return { ...outcome, steps: [{ kind: "excused", grade: "EX" }], grade: "EX" };
    doubts = [{ kind: "excused", student, grade: doubts.length > 0 ? undefined : grade }];
  }
  if (doubts.length === 0 && request.refusesExtra && Number(grade) > outOf)
    doubts = [{ kind: "over", grade: Number(grade) }];
  return doubts.length > 0 ? { ...outcome, doubts } : { ...outcome, grade };
}
