// Which column of the roster gets the grades, and what it is out of.
import { UserError } from "@class2048/common";
import { wordsOf } from "./names.ts";
import type { Roster } from "./roster.ts";
import { type Heading, isWorksheet, readNumber } from "./sheets.ts";

export interface GradeColumn extends Heading {
  /** The roster gave the maximum, so the site has the same one. */
  isMaximumKnown: boolean;
  /** What the roster has in that column, by row. */
  existing: Map<number, string>;
  /** The titles that might be meant, when none is sure. */
  choices?: string[];
}

interface Wanted {
  isLab: boolean;
  title?: string;
  /** The bare title of the column that an earlier run filled. */
  lastTitle?: string;
  points?: number;
  /** Full marks in the results. */
  highest: number;
}

/** Canvas writes "Lab 3 (1234)", and Moodle "Assignment: Lab 3 (Real)". */
export const bareTitle = (title: string): string => title.replace(/^[^:]+: (.*) \(\D+\)$| \(\d+\)$/, "$1");
export const hasCanvasNumber = (title: string = ""): boolean => / \(\d+\)$/.test(title);
const hasNoGrade = (cell: string = ""): boolean => /^(-?|N\/A|EX|excused)$/i.test(cell);

/** The columns that it may be, and whether one alone would be sure. */
function fitting(
  { header, columns, rows, students }: Roster,
  { isLab, title, lastTitle }: Wanted,
): [number[], boolean] {
  const free = [...header.keys()].filter((at) => !columns[at]);
  const having = (test: (title: string) => boolean): number[] => free.filter((at) => test(header[at]));
  if (title !== undefined) {
    const exact = having((each) => each.toLowerCase() === title.toLowerCase());
    return [
      exact.length > 0 ? exact : having((each) => bareTitle(each).toLowerCase() === title.toLowerCase()),
      true,
    ];
  }
  const [lab, groups] = [/\b(lab|solo|homework)/, /\b(group|team|lesson)/];
  const [ours, other] = isLab ? [lab, groups] : [groups, lab];
  const says = (pattern: RegExp, at: number): boolean =>
    pattern.test(wordsOf(bareTitle(header[at])).join(" "));
  // Canvas adds up its assignment groups, which may be named after 2048 too.
  const assignments = free.filter((at) => !says(/ (current|final) (score|points|grade)$| total$/, at));
  const own = new Set(students.map(({ row }) => row));
  const isEmpty = (at: number): boolean =>
    rows.every(({ number, cells }) => !own.has(number) || hasNoGrade(cells[at]));
  const last = assignments.filter((at) => bareTitle(header[at]) === lastTitle);
  if (last.length > 0) return [last, true];
  // The first is the one that is offered, so empty ones go first.
  const with2048 = assignments
    .filter((at) => says(/2048/, at))
    .sort((a, b) => Number(isEmpty(b)) - Number(isEmpty(a)));
  const named = with2048.filter((at) => says(ours, at) || !says(other, at));
  // A column that has grades and is only called 2048 may be a quiz.
  if (named.length > 0) return [named, says(ours, named[0]) || isEmpty(named[0])];
  // Any week's work may be called "Lab 3" or "homework".
  const vague = isLab ? [] : with2048.filter((at) => !says(/\bsolo|2048 lab$/, at) && isEmpty(at));
  const unnamed = assignments.filter(
    (at) => says(ours, at) && bareTitle(header[at]) !== header[at] && isEmpty(at),
  );
  return [[...vague, ...unnamed], false];
}

export function findColumn(roster: Roster, wanted: Wanted): GradeColumn {
  const { header, columns, rows } = roster;
  const [fits, isSure] = isWorksheet(roster) ? [[columns.indexOf("grade")], true] : fitting(roster, wanted);
  const at = fits.length === 1 && isSure ? fits[0] : -1;
  const possible = rows.find(({ cells }) => cells.some((cell) => /^points possible$/i.test(cell)))?.cells[at];
  const maximum = isWorksheet(roster)
    ? rows.map(({ cells }) => readNumber(cells[columns.indexOf("maximum")])).find((each) => each > 0)
    : readNumber(possible);
  if (isWorksheet(roster) && !maximum)
    throw new UserError("The worksheet has no maximum grade. In Moodle, set the grade type to Point.");
  if (!Number.isFinite(maximum) && possible && !wanted.points) {
    throw new UserError(
      `The Points Possible of "${header[at]}" is "${possible}", which is not a number. Mend that cell, or give --points.`,
    );
  }
  if (maximum && wanted.points && wanted.points !== maximum) {
    throw new UserError(
      `"${header[at]}" is out of ${maximum}, and an import cannot make that ${wanted.points}. Leave out --points, or change the assignment's points on the course site and export again.`,
    );
  }
  // Canvas finds the assignment by the number in its heading. In Moodle the teacher maps the column.
  const heading = hasCanvasNumber(header[at]) ? header[at] : header[at] && bareTitle(header[at]);
  return {
    title: heading ?? wanted.title ?? (wanted.isLab ? "2048 lab" : "2048 groups"),
    outOf: maximum || wanted.points || wanted.highest,
    isMaximumKnown: !!maximum,
    existing: new Map(rows.map(({ number, cells }) => [number, cells[at] ?? ""])),
    choices: at < 0 && fits.length > 0 ? fits.map((each) => header[each]) : undefined,
  };
}
