import { posix } from "node:path";
import { UserError } from "@class2048/common";
import type { Budget, Entry } from "./entries.ts";
import { listTar } from "./read-tar.ts";
import { listZip } from "./read-zip.ts";

/** How other archives begin, since people rename them to .zip. */
const SIGNATURES = {
  RAR: "Rar!",
  "7z": "7z\xbc\xaf",
  xz: "\xfd7zXZ",
  bzip2: "BZh",
  Zstandard: "\x28\xb5\x2f\xfd",
};

export function isArchive(path: string): boolean {
  return /\.(zip|tar|tgz|tar\.gz)$/i.test(path);
}

function notOpened(path: string, kind: string): string {
  return `${posix.basename(path)} is an archive of a kind that is not opened (${kind}). Unpack it, or hand the work in as a .zip or .tar.gz.`;
}

/** What to say of the first archive that cannot be opened, if there is one. */
export function otherArchiveIn(entries: Entry[]): string | undefined {
  const other = entries.find(({ path }) =>
    /\.(rar|7z|zipx|gz|bz2?|tbz2?|t?xz|t?zst|lz|lz4|lzma|lzh|z|cab|sitx?|dmg|iso|bundle)$/i.test(path),
  );
  return other && notOpened(other.path, posix.extname(other.path));
}

export async function listArchive(archive: Entry, budget: Budget): Promise<Entry[]> {
  const bytes = await archive.read();
  const start = bytes.toString("latin1", 0, 8);
  for (const [kind, signature] of Object.entries(SIGNATURES)) {
    if (start.startsWith(signature)) throw new UserError(notOpened(archive.path, kind));
  }
  const isTar = bytes.toString("latin1", 257, 262) === "ustar" || start.startsWith("\x1f\x8b");
  const isZip = start.startsWith("PK\x03\x04") || (!isTar && /\.zip$/i.test(archive.path));
  return (isZip ? listZip : listTar)(archive.path, bytes, budget);
}
