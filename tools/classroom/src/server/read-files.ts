import { list, normaliseText } from "@class2048/common";
import { GROUPS, type Group } from "@class2048/rules";
import { ENTRY, isSourcePath, MAX_SOURCE_BYTES, MAX_SOURCE_FILES, type Sources } from "@class2048/sandbox";
import * as v from "valibot";
import { refusal } from "../errors.ts";
import { lessonThread } from "../lesson/threads.ts";
import { isRecord, readField } from "./bodies.ts";

const MAX_PATH_BYTES = 120;
/** What Windows takes for a separator, a drive, a stream or a device, or would silently rename. */
const UNPORTABLE = /[\\:*?"<>|\p{Cc}\p{Cs}]|\/\/|[. ]\/|\/(con|prn|aux|nul|com\d|lpt\d)[./]/iu;

export function checkPath(path: string, paths: string[]): void {
  const shown = JSON.stringify(path.slice(0, MAX_PATH_BYTES));
  if (Buffer.byteLength(path) > MAX_PATH_BYTES || !isSourcePath(path) || UNPORTABLE.test(path)) {
    throw refusal(
      400,
      `${shown} cannot be handed in. Keep your code in src, in .ts files with short, plain names.`,
    );
  }
  const folded = (text: string): string => `${text.normalize().toLowerCase()}/`;
  if (paths.some((other) => other !== path && folded(other).startsWith(folded(path)))) {
    throw refusal(400, `${shown} has the same name as another file or folder. Rename one of them.`);
  }
}

/** The files of a hand-in, which are later written to disk under these names. */
export function readFiles(files: unknown): Sources {
  if (!isRecord(files) || !(ENTRY in files))
    throw refusal(400, `A hand-in needs ${ENTRY}. Put your code there.`);
  const paths = Object.keys(files).sort();
  if (paths.length > MAX_SOURCE_FILES) {
    throw refusal(413, `A hand-in has ${MAX_SOURCE_FILES} files at most. Remove those that are not yours.`);
  }
  const read = (path: string): string => {
    checkPath(path, paths);
    const text = readField(v.string(), files[path], `${path} is not text. Send each file as a string.`);
    if (Buffer.byteLength(text) > MAX_SOURCE_BYTES) {
      throw refusal(413, `${path} is over the limit of ${MAX_SOURCE_BYTES / 1000} KB. Shorten it.`);
    }
    return normaliseText(text);
  };
  return { files: Object.fromEntries(paths.map((path) => [path, read(path)])) };
}

export function readText(field: unknown, what: "notes" | "boards"): string | undefined {
  const text = readField(v.optional(v.string()), field, `The ${what} are not text. Send them as a string.`);
  return text && normaliseText(text);
}

// Whose functions a file has. Parsing has a thread, since a rush of hand-ins would hold up the votes.

const thread = lessonThread();

/** For each file, the groups whose functions it has. */
export async function ownersOf(texts: string[]): Promise<Group[][]> {
  return (await thread.ask("recognise", texts)).map((ids) => GROUPS.filter(({ id }) => ids.includes(id)));
}

/** The entry may only pass on what another file exports, so any file will do. */
export async function checkHasFunctions(group: Group, { files }: Sources): Promise<void> {
  if ((await ownersOf(Object.values(files))).flat().some(({ id }) => id === group.id)) return;
  const names = list(group.tasks.map(({ name }) => name));
  throw refusal(
    400,
    `${ENTRY} has none of task ${group.id}'s functions: ${names}. Check that it is the right file, and that the names are the starter's.`,
  );
}
