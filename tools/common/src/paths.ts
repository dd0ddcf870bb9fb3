import { existsSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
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
