import { oneLine, openOutput, userPath } from "@class2048/common";
import type { Command } from "commander";
import { readDecisions } from "../course/gradebook/adjustments.ts";
import { makeGradebook, summaryOf } from "../course/gradebook/gradebook.ts";
import { addGradebookOptions, type GradebookOptions } from "../course/gradebook/options.ts";
import { questionLines } from "../course/gradebook/questions.ts";
import { readReport, resultsOf } from "../course/gradebook/read-results.ts";
import { remarksFor } from "../course/gradebook/remarks.ts";
import { readRoster } from "../course/gradebook/roster.ts";
import { gradesFile } from "../course/gradebook/sheets.ts";

interface Options extends GradebookOptions {
  adjust?: string;
  out?: string;
}

export function define(command: Command): void {
  command
    .argument(
      "<roster>",
      "a CSV or .xlsx file of students, with a Group or Team column for the group exercise",
    )
    .argument("<results...>", "what batch or grade wrote with --format json, oldest first")
    .option("--out <file>", "write the grades to a file")
    .option("--adjust <file>", "your own grades, excusals, and rules for late work and attempts");
  addGradebookOptions(command).action(gradebook);
}

async function gradebook(rosterFile: string, resultsFiles: string[], options: Options): Promise<void> {
  const results = resultsOf(resultsFiles.map((name) => [name, readReport(userPath(name))]));
  const roster = await readRoster(userPath(rosterFile), options.column);
  const decisions = readDecisions(options.adjust && userPath(options.adjust));
  const book = makeGradebook(roster, results, decisions, options);
  const { sheet, questions } = book;
  openOutput(options.out, gradesFile(sheet, roster), [rosterFile, ...resultsFiles, options.adjust])(sheet);

  const lines = [...questions.flatMap(questionLines), ...remarksFor(book), ...book.advice, summaryOf(book)];
  if (questions.length > 0)
    lines.push("To settle a question, put the line under it in a file, and give that to --adjust.");
  if (options.out) lines.push(`Wrote ${options.out}`);
  console.error(lines.map(oneLine).join("\n"));
  const expected = book.outcomes.filter(({ grade, doubts }) => grade !== undefined || doubts.length > 0);
  process.exitCode = book.rows === expected.length ? 0 : 1;
}
