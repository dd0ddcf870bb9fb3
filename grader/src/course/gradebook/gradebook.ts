// The way from results to an import file, which `gradebook` and `mark` share:
// hand-ins, their owners, each team's claim, each student's grade, and last the questions and the sheet.
import { count, UserError } from "@class2048/common";
import { LAB } from "@class2048/rules";
import { type Adjustments, adjustmentsFor, type Decisions } from "./adjustments.ts";
import { makeClaims } from "./claims.ts";
import { adviseColumn } from "./columns.ts";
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
import { rosterTeams, soloTeams, type Teams } from "./teams.ts";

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

/** The instructor's word on an owner replaces the evidence. Returns the lines that name no submission. */
function decideOwners(
  owners: Map<HandIn, Owner>,
  teams: Teams,
  decided: Adjustments["owners"],
): Gradebook["unusedOwners"] {
  const unused = new Map(decided);
  for (const [handIn, found] of owners) {
    const name =
      [handIn.label, handIn.name].map((each) => each.normalize()).find((each) => decided.has(each)) ?? "";
    const named = decided.get(name);
    if (!named) continue;
    const team = named.team && teams.withLabel(named.team);
    const own = team ? [team] : [...new Set(named.students.flatMap(teams.teamsOf))];
    owners.set(handIn, {
      isSure: true,
      isDecided: true,
      teams: own,
      senders: found.isSure ? found.senders : [],
    });
    unused.delete(name);
  }
  return [...unused].map(([name, { line }]) => [name, line]);
}

export function makeGradebook(
  roster: Roster,
  all: Results,
  decisions: Decisions,
  options: GradebookOptions,
): Gradebook {
  const isLab = options.lab ?? all.handIns.every(({ results }) => results.every(({ id }) => id === LAB.id));
  for (const handIn of all.handIns)
    handIn.results = handIn.results.filter(({ id }) => (id === LAB.id) === isLab);
  const graded = all.handIns.flatMap(({ results }) => results);
  if (graded.length === 0)
    throw new UserError(
      `There is no graded ${options.lab ? "lab" : "work"} in the results. Check what was graded.`,
    );
  if (!isLab && !roster.columns.some((field) => field === "group" || field === "team" || field === "task")) {
    throw new UserError(
      `The roster has no "Group" column, nor "Team". Add one, or use --lab for the solo lab. ${adviseColumn(roster.header, "team")}`,
    );
  }
  const column = findColumn(roster, {
    isLab,
    title: options.assignment ?? decisions.lines.findLast(({ setting }) => setting === "column")?.value,
    points: options.points,
    highest: graded.reduce((most, each) => Math.max(most, each.maxScore), 0),
  });
  const adjustments = adjustmentsFor(decisions, roster.students, column.outOf);
  const { section = "all" } = adjustments;
  const students = roster.students.filter((each) => section === "all" || each.section === section);

  const teams = isLab ? soloTeams(students) : rosterTeams(students);
  const owners = findOwners(all.handIns, roster.students, teams);
  const unusedOwners = decideOwners(owners, teams, adjustments.owners);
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
