// Which results are each student's? Where that is in doubt, the student gets a reason and no grade.
import { list } from "@class2048/common";
import { points } from "../../reports/summary.ts";
import { isSure, makeMatcher } from "./match-students.ts";
import { indexBy } from "./names.ts";
import type { Graded, Origin, Results } from "./read-results.ts";
import { labelOf, type Roster, type Student } from "./roster.ts";
import { findTeams, isFromLesson, numberIn, type Team } from "./teams.ts";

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

function candidatesFrom(graded: Graded[], problems: Origin[], whenNone: string): Candidates | Refusal {
  const unread = problems.slice(0, 1).map(({ label }) => `${label} could not be graded`);
  return graded.length > 0 ? { graded, doubts: unread } : { reason: unread[0] ?? whenNone };
}

function noSureMatch({ label }: Origin, owners: string[], how: string): Refusal {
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

// Everyone in a team gets that team's score on its tasks.

export function markByTeam(roster: Roster, results: Results): Marking {
  const { all, teamsOf, ownersOf, remarks } = findTeams(roster, results);
  const gradedByTask = indexBy(results.graded, ({ id }) => [id]);
  const teamsByTask = indexBy(all, ({ tasks }) => tasks);
  const ownGraded = new Set(
    results.graded.filter((result) => ownersOf(result).some(({ tasks }) => tasks.includes(result.id))),
  );
  const placed = new Set([...ownGraded].map(({ label }) => label));

  /** After a merge every clone holds every task's code, so the team's own submission comes first. */
  const candidatesAt = (team: Team, task: string): Candidates | Refusal => {
    const own = team.graded.filter(({ id }) => id === task);
    const copies = gradedByTask.get(task) ?? [];
    const rivalsFor = (result: Graded): Team[] =>
      ownersOf(result).filter(({ tasks }) => tasks.includes(task));
    const unsure = own.find((result) => rivalsFor(result).length > 1);
    if (unsure) {
      const rivals = rivalsFor(unsure).map(({ name }) => name);
      return noSureMatch(unsure, rivals, "for its team");
    }
    const hasNothing = own.length + team.problems.length === 0;
    const mayBorrow = hasNothing && teamsByTask.get(task)?.length === 1;
    const graded = mayBorrow ? copies : own;
    if (
      hasNothing &&
      !mayBorrow &&
      copies.length > 0 &&
      team.graded.some(({ id }) => team.tasks.includes(id))
    )
      return {
        graded,
        maxScore: copies[0].maxScore,
        doubts: [`task ${task} was not handed in, and counts as 0`],
      };
    const whenNone =
      team.basis === "label"
        ? `no work of ${team.name} was found`
        : `no work on task ${task} is named for ${team.name} or a member`;
    const candidates = candidatesFrom(graded, team.problems, whenNone);
    if ("reason" in candidates) return candidates;

    if (mayBorrow && graded.every((result) => ownersOf(result).length > 0 || numberIn(result)))
      candidates.doubts.push("that is another group's copy, which may be old");
    else if (mayBorrow && graded.some(({ sender }) => sender?.isAnonymous))
      candidates.doubts.push("that is anonymous, so only its task ties it to this team");
    else if (mayBorrow && team.basis !== "label")
      candidates.doubts.push("only its task ties it to this team");
    const stray =
      team.basis === "label" &&
      !mayBorrow &&
      copies.find((result) => !placed.has(result.label) && points(result) !== points(own[0]));
    if (stray)
      candidates.doubts.push(
        `${stray.label} has ${points(stray)} for the same task. If teams share a task, add a "Team" column`,
      );
    if (team.basis === "work" && team.tasks.length > 1 && !graded.every(isFromLesson))
      candidates.doubts.push(`the roster does not say that tasks ${list(team.tasks)} are all this team's`);
    return candidates;
  };
  const candidatesOfTeam = (team: Team): (Candidates | Refusal)[] =>
    team.tasks.length > 0
      ? team.tasks.map((task) => candidatesAt(team, task))
      : [candidatesFrom([], team.problems, `no submission is named for ${team.name} or a member`)];
  const byTeam = new Map(all.map((team) => [team, candidatesOfTeam(team)]));

  const candidatesOf = (student: Student): (Candidates | Refusal)[] => {
    const reason = student.teamFlaw ?? (teamsOf(student).length === 0 && "no group");
    return reason ? [{ reason }] : teamsOf(student).flatMap((team) => byTeam.get(team) ?? []);
  };
  return { candidatesOf, isOwned: (origin) => ownersOf(origin).length > 0, remarks };
}
