import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { analyse } from "chardet";
import { UserError } from "./user-error.ts";

/** chardet gives UTF-8 this much when it saw no whole character beyond ASCII. */
const NO_EVIDENCE = 10;

/** Drops byte-order marks, and makes every line end in \n. */
export function normaliseText(text: string): string {
  return text
    .replace(/^\uFEFF+/, "")
    .replace(/\r+\n?/g, (ending) => (ending.endsWith("\n") ? "\n" : "\n".repeat(ending.length)));
}

/** Reads UTF-8, Windows-1252, or UTF-16 with a byte-order mark. `name` and `advice` are for the error. */
export function decodeText(bytes: Uint8Array, name: string, advice: string = "Save it as UTF-8"): string {
  // Only the verdict on UTF-8 is used. chardet's best guess goes by language, and misreads short files.
  const isUtf8 = analyse(bytes).some((match) => match.name === "UTF-8" && match.confidence > NO_EVIDENCE);
  const text = legacyHookDecode(bytes, isUtf8 ? "utf-8" : "windows-1252");
  if (text.includes("\0")) throw new UserError(`${name} is not text that can be read. ${advice}.`);
  return normaliseText(text);
}
