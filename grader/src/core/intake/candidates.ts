// The files of a submission that could be a group's main file.
import { isUserError, UserError } from "@class2048/common/user-error";
import { GROUPS_AND_LAB, type Group, targetOf } from "@class2048/rules";
import { ENTRY, exportedNames } from "@class2048/sandbox/core";
import { type Entry, folderOf, isCode, joinPath, nameOf, readText } from "./entries.ts";

function namesOf(group: Group): string[] {
  return group.tasks.map((task) => targetOf(task).owner?.name ?? task.name);
}

function groupsWithAnyOf(names: string[]): Group[] {
  // A name in the wrong letter case still says whose file it is, and the grader then points it out.
  const found = new Set(names.map((name) => name.toLowerCase()));
  return GROUPS_AND_LAB.filter((group) => namesOf(group).some((name) => found.has(name.toLowerCase())));
}

function namesAfter(keywords: RegExp, source: string): string[] {
  return [...source.matchAll(keywords)].map((match) => match[1]);
}

/**
 * The groups whose functions a file exports. The file is never run. One with a syntax error or a
 * forgotten `export` is known by what it declares, so that its author gets the grader's message.
 */
export async function recognise(source: string): Promise<Group[]> {
  const clues = [
    exportedNames(source) ?? namesAfter(/^[ \t]*(?:export +\w+ +|(?:module\.)?exports\.)([\w$]+)/gm, source),
    namesAfter(/^[ \t]*(?:export +)?(?:default +)?(?:function|class|const|let|var) +([\w$]+)/gm, source),
  ];
  return clues.map(groupsWithAnyOf).find((groups) => groups.length > 0) ?? [];
}

const MAX_CODE_FILES = 200;

/** Why a file may be the main one, the strongest reason first. */
export const REASONS = ["a package of a copy", "src/index.ts", "its exports"] as const;

export interface Candidate {
  main: Entry;
  reason: (typeof REASONS)[number];
  /** Several, if it has the functions of several. */
  groups: Group[];
  text: string;
}

function stemOf(path: string): string {
  return path.replace(/\.m?[jt]s(\.txt)?$/i, "");
}

/** Gives a test of whether the file at `path`, which holds `text`, imports another. */
export function importsOf(path: string, text: string): (other: string) => boolean {
  const names = [...text.matchAll(/(?:from|import|require) *\(? *["'](\.[^"'\n]+)/g)];
  const stems = new Set(names.map(([, name]) => stemOf(joinPath(folderOf(path), name))));
  return (other) => stems.has(stemOf(other)) || stems.has(stemOf(other).replace(/\/index$/, ""));
}

/** The groups whose package folder the file is in. */
export function groupsInPath(path: string): Group[] {
  return GROUPS_AND_LAB.filter((group) => `/${path}`.includes(`/${group.package}/`));
}

function groupByPlace({ path }: Entry): Group | undefined {
  const lower = `/${path}`.toLowerCase();
  if (lower.includes("/fixtures/samples/")) return undefined;
  return GROUPS_AND_LAB.find((group) => lower.endsWith(`/packages/${group.package}/${ENTRY}`));
}

/**
 * Leaves out our own sources, which come with a checkout or with any release's students' copy.
 * Anything that is not such a copy is refused if it has too many source files.
 */
export function studentsFiles(entries: Entry[]): Entry[] {
  const ours = /\/((grader|tools\/[^/]+)\/src|fixtures\/samples|packages\/(?!group|lab)[^/]+)\//i;
  if (entries.some(groupByPlace))
    return entries.filter((entry) => groupByPlace(entry) || !ours.test(`/${entry.path}`));
  if (entries.filter(({ path }) => isCode(path)).length <= MAX_CODE_FILES) return entries;
  throw new UserError(`It has more than ${MAX_CODE_FILES} source files. Hand in only your package's folder.`);
}

/** A file that cannot be read counts as empty here. It is reported if the work turns out to need it. */
function textOrNothing(entry: Entry): Promise<string> {
  return readText(entry).catch((error) => (isUserError(error) ? "" : Promise.reject(error)));
}

/** Everything that `file` imports, directly or not. */
function importedBy<File extends { path: string }>(file: File, texts: Map<File, string>): Set<File> {
  const reached = new Set([file]);
  for (const each of reached) {
    const imports = importsOf(each.path, texts.get(each) ?? "");
    for (const other of texts.keys()) if (imports(other.path)) reached.add(other);
  }
  reached.delete(file);
  return reached;
}

/** Leaves out work that only lies beside the main file, since it may be somebody else's. */
export async function withoutNeighbours(files: Record<string, string>): Promise<Record<string, string>> {
  const texts = new Map(Object.entries(files).map(([path, text]) => [{ path }, text]));
  const main = [...texts.keys()].find(({ path }) => path === ENTRY) ?? { path: ENTRY };
  const used = importedBy(main, texts).add(main);
  const own: Record<string, string> = {};
  for (const [file, text] of texts)
    if (used.has(file) || (await recognise(text)).length === 0) own[file.path] = text;
  return own;
}

const isIndex = ({ path }: Entry): boolean => /^index\b/i.test(nameOf(path));

/** Drops a file that another candidate imports, and a .js file that was compiled from one. */
function withoutHelpers(candidates: Candidate[], texts: Map<Entry, string>): Candidate[] {
  const imports = new Map(candidates.map(({ main }) => [main, importedBy(main, texts)]));
  const serves = ({ main: helper }: Candidate, { main }: Candidate): boolean => {
    if (helper.path.endsWith(".js") && main.path === `${stemOf(helper.path)}.ts`) return true;
    if (!imports.get(main)?.has(helper)) return false;
    // Of two files that import each other, the index is the main one.
    return !imports.get(helper)?.has(main) || (isIndex(main) && !isIndex(helper));
  };
  return candidates.filter(
    (each) => each.reason !== "its exports" || !candidates.some((other) => serves(each, other)),
  );
}

export async function findCandidates(
  entries: Entry[],
  groupsIn: (source: string) => Promise<Group[]> = recognise,
): Promise<Candidate[]> {
  const code = entries.filter((entry) => groupByPlace(entry) || isCode(entry.path));
  const texts = new Map<Entry, string>();
  const exported = new Map<Entry, Group[]>();
  for (const [at, entry] of code.entries()) {
    const placed = groupByPlace(entry);
    if (at >= MAX_CODE_FILES && !placed) continue;
    const text = await textOrNothing(entry);
    texts.set(entry, text);
    exported.set(entry, placed ? [placed] : await groupsIn(text));
  }
  const candidates = [...texts].map(([main, text]): Candidate => {
    const isInSrc = `/${main.path}`.endsWith(`/${ENTRY}`);
    const reason = groupByPlace(main) ? "a package of a copy" : isInSrc ? "src/index.ts" : "its exports";
    // An index with no functions of its own belongs to the group of its helpers, or else of its folder.
    const helpers = isInSrc
      ? code.filter(({ path }) => path.startsWith(folderOf(main.path)))
      : isIndex(main) && /\bexport\s*\*/.test(text)
        ? importedBy(main, texts)
        : [];
    const groups = [main, ...helpers].map((file) => exported.get(file) ?? []).find((some) => some.length > 0);
    return { main, reason, text, groups: groups ?? (isInSrc ? groupsInPath(main.path).slice(-1) : []) };
  });
  const recognised = candidates.filter(({ groups }) => groups.length > 0);
  return withoutHelpers(recognised, texts);
}
