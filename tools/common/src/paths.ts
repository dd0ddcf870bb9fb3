import { existsSync, lstatSync, readlinkSync, realpathSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { unlessThrown } from "./user-error.ts";

/** The folder that class2048 itself is in: a checkout, a handout or an install. */
export const ROOT: string = resolve(fileURLToPath(new URL("../../..", import.meta.url)));

/** An install by npm has the tools, but no students' code. */
export const IS_INSTALLED: boolean = !existsSync(join(ROOT, "pnpm-workspace.yaml"));

/** Whether a script of one of our package.json files started us. */
export function isOwnScript(): boolean {
  return process.env.npm_lifecycle_script?.includes("bin/class2048.js") === true;
}

/** A script runs from its package's folder, but a path means what it did where the user typed it. */
export function userPath(path: string): string {
  return resolve((isOwnScript() && process.env.INIT_CWD) || process.cwd(), path);
}

export function isFolder(path: string): boolean {
  return unlessThrown(() => statSync(path).isDirectory()) === true;
}

/** Where best scores, hand-in settings and the classroom's state are kept. Git ignores it. */
export const DATA_FOLDER: string = IS_INSTALLED ? userPath(".class2048") : join(ROOT, ".class2048");

/** The path that a link leads to, even if nothing is there yet. */
export function followLinks(path: string): string {
  if (statSync(path, { throwIfNoEntry: false })) return realpathSync(path);
  if (!lstatSync(path, { throwIfNoEntry: false })) return path;
  return followLinks(resolve(realpathSync(dirname(path)), readlinkSync(path)));
}

/** Spellings cannot be compared: a disk may ignore case, and links and mapped drives give a file other names. */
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
