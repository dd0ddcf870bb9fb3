// A submission as a flat list of files, whether they are on disk, in an archive, on a branch or picked in a page.
import { decodeText } from "@class2048/common/decode-text";
import { UserError } from "@class2048/common/user-error";
import { count } from "@class2048/common/words";
import { MAX_SOURCE_BYTES } from "@class2048/sandbox/core";

const MAX_ENTRIES = 100_000;
export const MAX_MEGABYTES = 200;

/** A file in a submission. */
export interface Entry {
  /** With forward slashes. An archive counts as a folder. */
  path: string;
  size: number;
  read: () => Uint8Array | Promise<Uint8Array>;
}

/** What one submission may cost, zips inside zips included. Each call throws once its limit is passed. */
export interface Budget {
  spendEntries: (amount: number) => void;
  spendBytes: (amount: number) => void;
}

function makeLimit(most: number, description: string): (amount: number) => void {
  let left = most;
  return (amount) => {
    left -= amount;
    if (left < 0)
      throw new UserError(`It is over the limit of ${description}. Hand it in without node_modules.`);
  };
}

export function makeBudget(): Budget {
  return {
    spendEntries: makeLimit(MAX_ENTRIES, count(MAX_ENTRIES, "file")),
    spendBytes: makeLimit(MAX_MEGABYTES * 1_000_000, `${MAX_MEGABYTES} MB`),
  };
}

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** With its last slash, or empty at the top. */
export function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf("/") + 1);
}

/** Whether a path is in or at what tools leave behind, such as .git, .DS_Store and our own prebuilt tool. */
export function isClutter(path: string): boolean {
  return /(^|\/)(\.[^/]+|node_modules|__MACOSX|Thumbs\.db|desktop\.ini|class2048\.min\.js)(\/|$)/i.test(path);
}

/** Notepad adds .txt unless it is told not to. */
export function isCode(path: string): boolean {
  return /\.m?[jt]s(\.txt)?$/i.test(path) && !/\.(test|spec|d)\.\w+(\.txt)?$/.test(path);
}

export function isArchive(path: string): boolean {
  return /\.(zip|tar|tgz|tar\.gz)$/i.test(path);
}

export function notOpened(path: string, kind: string): string {
  return `${nameOf(path)} is an archive of a kind that is not opened (${kind}). Unpack it, or hand the work in as a .zip.`;
}

/** What to say of the first archive that was left closed, if there is one. */
export function closedArchiveIn(entries: Entry[]): string | undefined {
  const ending =
    /\.(rar|7z|zipx|tar|t?gz|bz2?|tbz2?|t?xz|t?zst|lz|lz4|lzma|lzh|z|cab|sitx?|dmg|iso|bundle)$/i;
  const path = entries.find((entry) => ending.test(entry.path))?.path;
  return path && notOpened(path, path.slice(path.lastIndexOf(".")));
}

export function checkSize({ path, size }: Entry): void {
  if (size <= MAX_SOURCE_BYTES) return;
  throw new UserError(
    `${nameOf(path)} is over the limit of ${MAX_SOURCE_BYTES / 1000} KB. Check that it is the right file.`,
  );
}

export async function readText(entry: Entry): Promise<string> {
  checkSize(entry);
  return decodeText(await entry.read(), nameOf(entry.path));
}

/** `path` from inside `folder`, with no "." or ".." left in it. It never leads above the top. */
export function joinPath(folder: string, path: string): string {
  const names: string[] = [];
  for (const name of `${folder}/${path}`.split("/")) {
    if (name === "..") names.pop();
    else if (name !== "" && name !== ".") names.push(name);
  }
  return names.join("/");
}
