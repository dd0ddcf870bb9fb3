// Which hand-ins and tasks each team has.
import type { Adjustments } from "./adjustments.ts";
import type { Doubt } from "./doubts.ts";
import { indexBy, unique } from "./names.ts";
import { teamKey } from "./read-group.ts";
import type { Graded, HandIn } from "./read-results.ts";
import type { Owner } from "./roster-index.ts";
import type { Team } from "./teams.ts";

export interface Holding {
  /** All that is surely the team's. */
  handIns: HandIn[];
  tasks: string[];
  /** Set if the tasks are not sure. */
  doubt?: Doubt;
  /** The results that may count. */
  candidates: Graded[];
}

export interface Holdings {
  of: (team: Team) => Holding;
  ownersOf: (handIn: HandIn) => Team[];
  teamsWith: (task: string) => Team[];
  /** The teams with this task whose branches have the same commit. */
  sharersOf: (result: Graded) => Team[];
}

export const resultsIn = (handIns: HandIn[]): Graded[] => handIns.flatMap(({ results }) => results);
export const isStarter = ({ status, functions = [] }: Graded): boolean =>
  status === "todo" && functions.every((each) => each.status === "todo");
const idsOf = (results: Graded[]): string[] => unique(results.map(({ id }) => id)).sort();

/** A team called 4 that handed in only another task. */
const isMisfit = ({ basis, tasks }: Team, done: string[]): boolean =>
  basis === "label" && done.length > 0 && !done.includes(tasks[0]);

/** `listed` are the tasks that the roster gives to any team. */
function tasksOf(team: Team, handIns: HandIn[], listed: Set<string>): Pick<Holding, "tasks" | "doubt"> {
  const ask = (
    tasks: string[],
    why: "rows" | "lesson" | "work",
    likely = tasks,
  ): Pick<Holding, "tasks" | "doubt"> => ({
    tasks,
    doubt: { kind: "tasks", team, why, likely },
  });
  const { tasks, basis, members } = team;
  const inLesson = unique(handIns.flatMap((each) => each.tasks ?? [])).sort();
  if (inLesson.length > 0)
    return basis === "roster" && String(tasks) !== String(inLesson)
      ? ask(inLesson, "lesson")
      : { tasks: inLesson };
  if (basis === "roster")
    return members.some((each) => each.tasks.length > 0 && each.tasks.length < tasks.length)
      ? ask(tasks, "rows")
      : { tasks };

  const done = idsOf(resultsIn(handIns));
  const ownCommits = idsOf(resultsIn(handIns).filter(({ sharedWith }) => !sharedWith?.length));
  if (basis === "work") return done.length > 1 ? ask(done, "work", ownCommits) : { tasks: done };
  if (isMisfit(team, done)) return ask(tasks, "work", done);
  const more = ownCommits.filter((id) => !listed.has(id));
  return more.length > 0 ? ask(tasks, "work", [...tasks, ...more].sort()) : { tasks };
}

export function findHoldings(
  owners: Map<HandIn, Owner>,
  teams: Team[],
  decided: Adjustments["tasks"],
): Holdings {
  const all = [...owners.keys()];
  const ownersOf = (handIn: HandIn): Team[] => {
    const owner = owners.get(handIn);
    return owner?.isSure ? owner.teams : [];
  };
  const byTeam = indexBy(all, ownersOf);
  const listed = new Set(teams.flatMap(({ tasks }) => tasks));
  // When most are misfits, the labels only number the teams.
  const misfits = [...byTeam].filter(([team, own]) => isMisfit(team, idsOf(resultsIn(own)))).length;
  const areCounted = misfits > 1 && misfits >= byTeam.size / 2;
  const holdings = new Map(
    teams.map((team): [Team, Holding] => {
      const handIns = byTeam.get(team) ?? [];
      const given = decided.get(teamKey(team.label));
      const found = given
        ? { tasks: given }
        : tasksOf(areCounted && team.basis === "label" ? { ...team, basis: "work" } : team, handIns, listed);
      return [
        team,
        { handIns, ...found, candidates: resultsIn(handIns).filter(({ id }) => found.tasks.includes(id)) },
      ];
    }),
  );
  const of = (team: Team): Holding => holdings.get(team) ?? { handIns: [], tasks: [], candidates: [] };
  const byTask = indexBy(teams, (team) => of(team).tasks);
  const teamsWith = (task: string): Team[] => byTask.get(task) ?? [];

  // The class's copy has the work of a team that handed in none of its own, if no other team has that task.
  const copies = all.filter((each) => each.isClassCopy && !owners.get(each)?.isSure);
  for (const [task, results] of indexBy(resultsIn(copies), ({ id }) => [id])) {
    const [team, ...others] = teamsWith(task);
    const isShared = others.length > 0 || (results.length > 1 && results.some(({ handIn }) => handIn.tasks));
    if (team && !isShared && of(team).handIns.every(({ problem }) => problem?.holds === "no code"))
      of(team).candidates.push(...results);
  }

  const branches = indexBy(all, ({ name, sender }) => (sender?.site === "git" ? [name] : []));
  const sharersOf = ({ id, sharedWith = [] }: Graded): Team[] =>
    unique(sharedWith.flatMap((name) => branches.get(name) ?? []).flatMap(ownersOf)).filter(
      (team) => of(team).tasks.includes(id) && !of(team).doubt,
    );
  return { of, ownersOf, teamsWith, sharersOf };
}
