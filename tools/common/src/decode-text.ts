import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { UserError, unlessThrown } from "./user-error.ts";

/** Drops byte-order marks, and makes every line end in \n. */
export function normaliseText(text: string): string {
  return text
    .replace(/^\uFEFF+/, "")
    .replace(/\r+\n?/g, (ending) => (ending.endsWith("\n") ? "\n" : "\n".repeat(ending.length)));
}

/** Reads UTF-8, Windows-1252, or UTF-16 with a byte-order mark. `name` and `advice` are for the error. */
export function decodeText(bytes: Uint8Array, name: string, advice: string = "Save it as UTF-8"): string {
  const isUtf8 = unlessThrown(() => new TextDecoder("utf-8", { fatal: true }).decode(bytes)) !== undefined;
  const text = legacyHookDecode(bytes, isUtf8 ? "utf-8" : "windows-1252");
  if (text.includes("\0")) throw new UserError(`${name} is not text that can be read. ${advice}.`);
  return normaliseText(text);
}
