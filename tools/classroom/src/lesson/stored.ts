import { existsSync } from "node:fs";
import { parseJson, readTextFile, UserError, writeAtomically } from "@class2048/common";
import * as v from "valibot";

const FORMAT_VERSION = 1;
const MAX_STORED_BYTES = 100_000_000;
const OWNER_ONLY = 0o600;

export const POSITIVE: v.GenericSchema<number> = v.pipe(v.number(), v.minValue(1));

export function saveStored(path: string, content: object): void {
  writeAtomically(path, JSON.stringify({ version: FORMAT_VERSION, ...content }), OWNER_ONLY);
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
