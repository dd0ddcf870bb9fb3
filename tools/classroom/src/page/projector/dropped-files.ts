// Reading what was dropped or picked. The server works out whose it is.
import { type NamedFile, withZipsOpened } from "@class2048/page-kit/unzip";
import { MAX_HAND_IN_BYTES } from "../../submit/protocol.ts";

const MAX_ENTRIES = 2000;
const WANTED = /(\.(m?[tj]s|json)|^notes\.md)(\.txt)?$/i;
const TOO_MUCH = "That is too much for one hand-in. Drop one group's folder, or its files.";

export function named(files: Iterable<File>): NamedFile[] {
  return [...files].map((file) => [file.name, file]);
}

export function unzipped(files: NamedFile[]): Promise<NamedFile[]> {
  return withZipsOpened(files, (name) => WANTED.test(name));
}

async function childrenOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const children: FileSystemEntry[] = [];
  // A reader gives a part of the list at a time.
  while (true) {
    const part = await new Promise<FileSystemEntry[]>((done, fail) => reader.readEntries(done, fail));
    if (part.length === 0) return children;
    children.push(...part);
  }
}

/** Must be called during the drop event, after which the browser empties the transfer. */
export async function filesIn(transfer: DataTransfer): Promise<NamedFile[]> {
  const entries = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some((entry) => entry.isDirectory)) return named(transfer.files);
  const names = entries.map(({ name }) => name).join(", ");
  const files: NamedFile[] = [];
  for (const entry of entries) {
    if (entries.length > MAX_ENTRIES) throw new Error(TOO_MUCH);
    if (/^(\.|node_modules$)/.test(entry.name)) continue;
    if (entry.isDirectory) entries.push(...(await childrenOf(entry as FileSystemDirectoryEntry)));
    else if (WANTED.test(entry.name)) {
      const file = await new Promise<File>((done, fail) => (entry as FileSystemFileEntry).file(done, fail));
      files.push([entry.fullPath.slice(1), file]);
    }
  }
  if (files.length === 0) throw new Error(`There is no .ts file in ${names}. Drop a group's folder.`);
  return files;
}

/** As bytes, so that the server can read any encoding. Of other kinds of file, only the name is sent. */
async function toBase64([path, file]: NamedFile): Promise<[string, string]> {
  if (!WANTED.test(file.name)) return [path, ""];
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Error(`${path} cannot be read. Save it on this laptop, and drop it again.`);
  });
  return [path, btoa(Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join(""))];
}

export async function encode(files: NamedFile[]): Promise<Record<string, string>> {
  const size = files.reduce((sum, [, file]) => sum + (WANTED.test(file.name) ? file.size : 0), 0);
  if (size > MAX_HAND_IN_BYTES) throw new Error(TOO_MUCH);
  return Object.fromEntries(await Promise.all(files.map(toBase64)));
}
