// What an import will do, and the rows that would make it fail.
import { list } from "@class2048/common";
import { hasId, labelOf, type Student } from "./roster.ts";
import { type Grade, MOODLE_COLUMNS, readNumber, type System } from "./sheets.ts";

const quotedTitle = ([title]: string[]): string => `"${title}"`;

/** Moodle looks up the mapped column in every row, and one blank fails the whole import. */
function adviseMapping(students: Student[]): string[] {
  const used = MOODLE_COLUMNS.filter(([, field]) => field !== "name" && students.some((each) => each[field]));
  const full = used.filter(([, field]) => students.every((each) => each[field]));
  const titles = (columns: typeof used): string => list(columns.map(quotedTitle), "or");
  if (full.length === used.length) return [];
  const advice =
    full.length > 0 ? `In Moodle, map students by ${titles(full)}` : "Fill in one of those columns";
  return [
    `Some students have no ${titles(used.filter((each) => !full.includes(each)))}, and one blank fails an import. ${advice}.`,
  ];
}

/** Leaves out the rows that Moodle cannot take, since one such row fails a whole import. */
export function importable(
  grades: Grade[],
  students: Student[],
  system: System,
): { kept: Grade[]; warnings: string[] } {
  if (system === "canvas") return { kept: grades, warnings: [] };
  const noId = 'Moodle cannot match by name. Add an "Email address" or "ID number" to the roster.';
  const needsId = system === "moodle" && students.some(hasId);
  const warnings: string[] = [];
  const kept = grades.filter(({ student, grade }) => {
    const excused = "Moodle cannot import an excusal. Mark the grade as Excluded in its gradebook.";
    const why = grade === "EX" ? excused : needsId && !hasId(student) && noId;
    if (why) warnings.push(`Left out ${labelOf(student)}: ${why}`);
    return !why;
  });
  if (system === "moodle") warnings.push(...(needsId ? adviseMapping(students.filter(hasId)) : [noId]));
  return { kept, warnings };
}

/** Names each grade in the roster that the import will change. */
export function replacements(grades: Grade[], existing: Map<number, string>): string[] {
  return grades.flatMap(({ student, grade }) => {
    const old = existing.get(student.row) ?? "";
    const isNews = !/^(-?|N\/A)$/.test(old) && old !== grade && readNumber(old) !== grade;
    return isNews ? [`Replaces ${old} with ${grade} for ${labelOf(student)}.`] : [];
  });
}
