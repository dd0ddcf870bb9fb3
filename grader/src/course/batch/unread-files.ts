// Files that were handed in beside the graded work, and that may be work too.
import { importsOf } from "../../core/intake/candidates.ts";
import { closedArchiveIn, type Entry, isCode, nameOf, readText } from "../../core/intake/entries.ts";
import type { Found } from "../../core/intake/find-work.ts";
import { extraName } from "../../core/intake/work.ts";

/** Such as index.pdf or mine.ts.rtf. A report under another name is no work. */
const CODE_AS_DOCUMENT = /(^index\b.*|\.[jt]s(-\d+)?)\.(rtf|docx?|odt|pages|pdf)$/i;

/** `found` are all the files that were recognised. Of code, only what lies at the top of the submission counts. */
export async function unreadFiles(entries: Entry[], found: Found[]): Promise<string[]> {
  const texts = new Map<Entry, string>();
  for (const entry of entries) {
    const isLoose = entry.path.split("/").length === 2 && !extraName(entry.path);
    if (isLoose && (isCode(entry.path) || /\.(txt|m?html?|tsx)$/i.test(entry.path)))
      texts.set(entry, await readText(entry).catch(() => "export function"));
  }
  const imports = [...texts].map(([{ path }, text]) => importsOf(path, text));
  const mayBeWork = (entry: Entry, text: string): boolean =>
    !found.some(({ main }) => main.path.replace(/\.ts$/, "") === entry.path.replace(/\.[jt]s$/, "")) &&
    !imports.some((imported) => imported(entry.path)) &&
    !/\.config\./.test(entry.path) &&
    (isCode(entry.path) || /\b(export (function|class)|function \w+ ?\()/.test(text));
  const loose = [...texts].flatMap(([entry, text]) => (mayBeWork(entry, text) ? entry : []));
  const closed = entries.filter(
    (entry) => closedArchiveIn([entry]) || CODE_AS_DOCUMENT.test(nameOf(entry.path)),
  );
  return [...closed, ...loose].map(({ path }) => nameOf(path));
}
