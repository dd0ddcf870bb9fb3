// What counts for each team, and every reason to doubt it.
import { points } from "../../reports/summary.ts";
import type { Adjustments } from "./adjustments.ts";
import { chooseAttempt, mightReplace } from "./attempts.ts";
import type { Claim, Doubt } from "./doubts.ts";
import { findHoldings, type Holdings, isStarter, resultsIn } from "./holdings.ts";
import { indexBy, unique } from "./names.ts";
import { type Graded, type HandIn, isMainBranch, type Results } from "./read-results.ts";
import type { Student } from "./roster.ts";
import type { Owner } from "./roster-index.ts";
import { findStrays } from "./strays.ts";
import type { Team } from "./teams.ts";

export interface Claims {
  /** `penalty` is the share of full marks that late work loses. */
  claimOf: (team: Team, penalty: number) => Claim;
  /** Work that may be somebody's, but has no sure owner. */
  strays: Doubt[];
}

const sectionsOf = (people: { section: string }[]): string[] =>
  unique(people.map((each) => each.section).filter(Boolean));

const sendersIn = (owner: Owner | undefined): Student[] => (owner?.isSure ? owner.senders : []);

/** Sections often number their teams alike. It shows in a lesson, or when two sections hand in different work. */
function teamsInTwoSections(teams: Team[], owners: Map<HandIn, Owner>, { of }: Holdings): Team[] {
  const disagree = (a: Graded, b: Graded): boolean =>
    a.id === b.id &&
    points(a) !== points(b) &&
    sectionsOf([a, b].flatMap(({ handIn }) => sendersIn(owners.get(handIn)).slice(0, 1))).length > 1;
  const isTwoTeams = (team: Team): boolean => {
    const { handIns, candidates } = of(team);
    const isInLesson = [...handIns, ...candidates.map(({ handIn }) => handIn)].some(({ tasks }) => tasks);
    return isInLesson || candidates.some((a) => candidates.some((b) => disagree(a, b)));
  };
  const mixed = teams.filter(({ members }) => sectionsOf(members).length > 1);
  return mixed.some(isTwoTeams) ? mixed : [];
}

/** Teams that only a shared task makes, and whose work came under members' own names, with how many of them sent any. */
function teamsByTaskAlone(teams: Team[], owners: Map<HandIn, Owner>, { of }: Holdings): Map<Team, number> {
  const pooled = new Map<Team, number>();
  for (const team of teams.filter(
    ({ members }) => members.length > 1 && members.some((each) => !each.team),
  )) {
    const senders = unique(of(team).handIns.flatMap((handIn) => sendersIn(owners.get(handIn))));
    if (senders.length > 0) pooled.set(team, senders.length);
  }
  return pooled;
}

/** Work that has an owner but counts for nobody, the best first. After a merge every clone has every task. */
function spareWork(teams: Team[], owners: Map<HandIn, Owner>, { of }: Holdings): Map<string, Graded[]> {
  const placed = new Set(teams.flatMap((team) => of(team).candidates));
  const owned = [...owners].flatMap(([handIn, owner]) =>
    owner.isSure && !handIn.isClassCopy && !(owner.isDecided && owner.teams.length === 0) ? handIn : [],
  );
  const spare = resultsIn(owned).filter((result) => !placed.has(result) && !isStarter(result));
  return indexBy(
    spare.sort((a, b) => b.score - a.score),
    ({ id }) => [id],
  );
}

/** Whether a branch may have got its code from another team's, directly or by way of main. */
function doubtOnBranch(
  team: Team,
  result: Graded,
  { of, sharersOf, teamsWith }: Holdings,
): Doubt | undefined {
  if (!result.sharedWith?.length || result.handIn.isClassCopy) return undefined;
  const workOf = (other: Team): Graded[] => of(other).candidates.filter(({ id }) => id === result.id);
  // A squash makes a new commit, and a merged branch is often deleted.
  const mayHaveWritten = (other: Team): boolean =>
    workOf(other).length === 0 || workOf(other).some(({ codeId }) => codeId && codeId === result.codeId);
  const isInMain = result.sharedWith.some(isMainBranch);
  const sharers = unique([
    ...sharersOf(result),
    ...(isInMain ? teamsWith(result.id).filter(mayHaveWritten) : []),
  ]).filter((other) => other !== team);
  const isLikelyOwn = !sharers.flatMap(workOf).some((each) => !sharersOf(each).includes(team));
  return sharers.length > 0 ? { kind: "inherited", team, result, sharers, isLikelyOwn } : undefined;
}

