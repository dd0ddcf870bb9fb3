// How course sites name what students hand in.
import { UserError } from "@class2048/common";
import { parse } from "yaml";
import type { Sender } from "../../core/record.ts";

/** A name (a group's may hold digits) or an anonymous token, then a file's id and name, or a typed entry. */
const CANVAS =
  /^(?:(?<anonymousLate>late_)?anon_(?<token>[a-z\d]+)|(?<name>[^_]+)_(?<late>late_)?(?<id>[1-9]\d*))_(?:(?<fileId>[1-9]\d*)_(?<file>.*)|(?<typed>text|link)\.html)$/i;
/** Ada Lovelace_5678_assignsubmission_file: that number is not the student's id. */
const MOODLE = /^(?<name>.+)_(?<number>\d+)_assignsubmission_[a-z]*_?(?<file>.*)$/i;
/** Canvas puts -1, -2 before the last ending of a name that the student has uploaded before. */
export const UPLOADED_AGAIN = /-([1-9]\d?)(?=\.[^.]+$)/;

/** What a submission's name says of its owner. A name of no course site's shape says nothing. */
export function senderOf(submission: string): Sender {
  const nobody: Sender = { names: [], ids: [], emails: [], files: [submission] };
  const moodle = submission.match(MOODLE)?.groups;
  if (moodle) {
    const owner = moodle.name === "Participant" ? { isAnonymous: true } : { names: [moodle.name] };
    return { site: "moodle", ...nobody, ...owner, number: moodle.number };
  }
  const canvas = submission.match(CANVAS)?.groups;
  if (!canvas) return nobody;
  const again = canvas.file?.match(UPLOADED_AGAIN)?.[1];
  return {
    site: "canvas",
    ...nobody,
    ...(canvas.token ? { isAnonymous: true } : { names: [canvas.name], ids: [canvas.id] }),
    ...((canvas.late ?? canvas.anonymousLate) && { isLate: true }),
    ...(again && { attempt: Number(again) + 1 }),
  };
}

interface DownloadName {
  /** The same for all of one owner's files. */
  owner: string;
  /** The name that it was uploaded under. Moodle's folders have none. */
  file: string;
  /** Canvas's, which grows with each upload. */
  fileId?: number;
}

export function parseDownloadName(name: string): DownloadName | undefined {
  const moodle = name.match(MOODLE)?.groups;
  if (moodle) return { owner: `${moodle.name}_${moodle.number}`, file: moodle.file };
  const canvas = name.match(CANVAS)?.groups;
  if (!canvas) return undefined;
  const owner = canvas.token ? `anon_${canvas.token}` : `${canvas.name}_${canvas.id}`;
  return { owner, file: canvas.file ?? `${canvas.typed}.html`, fileId: Number(canvas.fileId ?? 0) };
}

/** Photos have names of the same shape as Canvas's, so only code and archives count. */
function ownerOf(name: string): string | undefined {
  if (/^submission_\d{5,}$/.test(name)) return name;
  const isWork = MOODLE.test(name) || /\.(m?[jt]s|zip|tar|t?gz)$/i.test(name);
  return isWork ? parseDownloadName(name)?.owner : undefined;
}

/** How many students' work these paths hold, going by a course site's names. */
export function ownersIn(paths: string[]): number {
  return new Set(paths.flatMap((path) => path.split("/").map(ownerOf).find(Boolean) ?? [])).size;
}

/** Graded as one submission, a whole class's download would give one student's result and lose the rest. */
export function refuseWholeDownload(paths: string[]): void {
  const owners = ownersIn(paths);
  if (owners < 2) return;
  throw new UserError(
    `It is a course site's download, with the work of ${owners} students. Give it to batch by itself.`,
  );
}

// Gradescope's export has a submission_N folder for each submission, and one file that says whose each is.

export const METADATA_FILE = "submission_metadata.yml";

type Fields = Record<string, unknown> | undefined;

/** Its keys are Ruby symbols. Every value is read as text, so an id keeps its leading zeros. */
export function readSenders(text: string): Map<string, Sender> {
  let submissions: Record<string, Fields>;
  try {
    submissions = parse(text, { schema: "failsafe", logLevel: "error", maxAliasCount: -1 }) ?? {};
  } catch {
    throw new UserError(`${METADATA_FILE} is damaged. Export the submissions from Gradescope again.`);
  }
  const senders = new Map<string, Sender>();
  for (const [folder, fields] of Object.entries(submissions)) {
    const [submitters, time] = [fields?.[":submitters"], fields?.[":created_at"]];
    if (!Array.isArray(submitters)) continue;
    const all = (key: string): string[] =>
      submitters
        .map((each: Fields) => each?.[key])
        .filter((value) => typeof value === "string" && value !== "") as string[];
    const date = new Date(typeof time === "string" ? time : Number.NaN);
    senders.set(folder, {
      site: "gradescope",
      names: all(":name"),
      ids: all(":sid"),
      emails: all(":email"),
      ...(!Number.isNaN(date.getTime()) && { submittedAt: date.toISOString() }),
      files: [folder],
    });
  }
  return senders;
}
