import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { analyse } from "chardet";
import { UserError } from "./user-error.ts";

/** chardet's names for the encodings that we read. Offered all, it takes some short Western rosters for Baltic or Japanese. */
const ENCODINGS = ["ASCII", "UTF-8", "UTF-16LE", "UTF-16BE", "ISO-8859-1", "windows-1252"];

/** Drops byte-order marks, and makes every line end in \n. */
export function normaliseText(text: string): string {
  return text
    .replace(/^\uFEFF+/, "")
    .replace(/\r+\n?/g, (ending) => (ending.endsWith("\n") ? "\n" : "\n".repeat(ending.length)));
}

/** Reads text as editors and spreadsheets save it. `name` is for the error. */
export function decodeText(bytes: Uint8Array, name: string): string {
  const encoding = analyse(bytes).find((match) => ENCODINGS.includes(match.name))?.name;
  const text = encoding && legacyHookDecode(bytes, encoding);
  if (text === undefined || text.includes("\0"))
    throw new UserError(`${name} is not text that can be read. Save it as UTF-8.`);
  return normaliseText(text);
}
