import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

/** Reads text as editors and spreadsheets save it: UTF-8, UTF-16 or Windows-1252, with any line ending. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, encodingWithoutBom(bytes))
    .replace(/^\uFEFF+/, "")
    .replace(/\r+\n?/g, (ending) => (ending.endsWith("\n") ? "\n" : "\n".repeat(ending.length)));
}

/** Used only when there is no byte-order mark. Statistical detectors misread short files. */
function encodingWithoutBom(bytes: Uint8Array): string {
  if (bytes[0] > 0 && bytes[1] === 0) return "utf-16le";
  if (bytes[0] === 0 && bytes[1] > 0) return "utf-16be";
  try {
    new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    return "utf-8";
  } catch {
    return "windows-1252";
  }
}
