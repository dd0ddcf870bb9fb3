import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { fileError, oneLine } from "@class2048/common";
import { NOTES_FILE, readSources } from "@class2048/grader";
import type { Group } from "@class2048/rules";
import type { GroupVersions, Version } from "./version-store.ts";

function writeCopy(packageFolder: string, version: Version | undefined): void {
  const files = version?.sources.files ?? {};
  try {
    mkdirSync(packageFolder, { recursive: true });
    const notesFile = join(packageFolder, NOTES_FILE);
    if (version?.notes === undefined) rmSync(notesFile, { force: true });
    else writeFileSync(notesFile, version.notes);
    if (isDeepStrictEqual(readSources(packageFolder).files, files)) return;
    rmSync(join(packageFolder, "src"), { recursive: true, force: true });
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(packageFolder, path)), { recursive: true });
      writeFileSync(join(packageFolder, path), text);
    }
  } catch (error) {
    // The version itself is safe, and the copy is made again at the next start.
    console.error(oneLine(fileError("write", packageFolder, error).message));
  }
}

/** Lays a group's versions out as workspaces, for `grade --from`. */
export function writeCopies(
  lessonFolder: string,
  group: Group,
  { latest, latestWork, inUse, best }: GroupVersions,
): void {
  writeCopy(join(lessonFolder, "latest", "packages", group.package), latestWork ?? latest);
  writeCopy(join(lessonFolder, "in-use", "packages", group.package), inUse);
  writeCopy(join(lessonFolder, "best", "packages", group.package), best);
}
