// Nothing is ever unpacked to disk, so no path in a tar file can lead anywhere.
import { buffer } from "node:stream/consumers";
import { createGunzip } from "node:zlib";
import { isUserError, UserError } from "@class2048/common";
import { type Budget, type Entry, isClutter, joinPath, nameOf } from "../../core/intake/entries.ts";

const BLOCK = 512;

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
    if (tar.length < 2 * BLOCK || tar.subarray(-BLOCK).some(Boolean)) throw new Error("cut short");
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
