// Everything that a command writes where the user says: a file, a folder or standard output.

import fs from "node:fs";
import { basename, dirname, join } from "node:path";
import { checkWritable, DRAFT, fileError, onDisk, renameWhenFree, writeAtomically } from "./files.ts";
import { followLinks, isInsideFolder, isSameFile, userPath } from "./paths.ts";
import { UserError, unlessThrown } from "./user-error.ts";

export interface OutputKind {
  /** For messages, such as "a report". */
  name: string;
  /** Whether a file's bytes are of this kind, as any release wrote it. */
  matches: (bytes: Buffer) => boolean;
}

export type Write = (content: string | Uint8Array) => void;

/** Contents by path, with forward slashes. */
export type Files = Record<string, string | Uint8Array>;

/** A larger file is taken to be someone else's, and is not read. */
const MAX_OUTPUT_BYTES = 500_000_000;
/** After a plain stat of a pipe, Node's realpath stops following links, and libraries then fail to load. */
const STAT_OPTIONS = { bigint: true, throwIfNoEntry: false } as const;
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
/** What a draft is renamed to while its files are moved into place. Only one run can hold the name. */
const MOVING = ".class2048-moving";

/** These cannot be opened by name when they are sockets, and must not be replaced when they are files. */
export function standardStream(typed: string): NodeJS.WriteStream | undefined {
  if (/^\/dev\/(stdout|fd\/1)$/.test(typed)) return process.stdout;
  return /^\/dev\/(stderr|fd\/2)$/.test(typed) ? process.stderr : undefined;
}

/** Makes the process exit with 2 as soon as anything that it prints is cut short. */
export function guardStandardOutput(): void {
  const { stdout } = process;
  const stop = (error: unknown): never => {
    // A reader such as `head` closes the pipe on purpose, and needs no message.
    if ((error as NodeJS.ErrnoException).code !== "EPIPE")
      console.error(fileError("write", "standard output", error).message);
    process.exit(2);
  };
  stdout.on("error", stop);
  if (!fs.fstatSync(stdout.fd, STAT_OPTIONS).isFile()) return;
  // On a file, Node's own stream drops the rest of a write that the disk took only a part of.
  stdout._write = (chunk, _encoding, done) => {
    try {
      fs.writeFileSync(stdout.fd, chunk);
    } catch (error) {
      stop(error);
    }
    done();
  };
}

function refusal(path: string, why: string, advice: string = "Name another file"): UserError {
  return new UserError(`"${path}" ${why}, so nothing was written. ${advice}.`);
}

/** Throws unless a regular file is safe to replace. */
function checkReplaceable(
  path: string,
  { size, mode }: fs.BigIntStats,
  kind: OutputKind | undefined,
  inputs: string[],
): void {
  const isOwn = (): boolean =>
    size > 0 && size <= MAX_OUTPUT_BYTES && kind?.matches(fs.readFileSync(path)) === true;
  // A folder that is read may also hold the output of an earlier run.
  if (inputs.some((input) => isSameFile(path, input) || (isInsideFolder(path, input) && !isOwn())))
    throw refusal(path, "is an input of this command, which would overwrite it");
  const notOurs = kind ? `, and class2048 did not write it as ${kind.name}` : "";
  if (size > 0 && !isOwn())
    throw refusal(path, `is there already${notOurs}`, "Name another file, or delete that one first");
  // Root may write to any file, so the mode is tested as well as the access.
  if ((mode & 0o200n) === 0n) throw refusal(path, "is read-only", "Name another file, or make it writable");
  fs.accessSync(path, fs.constants.W_OK);
}

/**
 * Call it before the work. It throws unless the path is new, a device, a pipe, an empty file or a file of this
 * kind. `inputs` are the files and folders that the command reads. With no path, the output is printed.
 */
