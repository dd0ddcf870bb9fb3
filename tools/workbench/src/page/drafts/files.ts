// A draft's files, as the grader takes them and as a student downloads them.
import {
  CONFIG_FILE,
  type Config,
  NOTES_FILE,
  OWN_BOARDS_FILE,
  type Work,
  writeConfig,
} from "@class2048/grader/core";
import type { Group } from "@class2048/rules";
import { ENTRY, isSourcePath } from "@class2048/sandbox/core";
import { strToU8, zipSync } from "fflate";
import type { Files } from "../../page-data.ts";

const DOWNLOAD_KEPT_MS = 60_000;

export type Route = "download" | "hand-in";

/** Notes that are still the empty form are left out. */
export function workOf(files: Files, starter: Files): Work {
  return {
    sources: { files: Object.fromEntries(Object.entries(files).filter(([path]) => isSourcePath(path))) },
    boards: files[OWN_BOARDS_FILE],
    notes: files[NOTES_FILE] === starter[NOTES_FILE] ? undefined : files[NOTES_FILE],
  };
}

/**
 * Tells whether what a route sends has changed, without storing a second copy. A hand-in is the code alone.
 * It is FNV-1a, since plain HTTP has no crypto.subtle.
 */
export function fingerprintOf(files: Files, route: Route): string {
  const paths = Object.keys(files).filter((path) => route === "download" || isSourcePath(path));
  const bytes = strToU8(JSON.stringify(paths.sort().map((path) => [path, files[path]])));
  return `${bytes.length}:${bytes.reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193), 0x811c9dc5) >>> 0}`;
}

/** The one stretch of `before` to replace, so that it becomes `after`. */
export function changeBetween(before: string, after: string): { from: number; to: number; insert: string } {
  const most = Math.min(before.length, after.length);
  let [from, end] = [0, 0];
  while (from < most && before[from] === after[from]) from++;
  while (from + end < most && before.at(-1 - end) === after.at(-1 - end)) end++;
  return { from, to: before.length - end, insert: after.slice(from, after.length - end) };
}

/** A new index.ts takes the place of all the old code. Any other file replaces only its namesake. */
export function displacedBy(files: Files, added: Files): Files {
  const isDisplaced = ([path]: [string, string]): boolean =>
    path in added || (ENTRY in added && isSourcePath(path));
  return Object.fromEntries(Object.entries(files).filter(isDisplaced));
}

export function withFiles(files: Files, added: Files): Files {
  const displaced = displacedBy(files, added);
  return { ...Object.fromEntries(Object.entries(files).filter(([path]) => !(path in displaced))), ...added };
}

/**
 * Laid out as in a students' copy, so that `batch` knows whose work it is even if it does not load. The config file
 * tells it which points and merge the page had.
 */
export function download(group: Group, files: Files, config: Config): void {
  const entries = Object.entries({ ...files, [CONFIG_FILE]: writeConfig(config) })
    .filter(([path, text]) => text !== "" || isSourcePath(path))
    .map(([path, text]) => [`packages/${group.package}/${path}`, strToU8(text)]);
  const zip = zipSync(Object.fromEntries(entries)) as Uint8Array<ArrayBuffer>;
  const href = URL.createObjectURL(new Blob([zip], { type: "application/zip" }));
  Object.assign(document.createElement("a"), { href, download: `${group.package}.zip` }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_KEPT_MS);
}
