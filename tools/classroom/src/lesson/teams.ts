// Which team does which task.
import type { CommandSettings } from "@class2048/grader";
import { GROUPS, type Group } from "@class2048/rules";

export const MAX_TEAMS = 35;

/** One team's share of one task. */
export interface Assignment extends Group {
  team: number;
  /** Its name in the view and the routes. */
  key: string;
  /** Its name in keys.json. A task's first team has the group's id, so that printed codes keep working. */
  slot: string;
  /** Whether another team has the same task. */
  isShared: boolean;
  /** The names of the functions that the lesson's config makes optional. */
  optional: string[];
}

/** Tasks and teams are paired in order, and the shorter list starts again. */
export function assignTeams(
  teams: number = GROUPS.length,
  scoring: CommandSettings["scoring"] = {},
): Assignment[] {
  return Array.from({ length: Math.max(teams, GROUPS.length) }, (_, at) => {
    const group = GROUPS[at % GROUPS.length];
    const team = (at % teams) + 1;
    const isShared = (at % GROUPS.length) + GROUPS.length < teams;
    const pair = `${group.id}.${team}`;
    return {
      ...group,
      team,
      isShared,
      optional: group.tasks.filter(({ id }) => scoring[id]?.optional).map(({ name }) => name),
      key: isShared ? pair : group.id,
      slot: at < GROUPS.length ? group.id : pair,
    };
  });
}

/** Without --teams, each task has the team of its own number, which is called its group. */
export function hasTeams(assignments: Assignment[]): boolean {
  return assignments.some(({ id, team }) => id !== String(team));
}

export function teamsOf(assignments: Assignment[], groupId: string): Assignment[] {
  return assignments.filter(({ id }) => id === groupId);
}

/** Where its versions and copies are, within the lesson's folder. */
export function subfolderOf({ id, slot, team }: Assignment): string {
  return slot === id ? "" : `team-${team}`;
}