export function openOutput(
  typed: string | undefined,
  kind: OutputKind | undefined,
  inputs: (string | undefined)[],
): Write {
  if (typed === undefined) return (content) => void process.stdout.write(content);
  const stream = standardStream(typed);
  if (stream) return (content) => void stream.write(content);
  const path = userPath(typed);
  const inputPaths = inputs.filter((input) => input !== undefined).map(userPath);

  /** Returns whether the path is a device or a pipe. */
  const check = (): boolean => {
    const existing = fs.statSync(path, STAT_OPTIONS);
    if (existing?.isCharacterDevice() || existing?.isFIFO()) return true;
    if (existing?.isDirectory()) throw { code: "EISDIR" };
    if (existing && !existing.isFile()) throw refusal(path, "is a disk or a socket");
    if (existing) checkReplaceable(path, existing, kind, inputPaths);
    checkWritable(dirname(followLinks(path)), path);
    return false;
  };
  onDisk("write", path, check);
  // It is checked again, since the work may take minutes and --watch writes many times.
  return (content) =>
    onDisk("write", path, () => (check() ? fs.writeFileSync(path, content) : writeAtomically(path, content)));
}

/** A Mac puts .DS_Store in any folder that has been looked at. */
function checkEmpty(folder: string, ownName?: string): void {
  const names = fs.existsSync(folder) ? fs.readdirSync(folder) : [];
  if (names.some((name) => name !== ".DS_Store" && name !== ownName && !name.startsWith(DRAFT)))
    throw refusal(folder, "is not empty", "Name a new folder");
}

/** Writes files below a folder, and gives that folder. */
export function writeFiles(folder: string, files: Files): string {
  for (const [path, content] of Object.entries(files)) {
    fs.mkdirSync(dirname(join(folder, path)), { recursive: true });
    fs.writeFileSync(join(folder, path), content);
  }
  return folder;
}

function fillFolder(folder: string, files: Files): void {
  // A folder that is there is filled and not replaced, since it may be a drive or a terminal's own folder.
  const isThere = fs.existsSync(folder);
  const parent = isThere ? folder : dirname(folder);
  const prefix = `${DRAFT}-${basename(folder)}-`;
  fs.mkdirSync(parent, { recursive: true });
  let draft = fs.mkdtempSync(join(parent, prefix));
  const isDraft = (name: string): boolean => name.slice(0, -"XXXXXX".length) === prefix;
  try {
    // mkdtemp makes a private folder, and the one inside it has the usual permissions.
    const copy = join(draft, "copy");
    fs.mkdirSync(copy);
    writeFiles(copy, files);
    // Of two runs at once, the second fails here: nothing can be renamed onto a folder that has files in it.
    if (!isThere) renameWhenFree(copy, folder);
    else {
      renameWhenFree(draft, join(folder, MOVING));
      draft = join(folder, MOVING);
      checkEmpty(folder, MOVING);
      for (const name of fs.readdirSync(join(draft, "copy")))
        renameWhenFree(join(draft, "copy", name), join(folder, name));
    }
  } catch (error) {
    if (basename(draft) !== MOVING) checkEmpty(folder);
    throw error;
  } finally {
    removeDraft(draft);
  }
  // Any other draft is of a run that was killed, or that can no longer succeed.
  for (const name of fs.readdirSync(parent).filter(isDraft)) removeDraft(join(parent, name));
}

function removeDraft(draft: string): void {
  // It fails if another run is still writing there, and that run will remove it.
  unlessThrown(() => fs.rmSync(draft, { recursive: true, force: true }));
}

/** As `openOutput`, for a new or empty folder. Nothing shows in it until every file is written. */
export function openOutputFolder(typed: string): (files: Files) => void {
  const folder = userPath(typed);
  onDisk("write", folder, () => checkEmpty(folder));
  checkWritable(folder);
  return (files) => {
    // The writing takes a moment, so Ctrl+C lets it finish.
    const ignore = (): void => {};
    for (const signal of SIGNALS) process.on(signal, ignore);
    try {
      onDisk("write", folder, () => fillFolder(followLinks(folder), files));
    } finally {
      for (const signal of SIGNALS) process.off(signal, ignore);
    }
  };
}
