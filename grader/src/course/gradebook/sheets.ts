// The import files.
import { type OutputKind, UserError } from "@class2048/common";
import Papa from "papaparse";
import { type Cell, formatCsv } from "../../reports/csv.ts";
import type { Grade } from "./doubts.ts";
import type { Roster, Student, StudentField } from "./roster.ts";

export interface Heading {
  title: string;
  outOf: number;
}

export interface GradeRow {
  student: Student;
  grade: Grade;
}

/** Canvas refuses its columns in any other order. */
const CANVAS_COLUMNS: [string, StudentField][] = [
  ["Student", "name"],
  ["ID", "canvasId"],
  ["SIS User ID", "schoolId"],
  ["SIS Login ID", "login"],
  ["Section", "section"],
];

export const MOODLE_COLUMNS: [string, StudentField][] = [
  ["Name", "name"],
  ["ID number", "schoolId"],
  ["Username", "login"],
  ["Email address", "email"],
];

function canvasSheet(grades: GradeRow[], { title, outOf }: Heading): string {
  return formatCsv([
    [...CANVAS_COLUMNS.map(([heading]) => heading), title],
    [...CANVAS_COLUMNS.map((_, at) => (at === 0 ? "Points Possible" : "")), outOf],
    ...grades.map(({ student, grade }) => {
      const known = { ...student, login: student.login || student.email };
      return [...CANVAS_COLUMNS.map(([, field]) => known[field]), grade];
    }),
  ]);
}

function moodleSheet(grades: GradeRow[], { title }: Heading): string {
  // A roster headed "Student,ID" may not be from Canvas at all.
  const rows = grades.map(({ student, grade }) => ({
    ...student,
    schoolId: student.schoolId || student.canvasId,
    grade,
  }));
  const columns = MOODLE_COLUMNS.filter(([, field]) => rows.some((row) => row[field]));
  return formatCsv([
    [...columns.map(([heading]) => heading), title],
    ...rows.map((row) => [...columns.map(([, field]) => row[field]), row.grade]),
  ]);
}

export function isWorksheet({ columns }: Roster): boolean {
  return (["participant", "grade", "modified"] as const).every((field) => columns.includes(field));
}

/** Text that a spreadsheet would run. */
const FORMULA = /^\s*([=+@]|-.)/s;

/** Moodle reads the dates and the comment after them back, so those cells stay exactly as they are. */
function worksheet(grades: GradeRow[], _: Heading, roster: Roster): string {
  const { header, columns, rows } = roster;
  if (!isWorksheet(roster))
    throw new UserError(
      'The roster is not a grading worksheet. In Moodle, choose "Download grading worksheet".',
    );
  const raws = new Map(rows.map(({ number, raw }) => [number, raw]));
  const keep = (cell: string = "", at: number): string =>
    at < columns.indexOf("modified") && FORMULA.test(cell) ? `'${cell}` : cell;
  const filled = grades.map(({ student, grade }) =>
    columns.map((field, at) => (field === "grade" ? grade : keep(raws.get(student.row)?.[at], at))),
  );
  const quotes = (cell: Cell): boolean => String(cell).includes(";");
  return `${Papa.unparse([header, ...filled], { quotes })}\r\n`;
}

export type System = "canvas" | "moodle" | "worksheet";

export const SHEETS: Record<System, typeof worksheet> = {
  canvas: canvasSheet,
  moodle: moodleSheet,
  worksheet,
};

const GRADE = /^(EX|\d+(\.\d?[1-9])?)$/;
/** The first release gave a student with no grade a blank cell. */
const GRADE_OR_BLANK = new RegExp(`${GRADE.source}|^$`);

/**
 * An import file has no room for a marker, and looks much like a site's export. So it is known by all that we fix
 * about it: no byte-order mark, CRLF, our headings and no others, and grades written as we write them.
 * Moodle's layouts are ones that a person might make too, so they must also agree with `sheet`, the new file.
 */
export function gradesFile(sheet: string, roster: Roster): OutputKind {
  const rowsOf = (text: string): string[][] =>
    Papa.parse<string[]>(text, { delimiter: ",", newline: "\r\n", skipEmptyLines: true }).data;
  const matches = (bytes: Buffer): boolean => {
    const text = bytes.toString();
    if (text.startsWith("\uFEFF") || !text.endsWith("\r\n")) return false;
    const [header = [], ...rows] = rowsOf(text);
    const hasGrades = (at: number, pattern: RegExp): boolean =>
      rows.every((row) => row.length === header.length && pattern.test(row[at]));
    const isAsNew = String(header) === String(rowsOf(sheet)[0]);
    if (String(header.slice(0, -1)) === String(CANVAS_COLUMNS.map(([heading]) => heading))) {
      const isOurTitle = isAsNew || /^2048 (lab|groups)\b/.test(header[CANVAS_COLUMNS.length]);
      // Canvas's own export indents "Points Possible".
      return isOurTitle && rows[0]?.[0] === "Points Possible" && hasGrades(header.length - 1, GRADE_OR_BLANK);
    }
    if (!isAsNew) return false;
    if (String(header) !== String(roster.header) || !isWorksheet(roster))
      return hasGrades(header.length - 1, GRADE_OR_BLANK);
    // A worksheet that was filled in by hand has been through a spreadsheet, which rewrites its numbers and dates.
    const at = roster.columns.indexOf("grade");
    const rest = (cells: string[]): string =>
      String(header.map((_, column) => column !== at && (cells[column] ?? "").replace(/^'/, "")));
    const downloaded = new Set(roster.rows.map(({ raw }) => rest(raw)));
    return hasGrades(at, GRADE) && rows.every((row) => downloaded.has(rest(row)));
  };
  return { name: "grades to import", matches };
}

export function guessSystem(roster: Roster): System {
  if (isWorksheet(roster)) return "worksheet";
  const { columns } = roster;
  const isMoodle = columns.includes("lastName") && columns.includes("email") && !columns.includes("canvasId");
  return isMoodle ? "moodle" : "canvas";
}

/** Where the cell is "10,00", the comma is a decimal point. */
export function readNumber(cell: string = ""): number {
  return Number(cell.replace(/,(?=\d\d?$)/, ".").replace(",", ""));
}
