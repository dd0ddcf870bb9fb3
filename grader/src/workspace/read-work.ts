import { lstatSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { readTextFile } from "@class2048/common";
import { MAX_SOURCE_BYTES, MAX_SOURCE_FILES, readSources } from "@class2048/sandbox";
import { NOTES_FILE, OWN_BOARDS_FILE, type Work } from "../core/intake/work.ts";

/** None of these files earns points, so a link is passed over, and one that cannot be read gives `instead`. */
function readExtra(path: string, instead?: string): string | undefined {
  try {
    return lstatSync(path, { throwIfNoEntry: false })?.isFile()
      ? readTextFile(path, MAX_SOURCE_BYTES)
      : undefined;
  } catch {
    return instead;
  }
}

const UNREAD_NOTES = `(${NOTES_FILE} is over ${MAX_SOURCE_BYTES / 1000} KB or cannot be read. Open the file itself.)`;
const NOT_THE_STUDENTS = /^(\.|(node_modules|starter|test|dist)$)/;
const MAY_BE_CODE = /\.(m?[jt]sx?|txt|java|py|cpp)$|^index[^.]*$/i;

function listNearby(packageFolder: string, folder: string, depth: number): string[] {
  try {
    return readdirSync(join(packageFolder, folder)).flatMap((name) => {
      if (NOT_THE_STUDENTS.test(name)) return [];
      // Under OneDrive a directory entry calls a synced folder a link.
      if (lstatSync(join(packageFolder, folder, name), { throwIfNoEntry: false })?.isDirectory())
        return depth > 0 ? listNearby(packageFolder, `${folder}${name}/`, depth - 1) : [];
      return MAY_BE_CODE.test(name) ? [folder + name] : [];
    });
  } catch {
    return [];
  }
}

export function readWork(packageFolder: string): Work {
  const sources = readSources(packageFolder);
  const isFolder = lstatSync(packageFolder, { throwIfNoEntry: false })?.isDirectory();
  const paths = (isFolder ? listNearby(packageFolder, "", 2) : []).filter((path) => !(path in sources.files));
  const others = paths
    .sort()
    .slice(0, MAX_SOURCE_FILES)
    .map((path) => [path, readExtra(join(packageFolder, path)) ?? ""]);
  return {
    sources: others.length > 0 ? { ...sources, others: Object.fromEntries(others) } : sources,
    boards: readExtra(join(packageFolder, OWN_BOARDS_FILE)),
    notes: isFolder ? readExtra(join(packageFolder, NOTES_FILE), UNREAD_NOTES) : undefined,
  };
}
