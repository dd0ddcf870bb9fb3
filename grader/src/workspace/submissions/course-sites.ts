// How course sites name what students hand in.
import { UserError } from "@class2048/common";
import { parse } from "yaml";
import type { Sender } from "../../core/record.ts";
import { attemptOf, type CanvasName, readCanvasNames } from "./canvas-names.ts";

/** Ada Lovelace_5678_assignsubmission_file: that number is not the student's id. "Default group" has none. */
const MOODLE = /^(?<name>.+?)(?:_(?<number>\d*))?_assignsubmission_[a-z]*_?(?<file>.*)$/i;

/** What a course site's name for a file or folder says. */
export interface DownloadName {
  /** The same for all of one owner's files. */
  owner: string;
  /** The name that it was uploaded under. Moodle's folders have none. */
  file: string;
  sender: Sender;
}

function readMoodleName(text: string): DownloadName | undefined {
  const { name, number, file } = text.match(MOODLE)?.groups ?? {};
  if (!name) return undefined;
  const who = name === "Participant" ? { names: [], isAnonymous: true } : { names: [name] };
  const sender: Sender = {
    site: "moodle",
    ...who,
    ids: [],
    emails: [],
    ...(number && { number }),
    files: [text],
  };
  return { owner: number ? `${name}_${number}` : name, file, sender };
}

function fromCanvas(text: string, { name, id, isLate, fileId, file }: CanvasName): DownloadName {
  const attempt = attemptOf(file);
  const sender: Sender = {
    site: "canvas",
    ...(id
      ? { names: [name], ids: [id] }
      : { names: [], ids: [], isAnonymous: true, token: name.slice("anon_".length) }),
    emails: [],
    ...(isLate && { isLate }),
    ...(attempt && { attempt }),
    ...(fileId && { fileId }),
    files: [text],
  };
  return { owner: id ? `${name}_${id}` : name, file, sender };
}

/** Takes all the names at the top of a download. A name that is no course site's is left out. */
export function readDownloadNames(names: string[]): Map<string, DownloadName> {
  const canvas = readCanvasNames(names.filter((name) => !MOODLE.test(name)));
  const read = new Map([...canvas].map(([name, reading]) => [name, fromCanvas(name, reading)]));
  for (const name of names) {
    const moodle = readMoodleName(name);
    if (moodle) read.set(name, moodle);
  }
  return read;
}

/** What one name says of its owner, when the rest of the download is not known. */
export function senderOf(name: string): Sender {
  return readDownloadNames([name]).get(name)?.sender ?? { names: [], ids: [], emails: [], files: [name] };
}

/** How many students' work these paths hold, going by a course site's names. */
export function ownersIn(paths: string[]): number {
  // Photos have names of the same shape as Canvas's, so only code and archives count.
  const isWork = (name: string): boolean => MOODLE.test(name) || /\.(m?[jt]s|zip|tar|t?gz)$/i.test(name);
  const read = readDownloadNames([...new Set(paths.flatMap((path) => path.split("/")))].filter(isWork));
  const ownerOf = (name: string): string | undefined =>
    /^submission_\d{5,}$/.test(name) ? name : read.get(name)?.owner;
  return new Set(paths.flatMap((path) => path.split("/").map(ownerOf).find(Boolean) ?? [])).size;
}

/** Graded as one submission, a whole class's download would give one student's result and lose the rest. */
export function refuseWholeDownload(paths: string[]): void {
  const owners = ownersIn(paths);
  if (owners < 2) return;
  throw new UserError(
    `It is a course site's download, with the work of ${owners} students. Name it by itself in the command.`,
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
