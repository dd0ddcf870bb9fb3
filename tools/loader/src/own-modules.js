import { existsSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

/** @param {string} path @returns {string} */
export const fromRoot = (path) => relative(ROOT, path).replaceAll("\\", "/");

/**
 * The file behind a name such as "@class2048/grader/core".
 * Packages are found by folder, because an install by npm has no workspace links.
 * @param {string} specifier
 * @returns {string}
 */
export function findOwnModule(specifier) {
  const [, name, ...subpath] = specifier.split("/");
  const folders = ["tools", "packages", ""].map((parent) => join(ROOT, parent, name));
  const folder = folders.find((each) => existsSync(join(each, "package.json")));
  if (!folder) throw new Error(`There is no package "${specifier}".`);
  const { exports } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  return join(folder, exports[[".", ...subpath].join("/")] ?? exports);
}
