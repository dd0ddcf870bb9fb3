import { realpathSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import {
  count,
  type Files,
  isInsideFolder,
  list,
  oneLine,
  openOutputFolder,
  UserError,
  userPath,
} from "@class2048/common";
import { strToU8, zipSync } from "fflate";
import type { GroupResult, Problem, Report } from "../../core/record.ts";
import { type Feedback, feedbackPage } from "./page.tsx";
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

/** Call it before the grading, which may take minutes. All three paths are as typed. */
export function openFeedback(folder: string, source: string, out?: string): (report: Report) => void {
  if (isInsideFolder(userPath(folder), userPath(source)))
    throw new UserError(
      `"${folder}" is among the submissions. Give --feedback a folder outside "${source}".`,
    );
  if (out !== undefined && isInsideFolder(userPath(out), userPath(folder)))
    throw new UserError(`"${folder}" goes back to students. Give --out a file outside it.`);
  const write = openOutputFolder(folder);
  return (report) => writeFeedback(report, folder, write);
}

/** A cause may quote a file by its path on the instructor's disk. */
function withoutPaths(cause: string, source: string): string {
  const tops = [userPath(source), realpathSync(userPath(source))];
  return [...tops, ...tops.map((top) => dirname(top))]
    .filter((folder) => !folder.endsWith(sep))
    .reduce((text, folder) => text.replaceAll(folder + sep, ""), cause);
}

function feedbackBySubmission({ groups, problems = [], source }: Report): Feedback[] {
  const feedbacks = new Map<string, Feedback>();
  const feedbackFor = ({ submission = "", sender }: GroupResult | Problem): Feedback => {
    const key = JSON.stringify([submission, sender]);
    const feedback = feedbacks.get(key) ?? { submission, sender, groups: [], causes: [] };
    feedbacks.set(key, feedback);
    return feedback;
  };
  for (const group of groups) feedbackFor(group).groups.push(group);
  for (const problem of problems) feedbackFor(problem).causes.push(withoutPaths(problem.cause, source));
  return [...feedbacks.values()];
}

/** A page that Canvas will name as a zip has to open as one. */
function fileInZip({ stem, shownAs = "", bytes }: Page): [string, Uint8Array] {
  return /\.zip$/i.test(shownAs)
    ? [`${stem}.zip`, zipSync({ "feedback.html": bytes })]
    : [`${stem}.html`, bytes];
}

function writeFeedback(report: Report, folder: string, write: (files: Files) => void): void {
  const feedbacks = feedbackBySubmission(report);
  const pages = pageNames(feedbacks).map(
    (name, at): Page => ({ ...name, feedback: feedbacks[at], bytes: strToU8(feedbackPage(feedbacks[at])) }),
  );
  const files: Files = Object.fromEntries(pages.map(({ stem, bytes }) => [`${stem}.html`, bytes]));
  const lines = [`Wrote ${count(pages.length, "feedback page")} to ${folder}`];
  for (const [site, steps] of Object.entries(UPLOAD_STEPS)) {
    const own = pages.filter((page) => page.site === site);
    if (own.length === 0) continue;
    const zip = `upload-to-${site}.zip`;
    files[zip] = zipSync(Object.fromEntries(own.map(fileInZip)));
    lines.push(`Upload ${join(folder, zip)} (${count(own.length, "page")}) ${steps}.`);
  }
  const others = pages.filter(({ site }) => !site).map(({ feedback }) => feedback.submission);
  if (others.length > 0 && others.length < pages.length)
    lines.push(
      `In no zip, since no course site would know whose they are: ${list(others)}. Send these yourself.`,
    );
  write(files);
  for (const line of lines) console.error(oneLine(line));
}
