// A folder with `packages` or `src` at its top is one copy of the work, or a class in which one download was unpacked.
import { isUserError } from "@class2048/common";
import { findCandidates } from "../../core/intake/candidates.ts";
import { closedArchiveIn, type Entry, isArchive } from "../../core/intake/entries.ts";
import { ownersIn } from "./course-sites.ts";

export const isInsideWork = (name: string): boolean => /^(src|packages|package\.json)$/.test(name);

const BESIDE_WORK =
  /^(bin|dist|docs|fixtures|grader|starter|test|tools|boards\.yaml|(NOTES|README)\.md|(pnpm-|package-lock|tsconfig|vitest|class2048\.y).*)$/;

/** What the repository, a students' copy or a package has at its top. */
export const isPartOfCopy = (name: string): boolean => isInsideWork(name) || BESIDE_WORK.test(name);

/** `names` are those at the top, and `list` gives the files of one of them. */
export async function isOneCopy(names: string[], list: (name: string) => Entry[]): Promise<boolean> {
  if (ownersIn(names) > 1) return false;
  const filesOf = (name: string): Entry[] => {
    try {
      return list(name);
    } catch (error) {
      // It is reported when it is graded.
      if (isUserError(error)) return [];
      throw error;
    }
  };
  const packages = names.includes("packages")
    ? filesOf("packages").map(({ path }) => path.split("/")[1])
    : [];
  // The workbench's download is one package and no more. A fuller copy may have one stray file of work.
  let allowed = names.includes("package.json") || new Set(packages).size > 1 ? 1 : 0;
  for (const name of names.filter((each) => !isPartOfCopy(each))) {
    const files = filesOf(name);
    const hasArchive = closedArchiveIn(files) || files.some(({ path }) => isArchive(path));
    if (hasArchive || (await findCandidates(files)).length > 0) allowed--;
    if (allowed < 0) return false;
  }
  return true;
}
