import { UserError } from "@class2048/common/user-error";
import { MAX_SOURCE_BYTES } from "@class2048/sandbox/core";
import { type Entry, nameOf } from "./entries.ts";

/** Files that are not code at all: what each is, how its first line shows that, and what to do. */
export const NOT_CODE: [what: string, firstLine: RegExp, advice: string][] = [
  [
    "a Git LFS pointer",
    /^version https:\/\/git-lfs\S*/,
    "Git LFS left this note in place of your code. Run git lfs pull, or copy the real file here.",
  ],
  [
    "rich text",
    /^\{\\rtf/,
    "TextEdit or WordPad saved it with its formatting (RTF). Copy the code into a code editor, and save it as plain text.",
  ],
  [
    "a web page",
    /^\s*<(!doctype|html)/i,
    "The page around the code was saved. Copy the code alone into a code editor, and save that.",
  ],
];

const MAX_PAGE_BYTES = 20_000_000;
const HEAD_BYTES = 50_000;

/** Whatever it is called, the page is larger than any source file, except as MHTML, which drops its scripts. */
export function mayBeSavedPage({ path, size }: Entry): boolean {
  return size <= MAX_PAGE_BYTES && (size > MAX_SOURCE_BYTES || /\.(html?|mht(ml)?)$/i.test(path));
}

/** A browser's Save gives the workbench itself, as HTML, MHTML or a web archive. The student's code stays in the browser. */
export async function refuseSavedPage(entries: Entry[]): Promise<void> {
  for (const entry of entries.filter(mayBeSavedPage)) {
    // A file that cannot be read is not known to be the page.
    const bytes = await Promise.resolve()
      .then(entry.read)
      .catch(() => new Uint8Array());
    // MHTML breaks long lines with an equals sign.
    const head = new TextDecoder().decode(bytes.subarray(0, HEAD_BYTES)).replace(/=\r?\n/g, "");
    if (/<title>[^<]*2048 workbench<\/title>/.test(head))
      throw new UserError(
        `${nameOf(entry.path)} is a saved copy of the workbench page, not your code. Open the workbench in the browser where you worked, press Download, and hand in the .zip that it gives.`,
      );
  }
}
