import { UserError } from "@class2048/common";
import { type Budget, type Entry, isArchive, notOpened } from "../../core/intake/entries.ts";
import { listZip } from "../../core/intake/read-zip.ts";
import { refuseWholeDownload } from "./course-sites.ts";
import { listTar } from "./read-tar.ts";

const MAX_DEPTH = 3;

/** How other archives begin, since people rename them to .zip. */
const SIGNATURES = {
  RAR: "Rar!",
  "7z": "7z\xbc\xaf",
  xz: "\xfd7zXZ",
  bzip2: "BZh",
  Zstandard: "\x28\xb5\x2f\xfd",
};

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
