// Which files of a submission are whose work.
import { posix } from "node:path";
import { list, UserError } from "@class2048/common";
import { GROUPS_AND_LAB, type Group } from "@class2048/rules";
import { MAX_SOURCE_BYTES } from "@class2048/sandbox";
import { notCode } from "../../core/explain/source/damage.ts";
import { recognise } from "../../core/intake/recognise.ts";
import { otherArchiveIn } from "../../workspace/submissions/archives.ts";
import type { Entry } from "../../workspace/submissions/entries.ts";
import { readText } from "./read-work.ts";

const MAX_LOOSE_FILES = 200;

export interface Found {
  group: Group;
  main: Entry;
}

/** In a copy of the repository, the folder says whose code it is. The sample classes are skipped. */
function findInWorkspace(entries: Entry[]): Found[] {
  return GROUPS_AND_LAB.flatMap((group) =>
    entries
      .filter(({ path }) => path.toLowerCase().endsWith(`packages/${group.package}/src/index.ts`))
      .filter(({ path }) => !path.includes("/fixtures/samples/"))
      .map((main) => ({ group, main })),
  );
}

/** Notepad adds .txt unless it is told not to. */
export function isCode({ path }: { path: string }): boolean {
  return /\.m?[jt]s(\.txt)?$/i.test(path) && !/\.(test|spec|d)\.\w+$/.test(path);
}

/** `helpers` are searched when the main file only re-exports from them. */
async function groupOfFile(main: Entry, helpers: Entry[], wanted: Group[]): Promise<Group | undefined> {
  let groups: Group[] = [];
  for (const file of [main, ...helpers]) {
    if (groups.length === 0) groups = await recognise(await readText(file));
  }
  const named = GROUPS_AND_LAB.filter((group) => `/${main.path}`.includes(`/${group.package}/`));
  if (groups.length === 0) return main.path.endsWith("/src/index.ts") ? named.at(-1) : undefined;

  const narrowed = [groups, ...[named, wanted].map((some) => groups.filter((group) => some.includes(group)))];
  const sure = narrowed.find((some) => some.length === 1);
  if (sure) return sure[0];
  throw new UserError(
    `It is ambiguous: ${main.path} has the functions of ${list(groups.map((group) => group.package))}. Export only one group's.`,
  );
}

async function findByExports(mains: Entry[], code: Entry[], wanted: Group[]): Promise<Found[]> {
  const found: Found[] = [];
  for (const main of mains) {
    const folder = main.path.replace(/(?<=\/)index\.ts$/, "");
    const helpers = code.filter((each) => each !== main && each.path.startsWith(folder));
    const group = await groupOfFile(main, helpers, wanted);
    if (group) found.push({ group, main });
  }
  return found;
}

function stemOf(path: string): string {
  return path.replace(/\.m?[jt]s(\.txt)?$/i, "");
}

/** Gives a test of whether the file at `path`, which holds `text`, imports another. */
export function importsOf(path: string, text: string): (other: string) => boolean {
  const names = [...text.matchAll(/(?:from|import|require) *\(? *["'](\.[^"'\n]+)/g)];
  const stems = new Set(names.map(([, name]) => stemOf(posix.join(path, "..", name))));
  return (other) => stems.has(stemOf(other)) || stems.has(stemOf(other).replace(/\/index$/, ""));
}

/** A file that another one imports is its helper, and a .js file beside its .ts file was compiled from it. */
async function withoutHelpers(found: Found[]): Promise<Found[]> {
  const imports = await Promise.all(
    found.map(async ({ main }) => importsOf(main.path, await readText(main))),
  );
  const isCompiled = (path: string): boolean =>
    path.endsWith(".js") && found.some(({ main }) => main.path === `${stemOf(path)}.ts`);
  const kept = found.filter(
    ({ main }) => !imports.some((imported) => imported(main.path)) && !isCompiled(main.path),
  );
  return kept.length > 0 ? kept : found;
}

/** Leaves out the sources of our own that come with a checkout or with any release's students' copy. */
export function isStudents({ path }: Entry): boolean {
  return !/\/((grader|tools\/[^/]+)\/src|fixtures\/samples|packages\/(?!group|lab)[^/]+)\//i.test(path);
}

/** Looks at every file, wherever it is. */
export async function findMisplaced(entries: Entry[], wanted: Group[]): Promise<Found[]> {
  const code = entries.filter(isCode).slice(0, MAX_LOOSE_FILES);
  return withoutHelpers(await findByExports(code, code, wanted));
}

/** Files with a group's functions that are neither one of `mains` nor imported from one. */
export async function findUnused(mains: Entry[], entries: Entry[]): Promise<Found[]> {
  const code = entries.filter(
    (entry) => isCode(entry) && isStudents(entry) && entry.size <= MAX_SOURCE_BYTES,
  );
  const used = new Set(mains);
  for (const file of used) {
    const imported = importsOf(file.path, await readText(file));
    for (const entry of code) if (imported(entry.path)) used.add(entry);
  }
  const unused = code.filter((entry) => !used.has(entry) && !/\/(starter|test)\/[^/]+$/.test(entry.path));
  const found: Found[] = [];
  for (const main of unused.slice(0, MAX_LOOSE_FILES)) {
    for (const group of await recognise(await readText(main))) found.push({ group, main });
  }
  return withoutHelpers(found);
}

/** Tries a whole repository, then packages' folders, then files under any name. */
export async function findWork(entries: Entry[], wanted: Group[]): Promise<Found[]> {
  const inWorkspace = findInWorkspace(entries);
  if (inWorkspace.length > 0) return inWorkspace;

  const code = entries.filter(isCode);
  const unopened = otherArchiveIn(entries);
  if (code.length === 0) {
    if (unopened) throw new UserError(unopened);
    const rich = entries.find(({ path }) => /\.(rtf|docx?)$/i.test(path));
    if (rich)
      throw new UserError(
        `There is no .ts file in it, and ${posix.basename(rich.path)} is rich text, not code. Hand in src/index.ts as plain text.`,
      );
    throw new UserError(
      "There is no .ts file in it. Hand in src/index.ts, its package's folder, or a .zip of it.",
    );
  }
  if (code.length > MAX_LOOSE_FILES) {
    throw new UserError(
      `It has more than ${MAX_LOOSE_FILES} source files. Hand in only your package's folder.`,
    );
  }
  for (const mains of [code.filter(({ path }) => path.endsWith("/src/index.ts")), code]) {
    const found = await findByExports(mains, code, wanted);
    if (found.length > 0) return found.length === 1 ? found : withoutHelpers(found);
  }
  for (const entry of code) {
    const slip = notCode(posix.basename(entry.path), await readText(entry));
    if (slip) throw new UserError(`${slip.message}. ${slip.hint}`);
  }
  throw new UserError(
    unopened ?? "No file in it exports a function of the exercise. Check the names against README.md.",
  );
}
