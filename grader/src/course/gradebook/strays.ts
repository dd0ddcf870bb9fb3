// Work with no sure owner is asked about, and holds back each grade that it could change.
import { GROUPS_AND_LAB, LAB } from "@class2048/rules";
import { points } from "../../reports/summary.ts";
import type { Doubt } from "./doubts.ts";
import { type Holdings, isStarter } from "./holdings.ts";
import { indexBy, unique } from "./names.ts";
import type { Graded, HandIn } from "./read-results.ts";
import type { Owner } from "./roster-index.ts";
import type { Team } from "./teams.ts";

const ALL_TASKS = GROUPS_AND_LAB.map(({ id }) => id);
/** With the wrong roster, everything is a stray and everyone lacks work. */
const MOST_LIKELY = 40;

export interface Stray {
  doubt: Doubt;
  holdsBack: Team[];
  /** With no name to go by, it may be from anyone who lacks work on these tasks. */
  openTasks: string[];
}

export function findStrays(owners: Map<HandIn, Owner>, teams: Team[], holdings: Holdings): Stray[] {
  const { of, teamsWith, sharersOf } = holdings;
  const placed = new Set(teams.flatMap((team) => of(team).candidates));
  const lacking = indexBy(teams, (team) => {
    const { tasks, candidates } = of(team);
    return tasks.length > 0 ? tasks.filter((task) => !candidates.some(({ id }) => id === task)) : ALL_TASKS;
  });
  const couldChange = (team: Team, result: Graded): boolean => {
    if (!of(team).tasks.includes(result.id)) return team.basis === "work";
    const rivals = of(team).candidates.filter(({ id }) => id === result.id);
    return rivals.length === 0 || rivals.some((each) => points(each) !== points(result));
  };

  return [...owners].flatMap(([handIn, owner]): Stray[] => {
    if (owner.isSure) return [];
    const work = handIn.results.filter(
      (each) => !placed.has(each) && !isStarter(each) && sharersOf(each).length === 0,
    );
    const isUnread = handIn.problem !== undefined && !handIn.problem.holds;
    const named = owner.likely.filter((team) => !owner.isStranger || of(team).handIns.length === 0);
    if (work.length === 0 && !isUnread && (named.length === 0 || handIn.isClassCopy)) return [];

    const tasks = isUnread ? ALL_TASKS : work.map(({ id }) => id);
    const withoutWork = tasks.flatMap((id) => lacking.get(id)?.slice(0, MOST_LIKELY) ?? []);
    // A label can hide a second team on one task. A student's own name on a lab hides nobody.
    const withWork = work
      .filter(({ id, isLoose }) => (isLoose ? !lacking.has(id) : withoutWork.length === 0))
      .flatMap(({ id }) => (owner.isStranger || id === LAB.id ? [] : teamsWith(id)));
    const likely = unique(named.length > 0 ? named : [...withoutWork, ...withWork]);
    const changed = likely.filter(
      (team) => work.length === 0 || work.some((result) => couldChange(team, result)),
    );
    if (handIn.isClassCopy && !handIn.tasks && changed.length === 0) return [];
    const isLikely =
      likely.length === 1 &&
      named.length + withoutWork.length > 0 &&
      !handIn.isClassCopy &&
      !owner.isStranger;
    const holdsBack = changed.filter(
      (team) => isLikely || named.length > 0 || of(team).candidates.length > 0,
    );
    return [
      {
        doubt: { kind: "owner", handIn, likely, isLikely },
        holdsBack,
        openTasks: named.length > 0 ? [] : tasks,
      },
    ];
  });
}
