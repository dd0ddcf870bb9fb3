// A package's files, and how they are gathered from around a main file.
import { UserError } from "@class2048/common/user-error";
import { ENTRY, isSourcePath, MAX_SOURCE_FILES, type Sources } from "@class2048/sandbox/core";
import { CONFIG_FILE } from "./config-file.ts";
import { type Entry, folderOf, isArchive, isCode, nameOf, readText } from "./entries.ts";

export const OWN_BOARDS_FILE = "boards.yaml";
export const NOTES_FILE = "NOTES.md";
export const UNREAD_NOTES: string = `(${NOTES_FILE} is too large or cannot be read. Open the file itself.)`;

/** All that the grader reads of one package. */
export interface Work {
  sources: Sources;
  boards?: string;
  notes?: string;
}

/** The boards or notes file that a path names, in any case, or as a second download: "boards (1).yaml". */
export function extraName(path: string): string | undefined {
  const plain = nameOf(path).replace(/ ?\(\d+\)|\.txt$/gi, "");
  return [OWN_BOARDS_FILE, NOTES_FILE].find((name) => name.toLowerCase() === plain.toLowerCase());
}

/** Of any other file, only the name is ever used. */
export function mayBeRead(path: string): boolean {
  if (nameOf(path) === CONFIG_FILE) return true;
  return isCode(path) || isArchive(path) || /\.json(\.txt)?$/i.test(path) || extraName(path) !== undefined;
}

/** The one nearest to `folder`, in it or above it: it may have been uploaded beside the zip that holds the code. */
export function findExtra<T extends Entry>(name: string, folder: string, entries: T[]): T | undefined {
  return entries
    .filter(({ path }) => extraName(path) === name && folder.startsWith(folderOf(path)))
    .sort((a, b) => folderOf(b.path).length - folderOf(a.path).length || a.path.length - b.path.length)[0];
}

/** The main file becomes src/index.ts whatever it was called, and the code in its folder becomes its helpers. */
export async function workAround(main: Entry, entries: Entry[]): Promise<Work> {
  const folder = folderOf(main.path);
  const helpers = entries
    .filter((entry) => entry !== main && entry.path.startsWith(folder))
    .map((entry) => ({ entry, path: `src/${entry.path.slice(folder.length).replace(/\.txt$/i, "")}` }))
    .filter(({ path }) => isSourcePath(path) && path !== ENTRY)
    // A file saved at the top of a copy does not have the packages as its helpers.
    .filter(({ path }) => !/^src\/packages\/(group|lab)/.test(path));
  if (helpers.length >= MAX_SOURCE_FILES) {
    throw new UserError(
      `There are more than ${MAX_SOURCE_FILES} source files beside ${main.path}. Hand in only your own.`,
    );
  }
  const files: Record<string, string> = { [ENTRY]: await readText(main) };
  for (const { entry, path } of helpers) files[path] = await readText(entry);
  const [boards, notes] = [OWN_BOARDS_FILE, NOTES_FILE].map((name) => findExtra(name, folder, entries));
  // Neither of these earns points, so one that cannot be read stops nothing.
  return {
    sources: { files },
    boards: boards && (await readText(boards).catch(() => undefined)),
    notes: notes && (await readText(notes).catch(() => UNREAD_NOTES)),
  };
}
