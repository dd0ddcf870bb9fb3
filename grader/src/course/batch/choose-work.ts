// Which of the work that was found is graded.
import { join } from "node:path";
import { ROOT, readTextFile, UserError } from "@class2048/common";
import type { Group } from "@class2048/rules";
import { ENTRY } from "@class2048/sandbox";
import type { Work } from "../../core/intake/work.ts";
import type { Entry } from "../../workspace/submissions/entries.ts";
import { type Found, findMisplaced, isStudents } from "./find-work.ts";
import { readWorkAround } from "./read-work.ts";

export interface FoundWork extends Found {
  work: Work;
}

/** The comment that states the task differs with the instructor's choice of merge. */
function codeOf(text: string): string {
  return text.replace(/\/\*\*.*?(\*\/|$)|\s/gs, "");
}

export function isUntouched({ group, work }: FoundWork): boolean {
  const starter = readTextFile(join(ROOT, "packages", group.package, "starter", "index.ts"));
  return codeOf(work.sources.files[ENTRY]) === codeOf(starter);
}

/** Exact copies count once, but we never pick between two versions. */
export function onePerGroup(items: FoundWork[]): FoundWork[] {
  const firsts = new Map<Group, FoundWork>();
  for (const item of items) {
    const first = firsts.get(item.group) ?? item;
    const isCopy = (file: string): boolean =>
      (item.work.sources.files[file] ?? first.work.sources.files[file]) === first.work.sources.files[file];
    if (!Object.keys(first.work.sources.files).every(isCopy)) {
      throw new UserError(
        `It is ambiguous: ${first.main.path} and ${item.main.path} are different versions of ${item.group.package}. Keep one.`,
      );
    }
    firsts.set(item.group, first);
  }
  return [...firsts.values()];
}

export async function readFoundWork(found: Found[], entries: Entry[], wanted: Group[]): Promise<FoundWork[]> {
  const items: FoundWork[] = [];
  for (const each of found.filter(({ group }) => wanted.includes(group))) {
    items.push({ ...each, work: await readWorkAround(each.main, entries) });
  }
  return items;
}

/** Leaves out untouched starters. If nothing else is in the usual places, looks for work saved elsewhere. */
export async function withoutStarters(
  items: FoundWork[],
  entries: Entry[],
  wanted: Group[],
): Promise<FoundWork[]> {
  const touched = items.filter((item) => !isUntouched(item));
  if (touched.length > 0) return touched;
  const others = entries.filter((entry) => isStudents(entry) && items.every(({ main }) => main !== entry));
  const misplaced = await readFoundWork(await findMisplaced(others, wanted), others, wanted);
  return misplaced.filter((item) => !isUntouched(item));
}
