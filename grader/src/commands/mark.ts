import { existsSync } from "node:fs";
import { join } from "node:path";
import { count, oneLine, UserError, userPath } from "@class2048/common";
import { GROUPS, GROUPS_AND_LAB, LAB } from "@class2048/rules";
import type { Command } from "commander";
import type { Detailed } from "../course/batch/detail.ts";
import { type DetailedReport, gradeBatch, jobsOption } from "../course/batch/grade-batch.ts";
import { feedbackFiles } from "../course/feedback/write-feedback.ts";
import { bareTitle } from "../course/gradebook/grade-column.ts";
import { type Gradebook, makeGradebook, summaryOf } from "../course/gradebook/gradebook.ts";
import { unique } from "../course/gradebook/names.ts";
import { addGradebookOptions, type GradebookOptions } from "../course/gradebook/options.ts";
import { questionLines, someOf } from "../course/gradebook/questions.ts";
import { type Results, resultsOf } from "../course/gradebook/read-results.ts";
import { remarksFor } from "../course/gradebook/remarks.ts";
import { readRoster } from "../course/gradebook/roster.ts";
import { feedbackFor } from "../course/mark/feedback-pages.ts";
import { NAMES, openMarkFolder } from "../course/mark/mark-folder.ts";
import { findResultsFile, lessonName, readLesson } from "../course/mark/read-lesson.ts";
import { reviewPage } from "../course/mark/review-page.tsx";
import {
  addSettingsOptions,
  loadSettings,
  type SettingsOptions,
  settingsInputs,
} from "../workspace/load-settings.ts";
import { holdsSolutions } from "../workspace/rules.ts";
import { listSubmissions } from "../workspace/submissions/list-submissions.ts";
import { listBranches } from "../workspace/submissions/read-git.ts";

interface Options extends SettingsOptions, GradebookOptions {
  out: string;
  jobs: number;
  branches?: boolean;
}

const IMPORT_STEPS = {
  canvas: "in Canvas, under Grades › Import",
  moodle: "in Moodle, under Grades › Import › CSV file",
  worksheet: "in Moodle's assignment, under Upload grading worksheet",
};

export function define(command: Command): void {
  command
    .argument(
      "<work>",
      "a course site's download, a folder of submissions, a git repository or a lesson's folder",
    )
    .argument("<roster>", "your gradebook's export or Moodle's worksheet, as CSV or .xlsx")
    .requiredOption("--out <folder>", "where the grades, the feedback and your decisions are kept");
  addSettingsOptions(addGradebookOptions(command))
    .option("--no-lab", "grade the groups' work, when there are labs too")
    .option("--branches", "grade a repository's branches, even if it has only one")
    .addOption(jobsOption())
    .action(mark);
}

function hasBranches(path: string): boolean {
  const isRepository = existsSync(join(path, ".git")) || existsSync(join(path, "refs", "heads"));
  return isRepository && listBranches(path).length > 1;
}

async function gradeWork(work: string, options: Options, earlier: Detailed[]): Promise<DetailedReport> {
  const path = userPath(work);
  const saved = findResultsFile(path);
  if (saved && (options.seed ?? options.fixtures ?? options.config) !== undefined)
    throw new UserError(
      "A lesson keeps the marks that its projector showed. Leave out --seed, --fixtures and --config.",
    );
  if (saved) return readLesson(saved);
  const branches = options.branches ?? (!holdsSolutions(path) && hasBranches(path));
  if (!branches && holdsSolutions(path))
    throw new UserError(`"${work}" holds your own solutions. Name the students' work in its place.`);
  const settings = loadSettings(options);
  const submissions = await listSubmissions(path, { branches });
  const groups = options.lab === undefined ? GROUPS_AND_LAB : options.lab ? [LAB] : GROUPS;
  const setup = { groupIds: groups.map(({ id }) => id), options, source: work, showsFeedback: true };
  return gradeBatch({ folder: work, submissions, settings, setup, jobs: options.jobs, earlier });
}

/** A copy in which the lab was done may still hold the groups' work. */
function isMostlyLabs({ handIns }: Results): boolean {
  const graded = handIns.filter(({ results }) => results.length > 0);
  return 2 * graded.filter(({ results }) => results.some(({ id }) => id === LAB.id)).length > graded.length;
}

function changesSince(earlier: Detailed[], { groups, problems = [] }: DetailedReport): string[] {
  const digests = new Set(earlier.map(({ detail }) => detail?.digest).filter(Boolean));
  if (digests.size === 0) return [];
  const kept = groups.filter(({ detail }) => digests.has(detail?.digest)).length;
  const now = new Set([...groups, ...problems].map(({ submission }) => submission));
  const gone = unique(earlier.flatMap(({ submission = "" }) => (now.has(submission) ? [] : submission)));
  return [
    `Kept ${count(kept, "result")} from the last run, and graded ${groups.length - kept}.`,
    ...(gone.length > 0 ? [`No longer among the submissions, so no longer counted: ${someOf(gone)}.`] : []),
  ];
}

function nextSteps(
  { questions, rows, system, advice }: Gradebook,
  handBack: string[],
  out: string,
): string[] {
  const file = (name: keyof typeof NAMES): string => join(out, NAMES[name]);
  const steps = [`Open ${file("review")}, which is for you alone.`];
  if (questions.length > 0)
    steps.push(
      `Settle ${count(questions.length, "question")} in ${file("adjust")}: remove the # from an answer, or change it. Then run this again.`,
    );
  if (rows > 0) steps.push(...advice, `Import ${file("grades")} ${IMPORT_STEPS[system]}.`, ...handBack);
  return steps.map((step, at) => `${at + 1}. ${step}`);
}

async function mark(work: string, rosterFile: string, options: Options): Promise<void> {
  const folder = openMarkFolder(options.out, work, [rosterFile, ...settingsInputs(options)]);
  // A bad roster or a slip in the decisions stops the run before the grading.
  const roster = await readRoster(userPath(rosterFile), options.column);
  folder.readDecisions();
  const report = await gradeWork(work, options, folder.earlier);
  const results = resultsOf([[work, report]]);
  const lab = options.lab ?? isMostlyLabs(results);
  const saved = findResultsFile(userPath(work));
  const kind = lab ? "the lab" : saved && report.teams ? lessonName(saved) : "the groups' work";
  folder.claim(kind);
  folder.saveResults(report);

  const decisions = folder.readDecisions();
  const book = makeGradebook(roster, results, decisions, { ...options, lab, lastColumn: folder.lastColumn });
  const isChosen =
    options.assignment !== undefined || decisions.lines.some(({ setting }) => setting === "column");
  if (!book.column.choices && !isChosen && book.system !== "worksheet")
    folder.claim(kind, bareTitle(book.column.title));
  const { files, steps } = feedbackFiles(feedbackFor(book), work, join(options.out, NAMES.feedback));
  folder.save(report, { ...book, review: reviewPage(book, report), feedback: files });

  const paragraphs = [
    [...changesSince(folder.earlier, report), ...remarksFor(book)],
    book.questions.flatMap(questionLines),
    [summaryOf(book), ...nextSteps(book, steps, options.out)],
  ];
  console.log(paragraphs.flatMap((lines) => lines.map(oneLine).join("\n") || []).join("\n\n"));
  process.exitCode = book.questions.length > 0 ? 1 : 0;
}
