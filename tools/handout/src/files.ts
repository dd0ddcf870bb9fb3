import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { type Files, ROOT, readTextFile } from "@class2048/common";
import { strToU8, type Zippable, zipSync } from "fflate";

/** Reads one of class2048's own files, with LF line endings even from a CRLF checkout. */
export function readOwn(path: string): string {
  return readTextFile(join(ROOT, path));
}

export function template(name: string): string {
  return readOwn(`tools/handout/template/${name}`);
}

export function copyOf(paths: string[]): Files {
  return Object.fromEntries(paths.map((path) => [path, readOwn(path)]));
}

/** The code in a folder and below, without tests or what an editor left there. */
export function codeIn(folder: string): string[] {
  if (!existsSync(join(ROOT, folder))) return [];
  return readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" })
    .map((name) => `${folder}/${name.replaceAll("\\", "/")}`)
    .filter((path) => /\/[\w-]+\.[jt]s$/.test(path))
    .sort();
}

export function toJson(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}

const UNIX = 3;

/** A file that starts with a shebang unpacks as executable, also when the zip is made on Windows. */
export function toZip(files: Files): Uint8Array {
  const entries: Zippable = {};
  for (const [name, content] of Object.entries(files)) {
    const isText = typeof content === "string";
    const mode = isText && content.startsWith("#!") ? 0o100755 : 0o100644;
    entries[name] = [isText ? strToU8(content) : content, { os: UNIX, attrs: mode << 16 }];
  }
  return zipSync(entries);
}
