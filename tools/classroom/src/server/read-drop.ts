// Makes one hand-in of the files that the instructor dropped.
import { posix } from "node:path";
import { list } from "@class2048/common";
import type { Group } from "@class2048/rules";
import { ENTRY, isSourcePath } from "@class2048/sandbox";
import { refusal } from "../refusal.ts";
import { ownersOf } from "./owners.ts";

const CODE = /\.m?[tj]s$/i;

interface File {
  path: string;
  text: string;
}

interface CodeFile extends File {
  /** The groups whose functions it has. */
  owners: Group[];
}

export interface Drop {
  group: Group;
  /** By path from the package's folder. */
  files: Record<string, string>;
  notes?: string;
}

function namesOf(files: File[]): string {
  const names = files.slice(0, 4).map(({ path }) => path);
  return list(files.length > names.length ? [...names, "others"] : names);
}

/** In a package's folder only src counts: the starter and the tests have the same functions. */
async function codeIn(files: File[]): Promise<CodeFile[]> {
  const code = files.filter(({ path }) => CODE.test(path) && !/\.(test|spec|d)\.\w+$/.test(path));
  const inSrc = code.filter(({ path }) => /(^|\/)src\//.test(path));
  const chosen = inSrc.length > 0 ? inSrc : code;
  const owners = await ownersOf(chosen.map(({ text }) => text));
  return chosen.map((file, at) => ({ ...file, owners: owners[at] }));
}

function isImported(file: File, code: File[]): boolean {
  const folder = posix.dirname(file.path);
  const stem = posix.parse(file.path).name;
  const endings = stem === "index" ? [stem, posix.basename(folder)] : [stem];
  const mentions = endings.flatMap((name) => [`/${name}.`, `/${name}"`, `/${name}'`]);
  return code.some((other) => other !== file && mentions.some((each) => other.text.includes(each)));
}

/** The file that no other imports, and that has the functions or is an index of those that do. */
function entryOf(code: CodeFile[]): CodeFile {
  const isIndex = ({ path }: File): boolean => posix.parse(path).name === "index";
  const candidates = code.filter((file) => file.owners.length > 0 || isIndex(file));
  const unimported = candidates.filter((file) => !isImported(file, code));
  const tops = unimported.length > 0 ? unimported : candidates;
  const [entry, ...rivals] = tops.some(isIndex) ? tops.filter(isIndex) : tops;
  const isAnothers = (file: CodeFile): boolean =>
    entry.owners.length > 0 && !file.owners.some((owner) => entry.owners.includes(owner));
  if (rivals.length > 0 || tops.some(isAnothers)) {
    throw refusal(400, `${namesOf(tops)} are separate pieces of work. Drop one at a time.`);
  }
  return entry;
}

/** The exports decide the group, since a file may be dropped on any card. The card only settles a tie. */
function ownerOf(entry: CodeFile, code: CodeFile[], card: Group | undefined): Group {
  const owners = entry.owners.length > 0 ? entry.owners : [...new Set(code.flatMap(({ owners }) => owners))];
  const owner = owners.length === 1 ? owners[0] : owners.find(({ id }) => id === card?.id);
  if (owner) return owner;
  const ids = list(owners.map(({ id }) => id));
  throw refusal(400, `${entry.path} exports functions of groups ${ids}. Drop it on its group's card.`);
}

export async function readDrop(dropped: Record<string, string>, card: Group | undefined): Promise<Drop> {
  // Mail programs and Notepad add .txt.
  const all = Object.entries(dropped).map(([path, text]) => ({
    path: path.replace(/(\.\w+)\.txt$/i, "$1"),
    text,
  }));
  const code = await codeIn(all);
  if (code.length === 0)
    throw refusal(400, `${namesOf(all)}: that is not a .ts file. Drop a group's ${ENTRY}.`);
  if (code.every(({ owners }) => owners.length === 0)) {
    const whose = card ? `group ${card.id}'s` : "the game's";
    const cause = `${namesOf(code)} ${code.length > 1 ? "have" : "has"} none of ${whose} functions`;
    throw refusal(400, `${cause}. Drop a helper together with its index.ts.`);
  }
  const entry = entryOf(code);
  const folder = posix.dirname(entry.path);
  const files: Record<string, string> = {};
  let notes: string | undefined;
  for (const { path, text } of all) {
    const placed = posix.join("src", posix.relative(`/${folder}`, `/${path}`));
    if (path !== entry.path && isSourcePath(placed)) files[placed] = text;
    if (/^(src\/)?notes\.md$/i.test(placed)) notes = text;
  }
  return { group: ownerOf(entry, code, card), files: { ...files, [ENTRY]: entry.text }, notes };
}
