// Spellings cannot be compared: a disk may ignore case, and links and mapped drives give a file other names.

import { existsSync, realpathSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { unlessThrown } from "./user-error.ts";

function identityOf(path: string): string | undefined {
  const { dev, ino } = unlessThrown(() => statSync(path, { bigint: true })) ?? {};
  if (ino === undefined) return undefined;
  // Some network drives number every file 0.
  return ino === 0n ? unlessThrown(() => realpathSync.native(path)) : `${dev}:${ino}`;
}

/** Whether two paths lead to one file or folder. Paths that lead to nothing yet must be spelled alike. */
export function isSameFile(a: string, b: string): boolean {
  return (identityOf(a) ?? resolve(a)) === (identityOf(b) ?? resolve(b));
}

/** Whether `path`, which need not exist yet, is `folder` or lies anywhere below it. */
export function isInsideFolder(path: string, folder: string): boolean {
  const real = existsSync(path) ? realpathSync(path) : resolve(path);
  return isSameFile(real, folder) || (dirname(real) !== real && isInsideFolder(dirname(real), folder));
}
