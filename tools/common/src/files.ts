import { randomUUID } from "node:crypto";
import fs from "node:fs";
import { dirname, join } from "node:path";
import { decodeText } from "./decode-text.ts";
import { followLinks } from "./paths.ts";
import { isUserError, UserError } from "./user-error.ts";

const REASONS: Record<string, string> = {
  ENOENT: "there is no such file. Check the path",
  EISDIR: "it is a folder. Name a file",
  ENOTDIR: "part of that path is a file, not a folder. Check the path",
  EEXIST: "part of that path is a file, not a folder. Check the path",
  EACCES: "permission was denied. Check who may use that folder",
  EPERM: "permission was denied. Close the file if another program has it open",
  EBUSY: "another program has it open. Close it there",
  ENOSPC: "the disk is full. Free some space",
  EDQUOT: "your share of the disk is full. Free some space",
  EFBIG: "it would be over the limit on a file's size. Lift the limit (ulimit -f), or use another disk",
  EROFS: "the disk is read-only. Use a folder on another one",
  ELOOP: "it is a link that leads back to itself. Check the path",
};

export function fileError(verb: string, path: string, error: unknown): UserError {
  if (isUserError(error)) return error;
  const { code = "", message } = error as NodeJS.ErrnoException;
  return new UserError(`Cannot ${verb} "${path}": ${REASONS[code] ?? message}.`);
}

/** Gives what `action` does, and words a failure of the disk for the user. */
export function onDisk<Result>(verb: string, path: string, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    throw fileError(verb, path, error);
  }
}

export function readTextFile(path: string, maxBytes: number = 1_000_000, adviceIfNotText?: string): string {
  const bytes = onDisk("read", path, () => fs.statSync(path).size <= maxBytes && fs.readFileSync(path));
  if (bytes) return decodeText(bytes, `"${path}"`, adviceIfNotText);
  throw new UserError(
    `"${path}" is over the limit of ${maxBytes / 1000} KB. Check that it is the right file.`,
  );
}

const IN_USE = ["EPERM", "EACCES", "EBUSY"];
const RETRY_WAITS_MS = [10, 20, 50, 100, 200, 400, 800, 1500];

/** Windows refuses a rename while a virus scanner or a sync client is reading the new file. */
export function renameWhenFree(from: string, to: string): void {
  for (const wait of process.platform === "win32" ? RETRY_WAITS_MS : []) {
    try {
      fs.renameSync(from, to);
      return;
    } catch (error) {
      if (!IN_USE.includes((error as NodeJS.ErrnoException).code ?? "")) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, wait);
    }
  }
  fs.renameSync(from, to);
}

/** How the names of our temporary files and folders begin. */
export const DRAFT = ".class2048-draft";

/**
 * Throws, naming `target`, unless files can be made in a folder, which need not exist yet. It tries a write,
 * since on Windows a folder's mode does not say who may write there.
 */
export function checkWritable(folder: string, target: string = folder): void {
  let existing = folder;
  while (!fs.existsSync(existing) && dirname(existing) !== existing) existing = dirname(existing);
  const draft = draftIn(existing);
  try {
    onDisk("write", target, () => fs.writeFileSync(draft, "\n"));
  } finally {
    if (fs.existsSync(draft)) fs.rmSync(draft);
  }
}

function draftIn(folder: string): string {
  return join(folder, `${DRAFT}-${randomUUID().slice(0, 8)}.tmp`);
}

/**
 * The file is either all there or as it was, even after a power cut. A link is written through, and an old file
 * keeps its permissions unless `mode` is given. For a path that the user names, use `openOutput`.
 */
export function writeAtomically(path: string, content: string | Uint8Array, mode?: number): void {
  let draft = "";
  try {
    const target = followLinks(path);
    const old = fs.statSync(target, { throwIfNoEntry: false });
    draft = draftIn(dirname(target));
    fs.mkdirSync(dirname(target), { recursive: true });
    fs.writeFileSync(draft, content, { flush: true, mode: mode ?? old?.mode });
    if (old && mode === undefined) copyPermissions(old, draft);
    renameWhenFree(draft, target);
  } catch (error) {
    if (fs.existsSync(draft)) fs.rmSync(draft);
    throw fileError("write", path, error);
  }
}

function copyPermissions({ mode, uid, gid }: fs.Stats, path: string): void {
  try {
    fs.chmodSync(path, mode);
    // Only root may give a file away. -1 leaves the owner as it is.
    fs.chownSync(path, process.getuid?.() === 0 ? uid : -1, gid);
  } catch {
    // Some drives have no permissions, and the user may not be in the file's group.
  }
}
