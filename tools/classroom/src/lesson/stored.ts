import { existsSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import {
  fileError,
  parseJson,
  readTextFile,
  renameWhenFree,
  UserError,
  writeAtomically,
} from "@class2048/common";
import * as v from "valibot";

const FORMAT_VERSION = 1;
const MAX_STORED_BYTES = 100_000_000;
const OWNER_ONLY = 0o600;

export const POSITIVE: v.GenericSchema<number> = v.pipe(v.number(), v.minValue(1));

export function saveStored(path: string, content: object): void {
  writeAtomically(path, JSON.stringify({ version: FORMAT_VERSION, ...content }), OWNER_ONLY);
}

/** For what is saved many times a second, when waiting for the disk would hold up the votes. One at a time for each path. */
export async function saveStoredLater(path: string, content: object): Promise<void> {
  const text = JSON.stringify({ version: FORMAT_VERSION, ...content });
  try {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(`${path}.new`, text, { flush: true, mode: OWNER_ONLY });
    renameWhenFree(`${path}.new`, path);
  } catch (error) {
    throw fileError("write", path, error);
  }
}

/**
 * `fields` checks what the server relies on, and every other field is kept as it is.
 * A file that cannot be used stops the server, so that nothing is ever written over it.
 */
export function loadStored<Content>(path: string, fields: v.ObjectEntries): Content | undefined {
  if (!existsSync(path)) return undefined;
  const schema = v.object({ ...fields, version: v.literal(FORMAT_VERSION) });
  const { version, ...content } = parseJson(schema, readTextFile(path, MAX_STORED_BYTES)) ?? {};
  if (version) return content as Content;
  throw new UserError(
    `"${path}" is damaged, or is from a newer class2048. Move it away, or give --data another folder.`,
  );
}
