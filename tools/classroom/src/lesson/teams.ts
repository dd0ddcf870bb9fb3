// Which team does which task.
import type { CommandSettings } from "@class2048/grader";
import { GROUPS, type Group } from "@class2048/rules";

export const MAX_TEAMS = 35;

/** A team and one task that it does. */
export interface TeamTask extends Group {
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
): TeamTask[] {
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
export function hasTeams(teamTasks: TeamTask[]): boolean {
  return teamTasks.some(({ id, team }) => id !== String(team));
}

export function teamsOf(teamTasks: TeamTask[], groupId: string): TeamTask[] {
  return teamTasks.filter(({ id }) => id === groupId);
}

/** Where its versions and copies are, within the lesson's folder. */
export function subfolderOf({ id, slot, team }: TeamTask): string {
  return slot === id ? "" : `team-${team}`;
}
