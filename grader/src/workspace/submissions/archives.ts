// Nothing is ever unpacked to disk, so no path in an archive can lead anywhere.
import { buffer } from "node:stream/consumers";
import { createGunzip } from "node:zlib";
import { isUserError, UserError } from "@class2048/common";
import {
  type Budget,
  type Entry,
  isArchive,
  isClutter,
  joinPath,
  nameOf,
  notOpened,
} from "../../core/intake/entries.ts";
import { listZip } from "../../core/intake/read-zip.ts";
import { refuseWholeDownload } from "./course-sites.ts";

const MAX_DEPTH = 3;
const TAR_BLOCK = 512;

/** How other archives begin, since people rename them to .zip. */
const SIGNATURES = {
  RAR: "Rar!",
  "7z": "7z\xbc\xaf",
  xz: "\xfd7zXZ",
  bzip2: "BZh",
  Zstandard: "\x28\xb5\x2f\xfd",
};

async function gunzip(bytes: Uint8Array, budget: Budget): Promise<Buffer> {
  const chunks: Buffer[] = [];
  for await (const chunk of createGunzip().end(bytes)) {
    budget.spendBytes(chunk.length);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Links are skipped. */
export async function listTar(path: string, bytes: Uint8Array, budget: Budget): Promise<Entry[]> {
  const { default: tarStream } = await import("tar-stream");
  try {
    const tar = bytes[0] === 0x1f && bytes[1] === 0x8b ? await gunzip(bytes, budget) : bytes;
    // A whole tar file ends in zeros. The library would accept one that was cut off between two files.
    if (tar.length < 2 * TAR_BLOCK || tar.subarray(-TAR_BLOCK).some(Boolean)) throw new Error("cut short");
    const files = tarStream.extract();
    files.end(tar);
    const entries: Entry[] = [];
    for await (const file of files) {
      budget.spendEntries(1);
      const inside = joinPath("", file.header.name);
      const content = await buffer(file);
      if (file.header.type === "file" && !isClutter(inside))
        entries.push({ path: `${path}/${inside}`, size: content.length, read: () => content });
    }
    return entries;
  } catch (error) {
    if (isUserError(error)) throw error;
    throw new UserError(`${nameOf(path)} is damaged, or is not a tar file. Hand the work in as a .zip.`);
  }
}

export async function listArchive(archive: Entry, budget: Budget): Promise<Entry[]> {
  const bytes = await archive.read();
  const start = String.fromCharCode(...bytes.subarray(0, 262));
  for (const [kind, signature] of Object.entries(SIGNATURES)) {
    if (start.startsWith(signature)) throw new UserError(notOpened(archive.path, kind));
  }
  const isTar = start.slice(257) === "ustar" || start.startsWith("\x1f\x8b");
  const isZip = start.startsWith("PK\x03\x04") || (!isTar && /\.zip$/i.test(archive.path));
  return (isZip ? listZip : listTar)(archive.path, bytes, budget);
}

/** Puts each archive's files in its place. */
export async function openArchives(entries: Entry[], budget: Budget, depth: number = 0): Promise<Entry[]> {
  refuseWholeDownload(entries.map(({ path }) => path));
  const opened: Entry[][] = [];
  for (const entry of entries) {
    if (!isArchive(entry.path)) opened.push([entry]);
    else if (depth < MAX_DEPTH)
      opened.push(await openArchives(await listArchive(entry, budget), budget, depth + 1));
    else
      throw new UserError(`It has archives inside archives, more than ${MAX_DEPTH} deep. Zip the work once.`);
  }
  return opened.flat();
}
