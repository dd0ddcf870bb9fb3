import { readdirSync, realpathSync } from "node:fs";
import { basename, join } from "node:path";
import { fileError, isFolder, UserError } from "@class2048/common";
import { GROUPS_AND_LAB } from "@class2048/rules";
import { isClutter } from "./entries.ts";
import type { Submission } from "./grade-submission.ts";

function namesIn(folder: string): string[] {
  if (!isFolder(folder)) {
    const advice = /\.zip$/i.test(folder) ? "Unzip it, and name the folder." : "Check the path.";
    throw new UserError(`There is no folder "${folder}". ${advice}`);
  }
  try {
    return readdirSync(folder).filter((name) => !isClutter(name));
  } catch (error) {
    throw fileError("read", folder, error);
  }
}

/** Each thing in the folder is one submission, unless the folder is itself a repository or a package. */
export function listSubmissions(folder: string, isSingle: boolean): Submission[] {
  const names = namesIn(folder);
  const isRepository = GROUPS_AND_LAB.some((group) => isFolder(join(folder, "packages", group.package)));
  const isPackage = names.includes("src") && names.includes("package.json");
  if (isSingle || isRepository || isPackage) {
    return [{ name: basename(folder), location: realpathSync(folder) }];
  }
  if (names.length === 0)
    throw new UserError(`"${folder}" is empty. Put one file or folder in it for each submission.`);
  const inNaturalOrder = new Intl.Collator("en", { numeric: true }).compare;
  return names.sort(inNaturalOrder).map((name) => ({ name, location: join(folder, name) }));
}
