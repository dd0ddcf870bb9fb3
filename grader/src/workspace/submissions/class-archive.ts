// An archive that is named on the command line may hold a whole class's work, or one submission.
import { isUserError, UserError } from "@class2048/common";
import { importsOf } from "../../core/intake/candidates.ts";
import {
  type Entry,
  isArchive,
  isCode,
  MAX_MEGABYTES,
  makeBudget,
  readText,
} from "../../core/intake/entries.ts";
import { mayBeSavedPage } from "../../core/intake/not-code.ts";
import { mayBeRead } from "../../core/intake/work.ts";
import { listArchive } from "./archives.ts";
import { METADATA_FILE, senderOf } from "./course-sites.ts";
import { isInsideWork, isOneCopy } from "./unpacked-copy.ts";
import { listUpload, type Unpacked, type Upload } from "./uploads.ts";

export const topOf = ({ path }: Entry): string => path.split("/")[0];
const isFromSite = (name: string): boolean => name === METADATA_FILE || senderOf(name).site !== undefined;

/** Takes off the archive's own name, and any folders that hold everything. */
export function unwrap(entries: Entry[]): Entry[] {
  const inside = entries.map((entry) => ({ ...entry, path: entry.path.slice(topOf(entry).length + 1) }));
  const top = inside.length > 0 ? topOf(inside[0]) : "";
  const isWrapper = top !== "" && inside.every(({ path }) => path.startsWith(`${top}/`));
  return isWrapper && !isFromSite(top) && !isInsideWork(top) ? unwrap(inside) : inside;
}

async function holdsClass(name: string, entries: Entry[]): Promise<boolean> {
  const tops = entries.map(topOf);
  const work = entries.filter((entry) => isCode(entry.path) || isArchive(entry.path));
  if (!tops.some(isInsideWork) && (tops.includes(METADATA_FILE) || work.map(topOf).some(isFromSite)))
    return true;
  if (isFromSite(name)) return false;
  if (tops.some(isInsideWork))
    return !(await isOneCopy([...new Set(tops)], (top) => entries.filter((entry) => topOf(entry) === top)));
  for (const loose of work.filter((entry) => isCode(entry.path) && entry.path === topOf(entry))) {
    const imported = importsOf(loose.path, await readText(loose).catch(() => ""));
    if (work.some(({ path }) => imported(path))) return false;
  }
  // A folder with no code in it may still be somebody's submission.
  const inFolders = entries.filter(({ path }) => path.includes("/"));
  return [work, inFolders].some((some) => new Set(some.map(topOf)).size > 1);
}

/** A file that cannot be read is its owner's problem alone. */
async function contentOf(entry: Entry): Promise<Unpacked["content"]> {
  // A file at the top is always read, since a course site may have changed its name: work.tar-1.gz.
  if (entry.path.includes("/") && !mayBeRead(entry.path) && !mayBeSavedPage(entry)) return new Uint8Array();
  try {
    return new Uint8Array(await entry.read());
  } catch (error) {
    if (isUserError(error)) return error.message;
    throw error;
  }
}

/** The archive's top-level files and folders, or nothing if it is one submission. */
export async function unpackClass(whole: Upload): Promise<Upload[] | undefined> {
  if (!isArchive(whole.name)) return undefined;
  const tooLarge = (): UserError =>
    new UserError(`${whole.name} is over the limit of ${MAX_MEGABYTES} MB. Unpack it, and name the folder.`);
  const budget = makeBudget();
  const [archive] = listUpload(whole, whole.name, budget);
  if (!archive) return undefined;
  if (archive.size > MAX_MEGABYTES * 1_000_000) throw tooLarge();
  const entries = unwrap(await listArchive(archive, budget));
  if (!(await holdsClass(whole.name, entries))) return undefined;
  if (entries.reduce((sum, { size }) => sum + size, archive.size) > MAX_MEGABYTES * 1_000_000)
    throw tooLarge();

  const uploads = new Map<string, Unpacked[]>();
  for (const entry of entries) {
    const top = topOf(entry);
    const files = uploads.get(top) ?? [];
    files.push({ path: entry.path.slice(top.length), size: entry.size, content: await contentOf(entry) });
    uploads.set(top, files);
  }
  return [...uploads].map(([name, files]) => ({ name, files }));
}
