// A roster's teams: who is in each, which submissions are named for it, and which tasks it has.
import { list } from "@class2048/common";
import { GROUPS } from "@class2048/rules";
import { makeMatcher } from "./match-students.ts";
import { indexBy, searchRuns, stemOf } from "./names.ts";
import { readTasks, TEAM_WORD, teamKey, teamWordsOf } from "./read-group.ts";
import type { Graded, Origin, Results } from "./read-results.ts";
import type { Roster, Student } from "./roster.ts";

export interface Team {
  key: string;
  name: string;
  tasks: string[];
  /** Where its tasks come from: a column of their own, a label such as "Group 4", or what it handed in. */
  basis: "roster" | "label" | "work";
  graded: Graded[];
  problems: Origin[];
}

interface Teams {
  all: Team[];
  /** Several for a student who is in "groups 2 and 3". */
  teamsOf: (student: Student) => Team[];
  ownersOf: (origin: Origin) => Team[];
  remarks: string[];
}

const PACKAGE_NAMES = new RegExp(GROUPS.map((group) => group.package).join("|"), "gi");

export function numberIn({ submission }: Origin): string | undefined {
  return submission.match(/(?:^|[^a-z])(?:group|team)[\s_#-]*0*(\d+)/i)?.[1];
}

/** The live lesson lists exactly a team's tasks under such a name. */
export function isFromLesson({ submission }: Origin): boolean {
  return /^Team \d+$/.test(submission);
}

const tasksIn = (graded: Graded[]): string[] => [...new Set(graded.map(({ id }) => id))].sort();

function teamsNamedIn(text: string, teams: Map<string, Team>, hasMember: boolean): Team[] {
  const words = teamWordsOf(stemOf(text).replace(PACKAGE_NAMES, ""));
  return searchRuns(words, (run) => {
    const team = teams.get(teamKey(run.join(" ")));
    if (!team || team.basis === "label") return undefined;
    // In "ada-group4", "group4" names a task and not a team. Nor does the 2 in "lab 2" name a team.
    if (hasMember && run[0] === "group") return undefined;
    const isClear = TEAM_WORD.test(run[0]) || run.length === words.length || !/^(\d+|\D\D?)$/.test(team.key);
    return isClear ? [team] : undefined;
  });
}

function formTeams(students: Student[], { graded, problems }: Results, labelsAreTasks: boolean): Teams {
  const teams = new Map<string, Team>();
  const join = (key: string, name: string, tasks: string[], basis: Team["basis"]): Team => {
    const team = teams.get(key) ?? { key, name, tasks, basis, graded: [], problems: [] };
    team.tasks = [...new Set([...team.tasks, ...tasks])].sort();
    if (basis === "roster") team.basis = basis;
    teams.set(key, team);
    return team;
  };
  const stated = indexBy(students, ({ team, tasks }) => (tasks.length > 0 ? [teamKey(team)] : []));
  const enrol = ({ team, tasks }: Student): Team[] => {
    const key = teamKey(team);
    const numbers = team ? readTasks(labelsAreTasks && !stated.has(key) ? team : "") : tasks;
    if (!team || numbers.length > 0)
      return numbers.map((id) => join(`task ${id}`, `group ${id}`, [id], "label"));
    return [join(key, `"${team}"`, tasks, tasks.length > 0 ? "roster" : "work")];
  };
  const memberships = new Map(students.map((student) => [student, enrol(student)]));
  const teamsOf = (student: Student): Team[] => memberships.get(student) ?? [];

  const match = makeMatcher(students);
  const findOwners = (origin: Origin): Team[] => {
    const byMember = match(origin).flatMap(teamsOf);
    const texts = [origin.submission, ...(origin.sender?.names ?? [])];
    const byLabel = texts.flatMap((text) => teamsNamedIn(text, teams, byMember.length > 0));
    const number = numberIn(origin);
    const found = [...new Set([...byMember, ...byLabel])];
    if (!number || found.some(({ basis }) => basis !== "label")) return found;
    const group = teams.get(`task ${number}`);
    return group ? [group] : [];
  };
  const owners = new Map<Origin, Team[]>([...graded, ...problems].map((each) => [each, findOwners(each)]));
  const ownersOf = (origin: Origin): Team[] => owners.get(origin) ?? [];
  for (const result of graded) for (const team of ownersOf(result)) team.graded.push(result);
  for (const problem of problems) for (const team of ownersOf(problem)) team.problems.push(problem);
  for (const team of teams.values()) if (team.basis === "work") team.tasks = tasksIn(team.graded);

  const remarks = [...stated].flatMap(([key, members]) => {
    const { name, tasks } = teamsOf(members[0])[0];
    const differ = key !== "" && members.some((member) => member.tasks.length < tasks.length);
    return differ
      ? [`Check ${name}: its rows give different tasks, so all its members are graded on ${list(tasks)}.`]
      : [];
  });
  return { all: [...teams.values()], teamsOf, ownersOf, remarks };
}

/** With no column of tasks, team "4" does task 4, unless the submissions show that teams are merely numbered. */
export function findTeams({ students, columns }: Roster, results: Results): Teams {
  const counted = formTeams(students, results, false);
  const keys = new Set(counted.all.map(({ key }) => key));
  const numbered = counted.all.filter(
    ({ key, basis, graded }) => basis === "work" && /^\d+$/.test(key) && graded.length > 0,
  );
  const isTitledTeam = columns.includes("team");
  const misfits = numbered.filter(({ key, tasks }) => !tasks.includes(key));
  const isProof = ({ key, tasks, graded }: Team): boolean => {
    if (readTasks(key).length === 0) return graded.some((result) => numberIn(result) === key);
    const isMergedClone = tasks.length === GROUPS.length && keys.size > 1;
    const hasOtherTasks = !tasks.includes(key) || tasks.some((id) => !keys.has(id));
    return isTitledTeam && graded.some(isFromLesson) && hasOtherTasks && !isMergedClone;
  };
  // One team that did another task than its number is more likely a mistake in the roster or a hand-in.
  const areCounted = numbered.some(isProof) || (isTitledTeam && misfits.length > 1);
  const teams = areCounted ? counted : formTeams(students, results, true);
  if (teams.all.some(({ basis, tasks }) => basis === "work" && tasks.length > 0))
    teams.remarks.push(
      'A team with no task on the roster is graded on what it handed in. To set its tasks, add a "Task" column.',
    );
  return teams;
}
