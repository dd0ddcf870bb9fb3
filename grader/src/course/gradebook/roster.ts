import { list, UserError } from "@class2048/common";
import { GROUP_RANGE } from "../../workspace/targets.ts";
import type { Chosen, Field } from "./columns.ts";
import { idKey, spellingsOf } from "./names.ts";
import { readTasks, teamKey } from "./read-group.ts";
import { type Row, readTable, type Table } from "./read-table.ts";

export type StudentField = "name" | "canvasId" | "schoolId" | "login" | "email" | "section";

/** A field that the roster lacks is empty. */
export interface Student extends Record<StudentField, string> {
  row: number;
  /** The number in a Moodle worksheet's "Participant 52". */
  participant: string;
  /** A Moodle worksheet says so. */
  isLate: boolean;
  /** The team's label, which may be no more than the number of its task. */
  team: string;
  /** The tasks that another column gives. */
  tasks: string[];
  /** Why the team or its tasks cannot be told. The lab needs neither. */
  teamFlaw?: string;
  /** Why this row cannot be trusted. */
  flaw?: string;
}

export interface Roster extends Table {
  students: Student[];
}

export const ID_FIELDS = ["canvasId", "schoolId", "login", "email"] as const;

export const hasId = (student: Student): boolean => ID_FIELDS.some((field) => student[field]);

export function labelOf(student: Student): string {
  const name =
    student.name ||
    ID_FIELDS.map((field) => student[field]).find(Boolean) ||
    (student.participant ? `Participant ${student.participant}` : "No name");
  return `${name} (row ${student.row})`;
}

/** Beside "Surname", a column called "Name" may hold only the first name. */
function fullName(name: string, first: string, last: string): string {
  return name !== "" && name.includes(last) ? name : `${first || name} ${last}`.trim();
}

type ValuesOf = (field: Field) => string[];

function readTeam(valuesOf: ValuesOf): Pick<Student, "team" | "tasks" | "teamFlaw"> {
  // Moodle exports a Groups column of its own, beside the one that the instructor adds.
  const numbered = valuesOf("group").filter((text) => readTasks(text).length > 0);
  const [team] = valuesOf("team");
  const [task] = valuesOf("task");
  if (task) {
    const tasks = readTasks(task);
    const teamFlaw = tasks.length > 0 ? undefined : `"${task}" is not a task ${GROUP_RANGE}`;
    return { team: team ?? valuesOf("group").at(-1) ?? "", tasks, teamFlaw };
  }
  const isTorn = new Set(numbered.map((text) => String(readTasks(text)))).size > 1;
  return {
    team: team ?? numbered[0] ?? valuesOf("group").at(-1) ?? "",
    tasks: team ? readTasks(numbered[0] ?? "") : [],
    teamFlaw: isTorn
      ? `the Group columns disagree (${list(numbered)}). Title the one with the tasks "Task"`
      : undefined,
  };
}

function fieldOfIdentifier(text: string): Field {
  if (text.includes("@")) return "email";
  return /\d/.test(text) ? "schoolId" : "name";
}

function readStudent({ number, cells }: Row, { columns }: Table): Student {
  const valuesOf = (field: Field): string[] =>
    cells.filter(
      (cell, at) =>
        (columns[at] === "identifier" ? fieldOfIdentifier(cell) : columns[at]) === field && cell !== "",
    );
  const value = (field: Field): string => valuesOf(field)[0] ?? "";
  const student: Student = {
    row: number,
    name: fullName(value("name"), value("firstName"), value("lastName")),
    canvasId: value("canvasId"),
    schoolId: value("schoolId"),
    login: value("login"),
    email: value("email"),
    section: value("section"),
    participant: value("participant").match(/\d+$/)?.[0] ?? "",
    isLate: /\blate\b|spät|retard|retraso|atras|ritardo|tarde|después/i.test(value("status")),
    ...readTeam(valuesOf),
  };
  if (cells.slice(columns.length).some(Boolean)) {
    student.flaw = "the row has more cells than the header. Put quotes around a name with a comma in it";
  } else if (ID_FIELDS.some((field) => /^\d[.,]\d+E\+\d+$/i.test(student[field]))) {
    student.flaw = "a spreadsheet has rounded the id. Export the roster again, and keep that column as text";
  } else if (!student.name && !student.participant && !hasId(student))
    student.flaw = "the row has no name or id";
  return student;
}

/** Canvas adds rows of its own to every export, and people add totals. */
function isStudent({ cells }: Row, { name }: Student): boolean {
  const filled = cells.filter(Boolean);
  const isPostingRow = filled.every((cell) => /^(muted|(manual|automatic) posting( \(.*\))?)$/i.test(cell));
  const isExtra =
    filled.some((cell) => /^(points possible|student, test)$/i.test(cell)) || name === "Test Student";
  return !isPostingRow && !isExtra && !/^(totals?|average):?$/i.test(filled[0]);
}

/** Rows with one name are two people only when an id tells them apart. */
function isSamePerson(a: Student, b: Student): boolean {
  if (a.participant !== b.participant) return false;
  const shared = ID_FIELDS.filter((field) => a[field] && b[field]);
  return shared.length === 0 || shared.some((field) => a[field].toLowerCase() === b[field].toLowerCase());
}

/** A student may have one row for each task. Rows that differ in anything else stay apart. */
function joinTaskRows(students: Student[]): Student[] {
  const firsts = new Map<string, Student>();
  const tasksOf = ({ team, tasks }: Student): string[] => (tasks.length > 0 ? tasks : readTasks(team));
  return students.filter((student) => {
    const { name, section, participant, team, tasks } = student;
    const ids = ID_FIELDS.map((field) => student[field]);
    const key = JSON.stringify([name, section, participant, ids, tasks.length > 0 && teamKey(team)]);
    const first = firsts.get(key) ?? student;
    firsts.set(key, first);
    const [old, added] = [tasksOf(first), tasksOf(student)];
    if (student.flaw || student.teamFlaw || old.length === 0 || added.every((id) => old.includes(id)))
      return true;
    const all = [...new Set([...old, ...added])].sort();
    if (tasks.length > 0) first.tasks = all;
    else first.team = list(all);
    return false;
  });
}

function markRepeats(students: Student[]): void {
  const byKey = new Map<string, Student[]>();
  for (const student of students) {
    const ids = ID_FIELDS.filter((field) => student[field]).map(
      (field) => `${field} ${idKey(student[field])}`,
    );
    for (const key of [...ids, ...spellingsOf(student.name).sort().slice(0, 1)]) {
      const alike = byKey.get(key) ?? [];
      const duplicate = alike.find((other) => isSamePerson(student, other));
      if (duplicate) {
        const flaw = `listed more than once, in rows ${list([duplicate.row, student.row])}. Keep one row`;
        for (const each of [student, duplicate]) each.flaw ??= flaw;
      }
      alike.push(student);
      byKey.set(key, alike);
    }
  }
}

export async function readRoster(path: string, chosen: Chosen = []): Promise<Roster> {
  const table = await readTable(path, chosen);
  const listed = table.rows.map((row) => readStudent(row, table));
  const students = joinTaskRows(listed.filter((student, at) => isStudent(table.rows[at], student)));
  if (students.length === 0)
    throw new UserError(`"${path}" has a header but no students. Check that it is the right file.`);
  markRepeats(students);
  return { ...table, students };
}
