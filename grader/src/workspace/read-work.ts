// The one reader of students' files on disk.
import { existsSync, lstatSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { decodeText, fileError, isUserError, ROOT, readTextFile, UserError } from "@class2048/common";
import type { Group } from "@class2048/rules";
import { isSourcePath, MAX_SOURCE_FILES, type Sources } from "@class2048/sandbox";
import { type Budget, checkSize, type Entry, isClutter, makeBudget, nameOf } from "../core/intake/entries.ts";
import { NOTES_FILE, OWN_BOARDS_FILE, UNREAD_NOTES, type Work } from "../core/intake/work.ts";

type DiskEntry = Entry & { read: () => Uint8Array };

const NOT_NEARBY = /(^|\/)(starter|test|dist)$|(\/[^/]+){3}$/;
const MAY_BE_CODE = /\.(m?[jt]sx?|txt|java|py|cpp)$|(^|\/)index[^./]*$/i;

/** Lists what is at `location` under the name `path`. Links, which could lead anywhere, pipes and devices are skipped. */
export function listDisk(location: string, path: string, budget: Budget, skipped?: RegExp): DiskEntry[] {
  const onDisk = <Result>(look: () => Result): Result => {
    try {
      return look();
    } catch (error) {
      throw fileError("read", path || location, error);
    }
  };
  budget.spendEntries(1);
  // Under OneDrive a directory entry calls every synced file a link. lstat tells them apart.
  const stats = onDisk(() => lstatSync(location, { throwIfNoEntry: false }));
  if (stats?.isDirectory()) {
    return onDisk(() => readdirSync(location).sort()).flatMap((name) => {
      const inner = path ? `${path}/${name}` : name;
      return isClutter(name) || skipped?.test(inner)
        ? []
        : listDisk(join(location, name), inner, budget, skipped);
    });
  }
  if (!stats?.isFile()) return [];
  const read = (): Uint8Array => {
    budget.spendBytes(stats.size);
    return onDisk(() => readFileSync(location));
  };
  return [{ path, size: stats.size, read }];
}

function textOf(entry: DiskEntry): string {
  checkSize(entry);
  return decodeText(entry.read() as Uint8Array, nameOf(entry.path));
}

function orElse<Result>(read: () => Result, instead: (problem: string) => Result): Result {
  try {
    return read();
  } catch (error) {
    if (!isUserError(error)) throw error;
    return instead(error.message);
  }
}

/** A package's src folder, exactly as it is. */
export function readSources(packageFolder: string): Sources {
  const read = (): Sources => {
    const entries = listDisk(packageFolder, "", makeBudget(), /^(?!src(\/|$))/).filter(({ path }) =>
      isSourcePath(path),
    );
    if (entries.length > MAX_SOURCE_FILES)
      throw new UserError(`src has more than ${MAX_SOURCE_FILES} files. Remove those that are not yours.`);
    return { files: Object.fromEntries(entries.map((entry) => [entry.path, textOf(entry)])) };
  };
  return orElse(read, (unreadable) => ({ files: {}, unreadable }));
}

/** A package's sources, boards and notes, and the files near them in which work may have been saved by mistake. */
export function readWork(packageFolder: string): Work {
  const sources = readSources(packageFolder);
  // None of these files earns points, so one that cannot be read stops nothing.
  const nearby = orElse(
    () => listDisk(packageFolder, "", makeBudget(), NOT_NEARBY),
    () => [],
  );
  const read = (path: string, instead?: string): string | undefined => {
    const entry = nearby.find((each) => each.path.toLowerCase() === path.toLowerCase());
    return (
      entry &&
      orElse(
        () => textOf(entry),
        () => instead,
      )
    );
  };
  const others = nearby
    .filter(({ path }) => MAY_BE_CODE.test(path) && !(path in sources.files))
    .slice(0, MAX_SOURCE_FILES)
    .map((entry) => [
      entry.path,
      orElse(
        () => textOf(entry),
        () => "",
      ),
    ]);
  return {
    sources: others.length > 0 ? { ...sources, others: Object.fromEntries(others) } : sources,
    boards: read(OWN_BOARDS_FILE),
    notes: read(NOTES_FILE, UNREAD_NOTES),
  };
}

/** A students' copy has no starters to compare with. */
export function starterOf(group: Group): string | undefined {
  const path = join(ROOT, "packages", group.package, "starter", "index.ts");
  return existsSync(path) ? readTextFile(path) : undefined;
}
