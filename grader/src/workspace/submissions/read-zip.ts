// Nothing is ever unpacked to disk, so no path in a zip can lead anywhere.
import { posix } from "node:path";
import { buffer } from "node:stream/consumers";
import { crc32 } from "node:zlib";
import { isUserError, UserError } from "@class2048/common";
import { fromBufferPromise, type Entry as ZipEntry, type ZipFile } from "yauzl";
import { type Budget, type Entry, hasClutter } from "./entries.ts";

const OTHER_METHODS: Record<number, string> = {
  9: "Deflate64",
  12: "bzip2",
  14: "LZMA",
  93: "Zstandard",
  95: "xz",
  98: "PPMd",
};

/** The upper half of a zip's attributes is a Unix file mode. */
function isLink(entry: ZipEntry): boolean {
  return ((entry.externalFileAttributes >>> 16) & 0o170000) === 0o120000;
}

function refuse(path: string, error: unknown): never {
  if (isUserError(error)) throw error;
  const { message } = error as Error;
  const problem = /^(invalid relative|absolute) path/.test(message)
    ? `has a path that leads outside it (${message})`
    : "is damaged, or is not a zip";
  throw new UserError(`${posix.basename(path)} ${problem}. Zip the work again.`);
}

async function unpack(zip: ZipFile, entry: ZipEntry): Promise<Buffer> {
  if (entry.isEncrypted()) throw new UserError("The zip has a password. Zip the work again without one.");
  if (![0, 8].includes(entry.compressionMethod)) {
    const method = OTHER_METHODS[entry.compressionMethod] ?? `method ${entry.compressionMethod}`;
    throw new UserError(
      `The zip is compressed with ${method}, which is not read. Unpack it, or zip the work again with Deflate, the usual method.`,
    );
  }
  // yauzl stops a file that unpacks to more than its stated size.
  const bytes = await buffer(await zip.openReadStreamPromise(entry));
  if (crc32(bytes) !== entry.crc32) throw new Error("wrong checksum");
  return bytes;
}

export async function listZip(path: string, bytes: Buffer, budget: Budget): Promise<Entry[]> {
  try {
    const zip = await fromBufferPromise(bytes, { lazyEntries: true });
    budget.spendEntries(zip.entryCount);
    const entries: Entry[] = [];
    for await (const entry of zip.eachEntry()) {
      if (entry.fileName.endsWith("/") || isLink(entry) || hasClutter(entry.fileName)) continue;
      const read = async (): Promise<Buffer> => {
        budget.spendBytes(Math.max(entry.compressedSize, entry.uncompressedSize));
        return unpack(zip, entry).catch((error) => refuse(path, error));
      };
      entries.push({ path: posix.join(path, entry.fileName), size: entry.uncompressedSize, read });
    }
    return entries;
  } catch (error) {
    return refuse(path, error);
  }
}
