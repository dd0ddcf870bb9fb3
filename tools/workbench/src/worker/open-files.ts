// Reads what a student picks: a download from the page, a zip of a package or a checkout, or loose files.

import { decodeText } from "@class2048/common/decode-text";
import { UserError } from "@class2048/common/user-error";
import { list } from "@class2048/common/words";
import { NOTES_FILE, OWN_BOARDS_FILE, recognise } from "@class2048/grader/core";
import { withZipsOpened } from "@class2048/page-kit/unzip";
import { GROUPS_AND_LAB, type Group, groupWithId } from "@class2048/rules";
import { ENTRY, isSourcePath, MAX_SOURCE_BYTES, MAX_SOURCE_FILES } from "@class2048/sandbox/core";
import type { Files } from "../page-data.ts";

const MOST_NAMED = 4;
const EXTRAS = [OWN_BOARDS_FILE, NOTES_FILE];
const WHAT_TO_PICK = "Pick a download from this page, or your index.ts.";

interface Main {
  path: string;
  group: Group;
}

export interface Opened {
  groupId: string;
  /** Only those that were found. */
  files: Files;
}

/** Notepad adds .txt unless it is told not to. */
function tidy(path: string): string {
  return path.replace(/(?<=\.\w+)\.txt$/i, "");
}

function nameOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

function isCode(path: string): boolean {
  return isSourcePath(`src/${nameOf(path).toLowerCase()}`);
}

function extraName(path: string): string | undefined {
  // A second download is named as in "boards (1).yaml".
  const plain = nameOf(path).replace(/ ?\(\d+\)/, "");
  return EXTRAS.find((name) => name.toLowerCase() === plain.toLowerCase());
}

function isWanted(name: string): boolean {
  return isCode(tidy(name)) || extraName(tidy(name)) !== undefined;
}

async function readTexts(picked: File[]): Promise<Map<string, string>> {
  const texts = new Map<string, string>();
  for (const [path, file] of await withZipsOpened(
    picked.map((each) => [each.name, each]),
    isWanted,
  )) {
    if (!isWanted(file.name))
      throw new UserError(`${path} is not ${list(["code", ...EXTRAS], "or")}. ${WHAT_TO_PICK}`);
    if (file.size > MAX_SOURCE_BYTES)
      throw new UserError(`${path} is over the limit of ${MAX_SOURCE_BYTES / 1000} KB. ${WHAT_TO_PICK}`);
    texts.set(tidy(path), decodeText(new Uint8Array(await file.arrayBuffer())));
  }
  return texts;
}

/** A package's folder says whose its index.ts is. Any other file is known by its functions. */
async function groupsOf(path: string, text: string): Promise<Group[]> {
  const named = GROUPS_AND_LAB.filter((group) => `/${path}`.endsWith(`/${group.package}/${ENTRY}`));
  return named.length > 0 ? named : recognise(text);
}

async function findAll(paths: string[], texts: Map<string, string>): Promise<Main[]> {
  const found: Main[] = [];
  for (const path of paths)
    for (const group of await groupsOf(path, texts.get(path) ?? "")) found.push({ path, group });
  return found;
}

/** The open task's file if there is one, and otherwise the only task's. */
async function findMain(texts: Map<string, string>, open: Group): Promise<Main> {
  const code = [...texts.keys()].filter(isCode);
  const indexes = code.filter((path) => /^index\b/i.test(nameOf(path)));
  const inIndexes = await findAll(indexes, texts);
  const found = inIndexes.length > 0 ? inIndexes : await findAll(code, texts);
  const own = found.filter(({ group }) => group === open);
  const chosen = own.length > 0 ? own : found;
  if (chosen.length === 0)
    throw new UserError(`No file there has a function of the exercise. ${WHAT_TO_PICK}`);
  if (chosen.length > 1) {
    const paths = [...new Set(chosen.map(({ path }) => path))].slice(0, MOST_NAMED);
    throw new UserError(
      `There is more than one piece of work, in ${list(paths)}. Open its task first, or pick one file.`,
    );
  }
  const [{ path, group }] = chosen;
  // An index.ts with no functions of its own may pass on those of a helper.
  const passesOn = (index: string): boolean =>
    texts.get(index)?.includes(`./${nameOf(path).split(".")[0]}`) === true;
  return { path: (inIndexes.length === 0 && indexes.find(passesOn)) || path, group };
}

export async function openFiles({ picked, groupId }: { picked: File[]; groupId: string }): Promise<Opened> {
  const texts = await readTexts(picked);
  const hasOnlyExtras =
    texts.size > 0 && [...texts.keys()].every((path) => extraName(path) && !path.includes("/"));
  const main = hasOnlyExtras ? undefined : await findMain(texts, groupWithId(groupId));
  const folder = main?.path.replace(/[^/]*$/, "") ?? "";
  const top = folder.replace(/(?<=^|\/)src\/$/, "");
  const files: Files = {};
  for (const [path, text] of texts) {
    const extra = extraName(path);
    const asSource = `src/${path.slice(folder.length)}`;
    if (path === main?.path) files[ENTRY] = text;
    else if (extra && [top, folder].includes(path.replace(/[^/]*$/, ""))) files[extra] = text;
    else if (path.startsWith(folder) && isSourcePath(asSource) && asSource !== ENTRY) files[asSource] = text;
  }
  if (Object.keys(files).filter(isSourcePath).length > MAX_SOURCE_FILES)
    throw new UserError(`That is more than ${MAX_SOURCE_FILES} source files. Pick only your own.`);
  return { groupId: main?.group.id ?? groupId, files };
}
