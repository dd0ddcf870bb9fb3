// Nothing is ever unpacked to disk, so no path in a tar file can lead anywhere.
import { posix } from "node:path";
import { createGunzip } from "node:zlib";
import { isUserError, UserError } from "@class2048/common";
import { parseTar } from "nanotar";
import { type Budget, type Entry, hasClutter } from "./entries.ts";

const BLOCK = 512;

async function gunzip(bytes: Buffer, budget: Budget): Promise<Buffer> {
  const chunks: Buffer[] = [];
  for await (const chunk of createGunzip().end(bytes)) {
    budget.spendBytes(chunk.length);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** nanotar cuts a pax path at its first space and ignores ustar's prefix. `headers` end with the file's own. */
function fullName(name: string, isExtended: boolean, headers: Buffer): string {
  if (isExtended) {
    const paths = [...headers.toString().matchAll(/\d+ path=(.*)\n/g)];
    return paths.at(-1)?.[1] ?? name;
  }
  const own = headers.subarray(-BLOCK);
  const isUstar = own.toString("latin1", 257, 263) === "ustar\0";
  return isUstar ? posix.join(own.toString("utf8", 345, 500).split("\0")[0], name) : name;
}

export async function listTar(path: string, bytes: Buffer, budget: Budget): Promise<Entry[]> {
  try {
    const isGzip = bytes[0] === 0x1f && bytes[1] === 0x8b;
    // nanotar reads from the start of the underlying buffer, so it gets a copy.
    const { buffer } = new Uint8Array(isGzip ? await gunzip(bytes, budget) : bytes);
    const tar = Buffer.from(buffer);
    if (tar.length < 2 * BLOCK || tar.subarray(-BLOCK).some(Boolean)) throw new Error("cut short");
    const filter = ({ size }: { size: number }): boolean => {
      if (Number.isNaN(size)) throw new Error("no header");
      budget.spendEntries(1);
      return true;
    };
    const entries: Entry[] = [];
    let end = 0;
    for (const { name, type, data, attrs } of parseTar(buffer, { filter })) {
      const headers = tar.subarray(end, data?.byteOffset ?? end);
      if (data) end = data.byteOffset + data.length;
      const inside = posix.join("/", fullName(name, "path" in (attrs ?? {}), headers));
      if (type !== "file" || hasClutter(inside)) continue;
      const read = async (): Promise<Buffer> => Buffer.from(data ?? []);
      entries.push({ path: path + inside, size: data?.length ?? 0, read });
    }
    return entries;
  } catch (error) {
    if (isUserError(error)) throw error;
    throw new UserError(
      `${posix.basename(path)} is damaged, or is not a tar file. Hand the work in as a .zip.`,
    );
  }
}
