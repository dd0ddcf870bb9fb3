// Everyone in a team gets that team's score on its tasks.
import { list } from "@class2048/common";
import { points } from "../../reports/summary.ts";
import { type Candidates, candidatesFrom, type Marking, noSureMatch, type Refusal } from "./marks.ts";
import { indexBy } from "./names.ts";
import type { Graded, Results } from "./read-results.ts";
import type { Roster, Student } from "./roster.ts";
import { findTeams, isFromLesson, numberIn, type Team } from "./teams.ts";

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
