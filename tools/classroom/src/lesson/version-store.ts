// One group's versions, each in a file of its own.

import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileError, isFolder, oneLine, renameWhenFree, unlessThrown } from "@class2048/common";
import { type GroupResult, hasBegun, NOTES_FILE, OWN_BOARDS_FILE, readSources } from "@class2048/grader";
import type { Group } from "@class2048/rules";
import type { Sources } from "@class2048/sandbox";
import * as v from "valibot";
import type { Route } from "../view.ts";
import type { BestMark } from "./marks.ts";
import type { NotesAndBoards } from "./notes-and-boards.ts";
import { loadStored, POSITIVE, saveStored } from "./stored.ts";

export interface Version {
  number: number;
  route: Route;
  receivedAt: string;
  sources: Sources;
  /** Earlier releases kept the notes with each version. */
  notes?: string;
  result: GroupResult;
  /** Whether it took over in the game when it arrived. */
  wasTaken: boolean;
}

/** The versions that still matter. The others stay on disk. */
export interface GroupVersions {
  latest?: Version;
  /** The last one that was more than a starter. */
  latestWork?: Version;
  inUse?: Version;
  /** The one with the highest score, which gives the mark. */
  best?: Version;
  /** The last one found in the --from folder. */
  fromFolder?: Version;
}

function versionsFolder(lessonFolder: string, group: Group): string {
  return join(lessonFolder, "versions", group.package);
}

/** Of two equal scores, the one that played is shown. */
export function betterOf(best: Version | undefined, next: Version): Version {
  const gain = next.result.score - (best?.result.score ?? -1);
  return !best || gain > 0 || (gain === 0 && next.wasTaken && next.number >= best.number) ? next : best;
}

export function withVersion(versions: GroupVersions, version: Version): GroupVersions {
  return {
    latest: version,
    best: betterOf(versions.best, version),
    latestWork: hasBegun(version.result) ? version : versions.latestWork,
    inUse: version.wasTaken ? version : versions.inUse,
    fromFolder: version.route === "folder" ? version : versions.fromFolder,
  };
}

export function saveVersion(lessonFolder: string, group: Group, version: Version): void {
  saveStored(join(versionsFolder(lessonFolder, group), `${version.number}.json`), version);
}

/** Oldest first, read one at a time. */
export function* storedVersions(lessonFolder: string, group: Group): Generator<Version> {
  const folder = versionsFolder(lessonFolder, group);
  const names = isFolder(folder) ? readdirSync(folder).filter((name) => /^\d+\.json$/.test(name)) : [];
  const fields = {
    number: POSITIVE,
    sources: v.object({ files: v.record(v.string(), v.string()) }),
    result: v.object({ functions: v.pipe(v.array(v.unknown()), v.length(group.tasks.length)) }),
  };
  for (const name of names.sort((a, b) => Number.parseInt(a, 10) - Number.parseInt(b, 10))) {
    const version = loadStored<Version>(join(folder, name), fields);
    if (version) yield version;
  }
}

/** The saved mark stands, since a regrading that was cut off leaves some versions with new results and some with old. */
export function loadVersions(lessonFolder: string, group: Group, mark?: BestMark): GroupVersions {
  let versions: GroupVersions = {};
  let marked: Version | undefined;
  for (const version of storedVersions(lessonFolder, group)) {
    versions = withVersion(versions, version);
    if (version.number === mark?.number) marked = version;
  }
  const best = marked ?? versions.best;
  return best && mark ? { ...versions, best: { ...best, result: mark.result } } : versions;
}

/**
 * The newest version is used, so that the card shows the group's present problem.
 * The exceptions: it breaks a function that passed, or it is an untouched starter that would replace real work.
 */
export function takesOver(next: GroupResult, current: GroupResult | undefined): boolean {
  if (!current) return true;
  if (!hasBegun(next)) return !hasBegun(current);
  return current.functions.every(
    ({ status }, at) => status !== "pass" || next.functions[at].status === "pass",
  );
}

function writeCopy(
  packageFolder: string,
  version: Version | undefined,
  { notes, boards }: NotesAndBoards,
): void {
  const wanted = { ...version?.sources.files, [NOTES_FILE]: notes, [OWN_BOARDS_FILE]: boards };
  try {
    mkdirSync(packageFolder, { recursive: true });
    for (const name of Object.keys(readSources(packageFolder).files))
      if (!(name in wanted)) rmSync(join(packageFolder, name));
    for (const [name, text] of Object.entries(wanted)) {
      const path = join(packageFolder, name);
      if (text === undefined) rmSync(path, { force: true });
      else if (text !== unlessThrown(() => readFileSync(path, "utf8"))) {
        // Renamed into place, so that a crash leaves no empty file. writeAtomically would wait for the disk.
        writeFileSync(join(packageFolder, ".new"), text);
        mkdirSync(dirname(path), { recursive: true });
        renameWhenFree(join(packageFolder, ".new"), path);
      }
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
  teams: NotesAndBoards,
): void {
  writeCopy(join(lessonFolder, "latest", "packages", group.package), latestWork ?? latest, teams);
  writeCopy(join(lessonFolder, "in-use", "packages", group.package), inUse, teams);
  writeCopy(join(lessonFolder, "best", "packages", group.package), best, teams);
}
