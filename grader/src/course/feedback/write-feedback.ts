import { realpathSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import {
  count,
  type Files,
  isInsideFolder,
  list,
  type OutputKind,
  oneLine,
  openOutputFolder,
  UserError,
  userPath,
} from "@class2048/common";
import { strToU8, zipSync } from "fflate";
import type { GroupResult, Problem, Report } from "../../core/record.ts";
import { someOf } from "../gradebook/questions.ts";
import { FEEDBACK_TITLE, type Feedback, feedbackPage } from "./page.tsx";
import { type PageName, pageNames } from "./page-names.ts";

interface Page extends PageName {
  feedback: Feedback;
  bytes: Uint8Array;
}

const UPLOAD_STEPS = {
  canvas:
    "in Canvas, under Re-Upload Submissions. Canvas names each page after the student's own file: tell them to rename a .ts one to feedback.html",
  moodle: "in Moodle, under Upload multiple feedback files in a zip",
};

const FIRST_ENTRY = /^PK.{28}[^/]{1,300}?_feedback(-\d+)?\.(html|zip)/s;

export const FEEDBACK_FILE: OutputKind = {
  name: "feedback",
  matches: (bytes) => {
    const start = bytes.toString("latin1", 0, 2000);
    return start.includes(`<title>${FEEDBACK_TITLE}`) || FIRST_ENTRY.test(start);
  },
};

/** Call it before the grading, which may take minutes. All three paths are as typed. */
export function openFeedback(folder: string, source: string, out?: string): (report: Report) => void {
  if (isInsideFolder(userPath(folder), userPath(source)))
    throw new UserError(
      `"${folder}" is among the submissions. Give --feedback a folder outside "${source}".`,
    );
  if (out !== undefined && isInsideFolder(userPath(out), userPath(folder)))
    throw new UserError(`"${folder}" goes back to students. Give --out a file outside it.`);
  const write = openOutputFolder(folder);
  return (report) => {
    const { files, steps } = feedbackFiles(feedbackBySubmission(report), report.source, folder);
    write(files);
    for (const line of steps) console.error(oneLine(line));
  };
}

/** A cause may quote a file by its path on the instructor's disk. */
function withoutPaths(cause: string, source: string): string {
  const tops = [userPath(source), realpathSync(userPath(source))];
  return [...tops, ...tops.map((top) => dirname(top))]
    .filter((folder) => !folder.endsWith(sep))
    .reduce((text, folder) => text.replaceAll(folder + sep, ""), cause);
}

function feedbackBySubmission({ groups, problems = [] }: Report): Feedback[] {
  const feedbacks = new Map<string, Feedback>();
  const feedbackFor = ({ submission = "", sender }: GroupResult | Problem): Feedback => {
    const key = JSON.stringify([submission, sender]);
    const feedback = feedbacks.get(key) ?? { submission, sender, groups: [], causes: [] };
    feedbacks.set(key, feedback);
    return feedback;
  };
  for (const group of groups) feedbackFor(group).groups.push(group);
  for (const problem of problems) feedbackFor(problem).causes.push(problem.cause);
  return [...feedbacks.values()];
}

/** A page that Canvas will name as a zip has to open as one. */
function fileInZip({ stem, shownAs = "", bytes }: Page): [string, Uint8Array] {
  return /\.zip$/i.test(shownAs)
    ? [`${stem}.zip`, zipSync({ "feedback.html": bytes })]
    : [`${stem}.html`, bytes];
}

/** The pages and their zips, and how to hand them back. `source` and `folder` are as typed. */
export function feedbackFiles(
  feedbacks: Feedback[],
  source: string,
  folder: string,
): { files: Files; steps: string[] } {
  const pages = pageNames(feedbacks).map((name, at): Page => {
    const feedback = {
      ...feedbacks[at],
      causes: feedbacks[at].causes.map((cause) => withoutPaths(cause, source)),
    };
    return { ...name, feedback, bytes: strToU8(feedbackPage(feedback)) };
  });
  const files: Files = Object.fromEntries(pages.map(({ stem, bytes }) => [`${stem}.html`, bytes]));
  const ready = pages.filter(({ feedback }) => !feedback.isHeld);
  const steps: string[] = [];
  for (const [site, how] of Object.entries(UPLOAD_STEPS)) {
    const own = ready.filter((page) => page.site === site);
    if (own.length === 0) continue;
    const zip = `upload-to-${site}.zip`;
    files[zip] = zipSync(Object.fromEntries(own.map(fileInZip)));
    steps.push(`Upload ${join(folder, zip)} (${count(own.length, "page")}) ${how}.`);
  }
  const others = ready.filter(({ site }) => !site).map(({ feedback }) => feedback.submission);
  if (others.length === ready.length)
    steps.push(`Hand back the ${count(ready.length, "feedback page")} in ${folder}`);
  else if (others.length > 0)
    steps.push(
      `In no zip, since no course site would know whose they are: ${list(others)}. Send these yourself, from ${folder}`,
    );
  const held = pages.filter(({ feedback }) => feedback.isHeld).map(({ stem }) => `"${stem}.html"`);
  if (held.length > 0) steps.push(`Keep back until the questions are settled: ${someOf(held)}.`);
  return { files, steps };
}
