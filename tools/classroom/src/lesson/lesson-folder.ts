import { createHash } from "node:crypto";
import { existsSync, readdirSync, realpathSync } from "node:fs";
import { basename, join } from "node:path";
import { isFolder, isInsideFolder, onDisk, renameWhenFree, UserError, unlessThrown } from "@class2048/common";
import type { SettingsOptions } from "@class2048/grader";
import type { Merge } from "@class2048/rules";
import { isListening } from "../server/listen.ts";
import { loadStored, POSITIVE, saveStored } from "./stored.ts";
import type { TeamTask } from "./teams.ts";

export interface LessonConfig {
  /** Different for each lesson, and the same after a restart. */
  id: string;
  dataFolder: string;
  folder: string;
  keepFolder: string;
  options: SettingsOptions;
  seed: number;
  merge?: Merge;
  teamTasks: TeamTask[];
}

/** Each --from folder has a lesson of its own, so that a rehearsal leaves nothing in the real one. */
export function lessonFolder(dataFolder: string, fromFolder: string | undefined): string {
  if (fromFolder === undefined) return join(dataFolder, "lesson");
  const real = realpathSync.native(fromFolder);
  const fingerprint = createHash("sha256").update(real).digest("hex").slice(0, 6);
  return join(dataFolder, `lesson-${basename(real).replace(/[^\w-]+/g, "-")}-${fingerprint}`);
}

/** Hand-ins are written under the data folder, and must never land among anyone's sources. */
export function checkOutsidePackages(dataFolder: string, workspaceFolders: string[]): void {
  if (workspaceFolders.some((folder) => isInsideFolder(dataFolder, join(folder, "packages")))) {
    throw new UserError(`"${dataFolder}" is among the packages' own files. Give --data a folder elsewhere.`);
  }
}

function isRunning(pid: number): boolean {
  return pid !== process.pid && unlessThrown(() => process.kill(pid, 0)) === true;
}

function lockFile(folder: string): string {
  return `${folder}.running.json`;
}

/** Two servers would write over each other's versions. A lock left by one that was killed is ignored. */
export async function checkNotRunning(folder: string, ownPort?: number): Promise<void> {
  const other = loadStored<{ pid: number; port: number }>(lockFile(folder), {
    pid: POSITIVE,
    port: POSITIVE,
  });
  if (other && other.port !== ownPort && isRunning(other.pid) && (await isListening(other.port))) {
    throw new UserError(
      `This lesson is already running on port ${other.port}. Stop that one, or give --data another folder.`,
    );
  }
}

export async function lockLesson(folder: string, port: number): Promise<void> {
  await checkNotRunning(folder, port);
  saveStored(lockFile(folder), { pid: process.pid, port });
}

/** With those that were set aside. */
export function lessonFoldersIn(dataFolder: string): string[] {
  const named = readdirSync(dataFolder).filter((name) => /^lesson(-|$)/.test(name));
  return named.map((name) => join(dataFolder, name)).filter((path) => isFolder(path));
}

/** Returns where the lesson went, if there was one. */
export function archiveLesson(folder: string): string | undefined {
  if (!existsSync(folder)) return undefined;
  const archived = `${folder}-until-${new Date().toISOString().replace(/[:.]/g, "-")}`;
  onDisk("move", folder, () => renameWhenFree(folder, archived));
  return archived;
}