export function makeClaims(
  { points: fullMarks }: Results,
  owners: Map<HandIn, Owner>,
  teams: Team[],
  { attempts: rule, section, together, tasks: decidedTasks }: Adjustments,
): Claims {
  const holdings = findHoldings(owners, teams, decidedTasks);
  const strays = findStrays(owners, teams, holdings);
  const straysByTeam = indexBy(strays, ({ holdsBack }) => holdsBack);
  const openTasks = new Set(strays.flatMap((stray) => stray.openTasks));
  const mixed = new Set(section ? [] : teamsInTwoSections(teams, owners, holdings));
  const whichSection: Doubt = {
    kind: "section",
    sections: sectionsOf([...mixed].flatMap(({ members }) => members)),
  };
  const pooled = together === undefined ? teamsByTaskAlone(teams, owners, holdings) : new Map<Team, number>();
  const askTogether: Doubt = {
    kind: "together",
    isLikely: [...pooled.values()].every((senders) => senders === 1),
  };
  const spare = spareWork(teams, owners, holdings);
  // Results of an earlier release give only the maximums of the tasks that were handed in.
  const [usualMaximum, ...otherMaximums] = unique([...fullMarks.values()]);

  const claimOf = (team: Team, penalty: number): Claim => {
    const { handIns, tasks, candidates, doubt } = holdings.of(team);
    const claim: Claim = { team, handIns, tasks, counted: [], passedOver: [], missing: [], doubts: [] };
    if (mixed.has(team)) return { ...claim, doubts: [whichSection] };
    if (pooled.has(team)) return { ...claim, doubts: [askTogether] };
    const { counted, missing, doubts } = claim;
    for (const task of tasks) {
      const attempts = candidates.filter(({ id }) => id === task);
      const [result, ...tied] = chooseAttempt(attempts, rule, penalty);
      if (!result) {
        missing.push({ id: task, maxScore: fullMarks.get(task) ?? usualMaximum });
        if (!fullMarks.has(task) && otherMaximums.length > 0 && candidates.length > 0)
          doubts.push({ kind: "no maximum", team, task });
        continue;
      }
      counted.push(result);
      claim.passedOver.push(...attempts.filter((other) => other !== result));
      if (tied.length > 0) doubts.push({ kind: "attempts", results: [result, ...tied], rule });
      const owner = owners.get(result.handIn);
      const inherited = !(owner?.isSure && owner.isDecided) && doubtOnBranch(team, result, holdings);
      if (inherited) doubts.push(inherited);
    }
    if (doubt) return { ...claim, doubts: [doubt] };
    const isShort = counted.length === 0 || missing.length > 0;
    for (const handIn of handIns.filter(({ isUnreadIgnored }) => !isUnreadIgnored)) {
      const { problem, results, label } = handIn;
      const files = problem ? (problem.holds === "starters" ? [] : [label]) : (results[0]?.unread ?? []);
      const mayCount = (result: Graded): boolean => mightReplace(handIn, result, problem ? rule : "best");
      if (files.length > 0 && (isShort || counted.some(mayCount)))
        doubts.push({ kind: "unread", handIn, counted, files });
    }

    const held = straysByTeam.get(team);
    // A team with no work at all is offered only a copy that can be nobody else's.
    const mayBorrow = ({ id, handIn }: Graded): boolean =>
      counted.length > 0 || (holdings.teamsWith(id).length === 1 && handIn.results.length > 1);
    const borrowed = missing.flatMap(({ id }) => spare.get(id)?.find(mayBorrow) ?? []);
    if (held) doubts.push(...held.map((stray) => stray.doubt));
    else if (
      counted.length === 0 &&
      (tasks.length > 0 ? tasks.some((id) => openTasks.has(id)) : openTasks.size > 0)
    )
      doubts.push({ kind: "unplaced" });
    else if (borrowed.length > 0) doubts.push({ kind: "copy", claim, borrowed });
    else if (counted.length === 0) doubts.push({ kind: "no work", claim });
    else if (counted.every(isStarter)) doubts.push({ kind: "starter", claim });
    return claim;
  };
  return { claimOf, strays: strays.map(({ doubt }) => doubt) };
}
