// The folder that `mark` writes, and reads back on the next run.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import {
  type Files,
  isInsideFolder,
  type OutputKind,
  onDisk,
  openOutput,
  parseJson,
  readTextFile,
  UserError,
  userPath,
} from "@class2048/common";
import * as v from "valibot";
import { REPORT } from "../../reports/output.ts";
import type { Detailed } from "../batch/detail.ts";
import type { DetailedReport } from "../batch/grade-batch.ts";
import { FEEDBACK_FILE } from "../feedback/write-feedback.ts";
import { type Decisions, readDecisions } from "../gradebook/adjustments.ts";
import type { Question } from "../gradebook/questions.ts";
import { withQuestions } from "./adjust-file.ts";
import { REVIEW_TITLE } from "./review-page.tsx";

export const NAMES = {
  grades: "grades.csv",
  review: "review.html",
  results: "results.json",
  adjust: "adjust.yaml",
  feedback: "feedback",
};

interface Marked {
  sheet: string;
  review: string;
  feedback: Files;
  questions: Question[];
}

export interface MarkFolder {
  earlier: Detailed[];
  /** The column that the last run filled, unless the instructor chose it. */
  lastColumn?: string;
  readDecisions: () => Decisions;
  /** Throws if the folder's decisions were made for other work. `column` is missing while it is not known. */
  claim: (work: string, column?: string) => void;
  /** As soon as the grading is done, so that a mistake in the roster or the decisions does not waste it. */
  saveResults: (report: DetailedReport) => void;
  save: (report: DetailedReport, marked: Marked) => void;
}

/** grades.csv has no room for a marker, so results.json has the digests of its last two versions. */
const STORED = v.object({
  version: v.literal(1),
  groups: v.array(v.looseObject({ functions: v.array(v.looseObject({ findings: v.array(v.unknown()) })) })),
  gradesFiles: v.array(v.string()),
  assignment: v.optional(v.object({ work: v.string(), column: v.optional(v.string()) })),
});
const REVIEW: OutputKind = {
  name: "a review page",
  matches: (bytes) => bytes.toString("utf8", 0, 2000).includes(`<title>${REVIEW_TITLE}`),
};
const ANY_TEXT: OutputKind = { name: "adjustments", matches: () => true };

const digest = (content: string | Buffer): string => createHash("sha256").update(content).digest("hex");

/** Call it before the grading. It throws if anything would be destroyed. All paths are as typed. */
export function openMarkFolder(typed: string, work: string, otherInputs: (string | undefined)[]): MarkFolder {
  const folder = userPath(typed);
  if (isInsideFolder(folder, userPath(work)))
    throw new UserError(`"${typed}" is among the submissions. Give --out a folder outside "${work}".`);
  const inputs = [work, ...otherInputs];
  const path = (name: keyof typeof NAMES): string => join(folder, NAMES[name]);
  const writeResults = openOutput(path("results"), REPORT, inputs);
  const stored = existsSync(path("results"))
    ? parseJson(STORED, readTextFile(path("results"), Infinity))
    : undefined;
  let gradesFiles = stored?.gradesFiles ?? [];
  let assignment = stored?.assignment;
  const ownGrades: OutputKind = {
    name: `it is now (changes of your own belong in ${NAMES.adjust})`,
    matches: (bytes) => gradesFiles.includes(digest(bytes)),
  };
  const writeGrades = openOutput(path("grades"), ownGrades, inputs);
  const writeReview = openOutput(path("review"), REVIEW, inputs);
  const writeAdjust = openOutput(path("adjust"), ANY_TEXT, inputs);
  const openPage = (name: string): ReturnType<typeof openOutput> =>
    openOutput(join(path("feedback"), name), FEEDBACK_FILE, inputs);
  openPage("page.html");

  /** A page left from the last run would go back with a grade that no longer holds. */
  const removeOldPages = (kept: Files): void => {
    mkdirSync(path("feedback"), { recursive: true });
    for (const file of readdirSync(path("feedback"), { withFileTypes: true })) {
      const page = join(path("feedback"), file.name);
      if (file.isFile() && !(file.name in kept) && FEEDBACK_FILE.matches(readFileSync(page))) rmSync(page);
    }
  };
  const saveResults = (report: DetailedReport): void =>
    writeResults(`${JSON.stringify({ ...report, gradesFiles, assignment })}\n`);
  const hasAdjust = (): boolean => existsSync(path("adjust"));
  return {
    earlier: (stored?.groups ?? []) as unknown as Detailed[],
    lastColumn: assignment?.column,
    readDecisions: () => readDecisions(hasAdjust() ? path("adjust") : undefined),
    claim(work, column) {
      const old = assignment ?? { work, column };
      if (old.work !== work || (column && old.column && old.column !== column)) {
        const what = old.work === work ? `"${old.column}"` : old.work;
        throw new UserError(
          `"${typed}" has the marks and decisions for ${what}. Give --out a new folder for each assignment.`,
        );
      }
      assignment = { work, column: column ?? old.column };
    },
    saveResults,
    save(report, { sheet, review, feedback, questions }) {
      const old = existsSync(path("grades")) ? digest(readFileSync(path("grades"))) : "";
      gradesFiles = [digest(sheet), ...gradesFiles.filter((each) => each === old)];
      saveResults(report);
      writeGrades(sheet);
      writeReview(review);
      const text = hasAdjust() ? readTextFile(path("adjust")) : "";
      if (withQuestions(text, questions) !== text) writeAdjust(withQuestions(text, questions));
      onDisk("write", path("feedback"), () => removeOldPages(feedback));
      for (const [name, content] of Object.entries(feedback)) openPage(name)(content);
    },
  };
}
