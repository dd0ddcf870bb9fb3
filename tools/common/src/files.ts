import { randomUUID } from "node:crypto";
import fs from "node:fs";
import { dirname } from "node:path";
import { decodeText } from "./decode-text.ts";
import { UserError } from "./user-error.ts";

const REASONS: Record<string, string> = {
  ENOENT: "there is no such file. Check the path",
  EISDIR: "it is a folder. Name a file",
  ENOTDIR: "part of that path is a file, not a folder. Check the path",
  EEXIST: "part of that path is a file, not a folder. Check the path",
  EACCES: "permission was denied. Check who may use that folder",
  EPERM: "permission was denied. Close the file if another program has it open",
  EBUSY: "another program has it open. Close it there",
  ENOSPC: "the disk is full. Free some space",
};

export function fileError(verb: string, path: string, error: unknown): UserError {
  const { code = "", message } = error as NodeJS.ErrnoException;
  return new UserError(`Cannot ${verb} "${path}": ${REASONS[code] ?? message}.`);
}

export function readTextFile(path: string, maxBytes: number = 1_000_000): string {
  try {
    if (fs.statSync(path).size <= maxBytes) return decodeText(fs.readFileSync(path));
  } catch (error) {
    throw fileError("read", path, error);
  }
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

function draftOf(path: string): string {
  return `${path}.${randomUUID().slice(0, 8)}.tmp`;
}

/** Throws now what `writeAtomically` would throw after the work is done. The file stays as it is. */
export function checkWritable(path: string): void {
  const draft = draftOf(path);
  try {
    const existing = fs.statSync(path, { throwIfNoEntry: false });
    if (existing?.isDirectory()) throw { code: "EISDIR" };
    if (existing && !existing.isFile()) return;
    fs.mkdirSync(dirname(path), { recursive: true });
    fs.writeFileSync(draft, "\n");
  } catch (error) {
    throw fileError("write", path, error);
  } finally {
    if (fs.existsSync(draft)) fs.rmSync(draft);
  }
}

/** The file is either all there or as it was, even after a power cut. */
export function writeAtomically(path: string, content: string | Uint8Array, mode?: number): void {
  const draft = draftOf(path);
  try {
    const existing = fs.statSync(path, { throwIfNoEntry: false });
    // A device or a pipe, such as /dev/stdout, must be written to, never replaced.
    if (existing && !existing.isFile()) {
      fs.writeFileSync(path, content);
      return;
    }
    fs.mkdirSync(dirname(path), { recursive: true });
    fs.writeFileSync(draft, content, { flush: true, mode });
    renameWhenFree(draft, path);
  } catch (error) {
    if (fs.existsSync(draft)) fs.rmSync(draft);
    throw fileError("write", path, error);
  }
}
