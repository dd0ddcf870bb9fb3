// The way from results to an import file, which `gradebook` and `mark` share:
// hand-ins, their owners, each team's claim, each student's grade, and last the questions and the sheet.
import { count, UserError } from "@class2048/common";
import { LAB } from "@class2048/rules";
import { adjustmentsFor, type Decisions } from "./adjustments.ts";
import { makeClaims } from "./claims.ts";
import { adviseColumn } from "./columns.ts";
import { decide } from "./decide.ts";
import type { Doubt } from "./doubts.ts";
import { findColumn, type GradeColumn } from "./grade-column.ts";
import { importable } from "./importable.ts";
import { gradeStudent, type Outcome } from "./make-grades.ts";
import type { GradebookOptions } from "./options.ts";
import { findOwners } from "./owners.ts";
import { type Question, questionsFor } from "./questions.ts";
import type { HandIn, Results } from "./read-results.ts";
import type { Roster } from "./roster.ts";
import type { Owner } from "./roster-index.ts";
import { guessSystem, SHEETS, type System } from "./sheets.ts";
import { rosterTeams, soloTeams } from "./teams.ts";

export interface Gradebook {
  roster: Roster;
  system: System;
  column: GradeColumn;
  owners: Map<HandIn, Owner>;
  outcomes: Outcome[];
  questions: Question[];
  /** Lines of the adjustments that name no submission. */
  unusedOwners: [name: string, line: number][];
  sheet: string;
  rows: number;
  /** What the import needs. */
  advice: string[];
}

export function makeGradebook(
  roster: Roster,
  all: Results,
  decisions: Decisions,
  options: GradebookOptions & { lastColumn?: string },
): Gradebook {
  const isLab = options.lab ?? all.handIns.every(({ results }) => results.every(({ id }) => id === LAB.id));
  for (const handIn of all.handIns)
    handIn.results = handIn.results.filter(({ id }) => (id === LAB.id) === isLab);
  const graded = all.handIns.flatMap(({ results }) => results);
  if (graded.length === 0) {
    const causes = all.handIns.flatMap(({ label, problem }) => (problem ? `${label}: ${problem.cause}` : []));
    throw new UserError(
      `There is no graded ${options.lab ? "lab" : "work"} in the results. ${causes[0] ?? "Check what was graded."}`,
    );
  }
  if (!isLab && !roster.columns.some((field) => field === "group" || field === "team" || field === "task")) {
    throw new UserError(
      `The roster has no "Group" column, nor "Team". Add one, or use --lab for the solo lab. ${adviseColumn(roster.header, "team")}`,
    );
  }
  const column = findColumn(roster, {
    isLab,
    title: options.assignment ?? decisions.lines.findLast(({ setting }) => setting === "column")?.value,
    lastTitle: options.lastColumn,
    points: options.points,
    highest: graded.reduce((most, each) => Math.max(most, each.maxScore), 0),
  });
  const adjustments = adjustmentsFor(decisions, roster.students, column.outOf);
  const { section = "all" } = adjustments;
  const students = roster.students.filter((each) => section === "all" || each.section === section);

  const teams = isLab ? soloTeams(students) : rosterTeams(students, adjustments.together);
  const owners = findOwners(all.handIns, roster.students, teams);
  const unusedOwners = decide(owners, teams, adjustments);
  const claims = makeClaims(all, owners, teams.all, adjustments);
  const system = options.format ?? guessSystem(roster);
  const request = { teams, claims, isLab, column, adjustments, refusesExtra: system !== "canvas" };
  const unsureColumn: Doubt | undefined = column.choices && {
    kind: "column",
    titles: column.choices,
    newTitle: column.title,
  };
  const outcomes = students
    .map((student) => gradeStudent(student, request))
    .map((each) =>
      unsureColumn ? { ...each, grade: undefined, doubts: [unsureColumn, ...each.doubts] } : each,
    );

  const questions = questionsFor(outcomes, claims.strays, roster.students, column.outOf);
  const { rows, advice } = importable(outcomes, system, column);
  const sheet = SHEETS[system](rows, column, roster);
  return {
    roster,
    system,
    column,
    owners,
    outcomes,
    questions,
    unusedOwners,
    sheet,
    rows: rows.length,
    advice,
  };
}

export function summaryOf({ rows, outcomes, column, system }: Gradebook): string {
  const rest =
    rows < outcomes.length ? " The rest are not in the file, so an import leaves their grades alone." : "";
  return `${rows} of ${count(outcomes.length, "student")} graded in "${column.title}", out of ${column.outOf}, for --format ${system}.${rest}`;
}
