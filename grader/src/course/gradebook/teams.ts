// Who is graded together, and on which tasks, by the roster alone.
import { GROUPS, LAB } from "@class2048/rules";
import { indexBy } from "./names.ts";
import { readTasks, teamKey } from "./read-group.ts";
import type { Student } from "./roster.ts";

export interface Team {
  /** As the roster has it, with "Team" before a number. In the lab each student is a team with no label. */
  label: string;
  members: Student[];
  tasks: string[];
  /** Where its tasks come from: a column of their own, a label such as "Group 4", or what it hands in. */
  basis: "roster" | "label" | "work";
}

export interface Teams {
  all: Team[];
  /** Several for a student who is in "groups 2 and 3". */
  teamsOf: (student: Student) => Team[];
  withLabel: (label: string) => Team | undefined;
}

export function soloTeams(students: Student[]): Teams {
  const teams = new Map(
    students.map((student): [Student, Team[]] => [
      student,
      [{ label: "", members: [student], tasks: [LAB.id], basis: "roster" }],
    ]),
  );
  return {
    all: [...teams.values()].flat(),
    teamsOf: (each) => teams.get(each) ?? [],
    withLabel: () => undefined,
  };
}

/** Without `together`, a student who has a task and no team works alone. */
export function rosterTeams(students: Student[], together: boolean = true): Teams {
  const teams = new Map<string, Team>();
  const stated = indexBy(students, ({ team, tasks }) => (tasks.length > 0 ? [teamKey(team)] : []));
  // With a team 8, the numbers only count the teams.
  const areCounted = students.some(({ team }) => teamKey(team) === String(GROUPS.length + 1));
  const enrol = (student: Student): Team[] => {
    const join = (key: string, label: string, tasks: string[], basis: Team["basis"]): Team => {
      const team = teams.get(key) ?? {
        label: label.replace(/^(?=\d)/, "Team "),
        members: [],
        tasks: [],
        basis,
      };
      team.members.push(student);
      team.tasks = [...new Set([...team.tasks, ...tasks])].sort();
      teams.set(key, team);
      return team;
    };
    const { team, tasks } = student;
    const key = teamKey(team);
    if (team && stated.has(key)) return [join(key, team, tasks, "roster")];
    if (!team && !together && tasks.length > 0) return [join(`row ${student.row}`, "", tasks, "roster")];
    const numbers = team ? readTasks(areCounted ? "" : team) : tasks;
    if (team && numbers.length === 0) return [join(key, team, [], "work")];
    return numbers.map((id) =>
      join(`task ${id}`, (numbers.length === 1 && team) || `Group ${id}`, [id], "label"),
    );
  };
  const memberships = new Map(students.map((student) => [student, enrol(student)]));
  return {
    all: [...teams.values()],
    teamsOf: (student) => memberships.get(student) ?? [],
    withLabel: (label) => teams.get(teamKey(label)) ?? teams.get(`task ${teamKey(label)}`),
  };
}
