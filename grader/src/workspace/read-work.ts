// The one reader of students' files on disk.

import { existsSync, lstatSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import {
  decodeText,
  isUserError,
  onDisk,
  ROOT,
  readTextFile,
  UserError,
  unlessThrown,
} from "@class2048/common";
import type { Group } from "@class2048/rules";
import { isSourcePath, MAX_SOURCE_FILES, type Sources } from "@class2048/sandbox";
import { type Budget, checkSize, type Entry, isClutter, makeBudget, nameOf } from "../core/intake/entries.ts";
import { findExtra, NOTES_FILE, OWN_BOARDS_FILE, UNREAD_NOTES, type Work } from "../core/intake/work.ts";

type DiskEntry = Omit<Entry, "read"> & { read: () => Uint8Array };

const NOT_SRC = /^(?!src(\/|$))/;
/** Our own folders, and anything more than two folders down. */
const NOT_NEARBY = /(^|\/)(starter|test|dist)$|(\/[^/]+){3}$/;
const MAY_BE_CODE = /\.(m?[jt]sx?|txt|java|py|cpp)$|(^|\/)index[^./]*$/i;

/** Lists what is at `location` under the name `path`. Links, which could lead anywhere, pipes and devices are skipped. */
export function listDisk(location: string, path: string, budget: Budget, skipped?: RegExp): DiskEntry[] {
  const name = path || location;
  budget.spendEntries(1);
  // Under OneDrive a directory entry calls every synced file a link. lstat tells them apart.
  const stats = onDisk("read", name, () => lstatSync(location, { throwIfNoEntry: false }));
  if (stats?.isDirectory()) {
    return onDisk("read", name, () => readdirSync(location).sort()).flatMap((child) => {
      const inner = path ? `${path}/${child}` : child;
      return isClutter(child) || skipped?.test(inner)
        ? []
        : listDisk(join(location, child), inner, budget, skipped);
    });
  }
  if (!stats?.isFile()) return [];
  const read = (): Uint8Array => {
    budget.spendBytes(stats.size);
    return onDisk("read", name, () => readFileSync(location));
  };
  return [{ path, size: stats.size, read }];
}

function textOf(entry: DiskEntry): string {
  checkSize(entry);
  return decodeText(entry.read(), nameOf(entry.path));
}

/** A package's src folder, exactly as it is. */
export function readSources(packageFolder: string): Sources {
  try {
    const code = listDisk(packageFolder, "", makeBudget(), NOT_SRC).filter(({ path }) => isSourcePath(path));
    if (code.length > MAX_SOURCE_FILES)
      throw new UserError(`src has more than ${MAX_SOURCE_FILES} files. Remove those that are not yours.`);
    return { files: Object.fromEntries(code.map((entry) => [entry.path, textOf(entry)])) };
  } catch (error) {
    if (!isUserError(error)) throw error;
    return { files: {}, unreadable: error.message };
  }
}

/** A package's sources, boards and notes, and the nearby files in which work may have been saved by mistake. */
export function readWork(packageFolder: string): Work {
  const sources = readSources(packageFolder);
  // The other files earn no points, so one that cannot be read stops nothing.
  const nearby = unlessThrown(() => listDisk(packageFolder, "", makeBudget(), NOT_NEARBY)) ?? [];
  const [boards, notes] = [OWN_BOARDS_FILE, NOTES_FILE].map((name) => findExtra(name, "", nearby));
  const others = nearby
    .filter(({ path }) => MAY_BE_CODE.test(path) && !(path in sources.files))
    .slice(0, MAX_SOURCE_FILES)
    .map((entry) => [entry.path, unlessThrown(() => textOf(entry)) ?? ""]);
  return {
    sources: others.length > 0 ? { ...sources, others: Object.fromEntries(others) } : sources,
    boards: boards && unlessThrown(() => textOf(boards)),
    notes: notes && (unlessThrown(() => textOf(notes)) ?? UNREAD_NOTES),
  };
}

/** A students' copy has no starters to compare with. */
export function starterOf(group: Group): string | undefined {
  const path = join(ROOT, "packages", group.package, "starter", "index.ts");
  return existsSync(path) ? readTextFile(path) : undefined;
}
