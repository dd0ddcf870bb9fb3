// What an import will do, and the rows that would make it fail.
import { list } from "@class2048/common";
import { type GradeColumn, hasCanvasNumber } from "./grade-column.ts";
import type { Outcome } from "./make-grades.ts";
import { indexBy, unique } from "./names.ts";
import { someOf } from "./questions.ts";
import { hasId, labelOf, type Student } from "./roster.ts";
import { type GradeRow, MOODLE_COLUMNS, type System } from "./sheets.ts";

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

/** Canvas gives one grade to a whole group, unless it is told not to. */
function adviseGroups(outcomes: Outcome[]): string[] {
  const byTeam = indexBy(outcomes, ({ claims }) => claims.map(({ team }) => team));
  const split = [...byTeam].filter(([, members]) => unique(members.map(({ grade }) => grade)).length > 1);
  if (split.length === 0) return [];
  return [
    `Members of ${someOf(split.map(([{ label }]) => `"${label}"`))} differ in their grades. If this is a group assignment in Canvas, first turn on "Assign grades to each student individually", or they all get the same one.`,
  ];
}

/** Leaves out the rows that Moodle cannot take, since one such row fails a whole import. */
export function importable(
  outcomes: Outcome[],
  system: System,
  { title, outOf, isMaximumKnown }: GradeColumn,
): { rows: GradeRow[]; advice: string[] } {
  const grades = outcomes.flatMap(({ student, grade, steps }) =>
    grade === undefined || steps[0].kind === "excused" ? [] : { student, grade },
  );
  // Canvas makes a new assignment with our maximum, but one that it has keeps its own.
  const mayDiffer = !isMaximumKnown && (system !== "canvas" || hasCanvasNumber(title));
  const checkMaximum = mayDiffer
    ? [
        `${system === "canvas" ? "Canvas" : "Moodle"} does not scale an import. Check that "${title}" is out of ${outOf} there, or give --points.`,
      ]
    : [];
  if (system === "canvas") return { rows: grades, advice: [...adviseGroups(outcomes), ...checkMaximum] };
  const known = outcomes.map(({ student }) => student).filter(hasId);
  const noId = 'Moodle cannot match by name. Add an "Email address" or "ID number" to the roster.';
  const needsId = system === "moodle" && known.length > 0;
  const advice: string[] = [];
  const rows = grades.filter(({ student, grade }) => {
    const excused = "Moodle cannot import an excusal. Mark the grade as Excluded in its gradebook.";
    const why = grade === "EX" ? excused : needsId && !hasId(student) && noId;
    if (why) advice.push(`Left out ${labelOf(student)}: ${why}`);
    return !why;
  });
  if (system === "moodle") advice.push(...(needsId ? adviseMapping(known) : [noId]));
  return { rows, advice: [...advice, ...checkMaximum] };
}
