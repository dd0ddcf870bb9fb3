import { count, oneLine, openOutput, UserError, userPath, wholeNumber } from "@class2048/common";
import { LAB } from "@class2048/rules";
import { type Command, Option } from "commander";
import { NO_ADJUSTMENTS, readAdjustments } from "../course/gradebook/adjustments.ts";
import { addChosen, type Chosen } from "../course/gradebook/columns.ts";
import { importable, replacements } from "../course/gradebook/importable.ts";
import { makeGrades } from "../course/gradebook/make-grades.ts";
import { readResults } from "../course/gradebook/read-results.ts";
import { readRoster } from "../course/gradebook/roster.ts";
import { findAssignment, gradesFile, guessSystem, SHEETS, type System } from "../course/gradebook/sheets.ts";

interface Options {
  format?: System;
  adjust?: string;
  column?: Chosen;
  out?: string;
  lab?: boolean;
  assignment?: string;
  points?: number;
}

export function define(command: Command): void {
  command
    .argument(
      "<roster>",
      "a CSV or .xlsx file of students, with a Group or Team column for the group exercise",
    )
    .argument("<results...>", "what batch or grade wrote with --format json, oldest first")
    .addOption(
      new Option("--format <system>", "default: where the roster seems to be from").choices(
        Object.keys(SHEETS),
      ),
    )
    .option("--out <file>", "write the grades to a file")
    .option("--lab", "grade the solo lab, when the results hold the groups too")
    .option("--assignment <name>", 'the column to fill (default: "2048 groups" or "2048 lab")')
    .option("--points <number>", "what full marks are worth", wholeNumber(1, 10_000))
    .option("--adjust <file>", "your own grades, excusals, and rules for late work and attempts")
    .option("--column <field=title>", 'name a column of the roster, as in "team=Lab table"', addChosen)
    .action(gradebook);
}

async function gradebook(rosterFile: string, resultsFiles: string[], options: Options): Promise<void> {
  const { graded: all, problems } = readResults(resultsFiles);
  const roster = await readRoster(userPath(rosterFile), options.column);
  const isLab = options.lab === true || all.every(({ id }) => id === LAB.id);
  const graded = all.filter(({ id }) => (id === LAB.id) === isLab);
  if (graded.length === 0) {
    throw new UserError(
      `"${resultsFiles.join('" with "')}" holds no graded ${options.lab ? "lab" : "work"}. Check what was graded.`,
    );
  }

  const existing = findAssignment(roster, options.assignment ?? (isLab ? "2048 lab" : "2048 groups"));
  const outOf =
    options.points ?? existing.outOf ?? graded.reduce((most, each) => Math.max(most, each.maxScore), 0);
  const adjustments = options.adjust
    ? readAdjustments(userPath(options.adjust), roster.students, outOf)
    : NO_ADJUSTMENTS;
  const { grades, remarks } = makeGrades({
    roster,
    results: { graded, problems },
    isLab,
    outOf,
    adjustments,
  });
  const system = options.format ?? guessSystem(roster);
  const { kept, warnings } = importable(grades, roster.students, system);
  const sheet = SHEETS[system](kept, { title: existing.title, outOf }, roster);
  openOutput(options.out, gradesFile(sheet, roster), [rosterFile, ...resultsFiles, options.adjust])(sheet);

  const total = roster.students.length;
  const summary = `${kept.length} of ${count(total, "student")} graded in "${existing.title}", out of ${outOf}, for --format ${system}.`;
  const rest =
    kept.length < total ? " The rest are not in the file, so an import leaves their grades alone." : "";
  const lines = [
    ...roster.remarks,
    ...remarks,
    ...replacements(kept, existing.grades),
    ...warnings,
    summary + rest,
  ];
  console.error([...lines, ...(options.out ? [`Wrote ${options.out}`] : [])].map(oneLine).join("\n"));
  process.exitCode = kept.length === total ? 0 : 1;
}
