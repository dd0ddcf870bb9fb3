// The handed-in versions, as the pages and the game need them.
import { GROUPS } from "@class2048/rules";
import type { Sources } from "@class2048/sandbox";
import type { Card, Details, ShownVersion, TeamStanding } from "../view.ts";
import type { Inbox } from "./inbox.ts";
import { hasTeams, type TeamTask, teamsOf } from "./teams.ts";

/** The version of each group's code that is in use. */
export type Lineup = { groupId: string; team?: number; number: number; sources: Sources }[];

function standingOf(inbox: Inbox, teamTask: TeamTask): TeamStanding {
  const { inUse, latest } = inbox.versionsOf(teamTask);
  const functions = teamTask.tasks.map(({ name }, at) => ({
    name,
    status: inUse?.result.functions[at].status ?? "todo",
    optional: teamTask.optional.includes(name) || undefined,
  }));
  return {
    team: teamTask.team,
    key: teamTask.key,
    status: inUse?.result.status ?? "todo",
    functions,
    passing: functions.filter(({ status }) => status === "pass").length,
    inUse: inUse && { number: inUse.number, route: inUse.route },
    latest: latest?.number ?? 0,
    grading: inbox.waiting(teamTask) > 0,
  };
}

/** A task's teams, the one with the highest score in use first. */
function ranked(inbox: Inbox, groupId: string): TeamTask[] {
  const score = (each: TeamTask): number => inbox.versionsOf(each).inUse?.result.score ?? -1;
  return teamsOf(inbox.teamTasks, groupId).sort((a, b) => score(b) - score(a));
}

export function cardsOf(inbox: Inbox): Card[] {
  return GROUPS.map(({ id }) => {
    const { status, functions, inUse, latest } = standingOf(inbox, ranked(inbox, id)[0]);
    const teams = teamsOf(inbox.teamTasks, id).map((each) => standingOf(inbox, each));
    return { id, status, functions, inUse, latest, grading: teams.some(({ grading }) => grading), teams };
  });
}

/** For the projector, so without the team's notes, which a stored result may hold. */
export function detailsOf(inbox: Inbox, teamTask: TeamTask): Details {
  const { inUse, latest } = inbox.versionsOf(teamTask);
  const shown = ({ number, result }: ShownVersion): ShownVersion => ({
    number,
    result: { ...result, notes: undefined },
  });
  return { inUse: inUse && shown(inUse), latest: latest && shown(latest) };
}

/** The teams that pass a task take turns. While none does, the leading one plays. */
export function lineupOf(inbox: Inbox, turn: number = 0): Lineup {
  return GROUPS.flatMap(({ id }) => {
    const teams = ranked(inbox, id);
    const passing = teams.filter((each) => inbox.versionsOf(each).inUse?.result.status === "pass");
    const chosen = passing[turn % passing.length] ?? teams[0];
    const { inUse } = inbox.versionsOf(chosen);
    const team = hasTeams(inbox.teamTasks) ? chosen.team : undefined;
    return inUse ? [{ groupId: id, team, number: inUse.number, sources: inUse.sources }] : [];
  });
}
