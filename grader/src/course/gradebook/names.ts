/** Letters that are not a plain letter with an accent, as course sites spell them in file names. */
const PLAIN_LETTERS: Record<string, string> = { ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ı: "i" };

/** The words of a name, with no accents, capitals or punctuation. */
export function wordsOf(text: string): string[] {
  const plain = text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f]/g, "")
    .replace(/[ßæœøłđı]/g, (letter) => PLAIN_LETTERS[letter]);
  return plain.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

/** The name with no spaces, starting from each of its words in turn: "adalovelace" and "lovelaceada". */
export function spellingsOf(name: string): string[] {
  const words = wordsOf(name);
  return words.map((_, at) => [...words.slice(at), ...words.slice(0, at)].join(""));
}

/** An id, login or email address in a form to compare. Spreadsheets drop leading zeros, so we do too. */
export function idKey(id: string): string {
  return wordsOf(id)
    .join(" ")
    .replace(/^0+(?=\d+$)/, "");
}

export function indexBy<Item, Key>(items: Item[], keysOf: (item: Item) => Key[]): Map<Key, Item[]> {
  const index = new Map<Key, Item[]>();
  for (const item of items) {
    for (const key of new Set(keysOf(item).filter(Boolean))) {
      if (!index.get(key)?.push(item)) index.set(key, [item]);
    }
  }
  return index;
}

export const unique = <Item>(items: Item[]): Item[] => [...new Set(items)];

/** Looks up every run of neighbouring words, but not one inside a longer match: "Mary Ann Lee" is not Ann Lee. */
export function searchRuns<Found>(
  words: string[],
  lookUp: (run: string[]) => Found | undefined,
): { found: Found; start: number; end: number }[] {
  const runs: { found: Found; start: number; end: number }[] = [];
  for (let start = 0; start < words.length; start++) {
    for (let end = words.length; end > Math.max(start, runs.at(-1)?.end ?? 0); end--) {
      const found = lookUp(words.slice(start, end));
      if (found) runs.push({ found, start, end });
    }
  }
  return runs;
}

export function stemOf(submission: string): string {
  return submission.replace(/(\.(zip|tar|t?gz|rar|7z|m?[jt]s|txt|m?html?|docx?|rtf|pdf))+$/i, "");
}
