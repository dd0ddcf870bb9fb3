// Nothing is ever unpacked to disk, so no path in a zip can lead anywhere.
import { UserError } from "@class2048/common/user-error";
import type { FileEntry } from "@zip.js/zip.js";
import { type Budget, type Entry, isClutter, joinPath, nameOf } from "./entries.ts";

const STORED_AND_DEFLATE = [0, 8];
const OTHER_METHODS: Record<number, string> = {
  9: "Deflate64",
  12: "bzip2",
  14: "LZMA",
  93: "Zstandard",
  95: "xz",
  98: "PPMd",
};

function checkReadable({ encrypted, compressionMethod }: FileEntry): void {
  if (encrypted) throw new UserError("The zip has a password. Zip the work again without one.");
  if (STORED_AND_DEFLATE.includes(compressionMethod)) return;
  const method = OTHER_METHODS[compressionMethod] ?? `method ${compressionMethod}`;
  throw new UserError(
    `The zip is compressed with ${method}, which is not read. Unpack it, or zip the work again with Deflate, the usual method.`,
  );
}

/** Links are skipped. */
export async function listZip(path: string, bytes: Uint8Array, budget: Budget): Promise<Entry[]> {
  const { ZipReader, Uint8ArrayReader, Uint8ArrayWriter } = await import(
    "@zip.js/zip.js/lib/zip-core-custom.js"
  );
  const refuse = (problem: string): never => {
    throw new UserError(`${nameOf(path)} ${problem}. Zip the work again.`);
  };
  const damaged = (): never => refuse("is damaged, or is not a zip");
  const zip = new ZipReader(new Uint8ArrayReader(bytes), { useWebWorkers: false, checkCrc32: true });
  const files = zip.getEntriesGenerator({ filenameValidation: "tolerant" });
  const entries: Entry[] = [];
  while (true) {
    const { done, value: file } = await files.next().catch(damaged);
    if (done) return entries;
    budget.spendEntries(1);
    // Zips made on Windows may have backslashes.
    const name = file.filename.replaceAll("\\", "/");
    if (name.split("/").includes("..")) refuse(`has a path that leads outside it (${name})`);
    if (file.directory || file.symlink || name.endsWith("/") || isClutter(name)) continue;
    const read = async (): Promise<Uint8Array> => {
      checkReadable(file);
      // The library stops a file that unpacks to more than its stated size.
      budget.spendBytes(Math.max(file.compressedSize, file.uncompressedSize));
      return file.getData(new Uint8ArrayWriter()).catch(damaged);
    };
    entries.push({ path: joinPath(path, name), size: file.uncompressedSize, read });
  }
}
