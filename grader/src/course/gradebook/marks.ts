// Which results are each student's? Where that is in doubt, the student gets a reason and no grade.
import { list } from "@class2048/common";
import { isSure, makeMatcher } from "./match-students.ts";
import { indexBy } from "./names.ts";
import type { Graded, Origin, Results } from "./read-results.ts";
import { labelOf, type Student } from "./roster.ts";

export interface Refusal {
  reason: string;
}

/** The results that may count for one of a student's tasks. With none, the task earns 0 out of `maxScore`. */
export interface Candidates {
  graded: Graded[];
  maxScore?: number;
  doubts: string[];
}

export interface Marking {
  candidatesOf: (student: Student) => (Candidates | Refusal)[];
  /** Whether the submission is named for anyone on the roster. */
  isOwned: (origin: Origin) => boolean;
  remarks: string[];
}

export function candidatesFrom(graded: Graded[], problems: Origin[], whenNone: string): Candidates | Refusal {
  const unread = problems.slice(0, 1).map(({ label }) => `${label} could not be graded`);
  return graded.length > 0 ? { graded, doubts: unread } : { reason: unread[0] ?? whenNone };
}

export function noSureMatch({ label }: Origin, owners: string[], how: string): Refusal {
  const advice = `Rename it ${how}, and grade again`;
  return { reason: `no sure match: ${label} may be from ${list(owners, "or")}. ${advice}` };
}

/** Each student gets the score of the submission that bears their id or name. */
export function markBySubmission(students: Student[], { graded, problems }: Results): Marking {
  const match = makeMatcher(students);
  const owners = new Map<Origin, Student[]>([...graded, ...problems].map((each) => [each, match(each)]));
  const ownersOf = (origin: Origin): Student[] => owners.get(origin) ?? [];
  const rowsOf = (origin: Origin): string[] => ownersOf(origin).map(({ row }) => String(row));
  const [gradedByRow, problemsByRow] = [indexBy(graded, rowsOf), indexBy(problems, rowsOf)];

  const candidatesOf = ({ row }: Student): (Candidates | Refusal)[] => {
    const own = gradedByRow.get(String(row)) ?? [];
    const unsure = own.find((result) => !isSure(ownersOf(result), result));
    if (unsure) return [noSureMatch(unsure, ownersOf(unsure).map(labelOf), "to its owner's id")];
    return [candidatesFrom(own, problemsByRow.get(String(row)) ?? [], "no submission has this name or id")];
  };
  return { candidatesOf, isOwned: (origin) => ownersOf(origin).length > 0, remarks: [] };
}
