// Letters of other alphabets that look like Latin ones.
import { type Diagnosis, type Evidence, type Placed, withFacts } from "../diagnosis.ts";
import { codeLines, placeAt } from "./patterns.ts";
import { declarationsIn, membersIn } from "./tree-search.ts";

/** Cyrillic and Greek letters, and the Latin ones that they pass for. */
const FOREIGN =
  "\u0430\u0441\u0435\u043e\u0440\u0445\u0443\u0456\u0458\u0455\u0410\u0412\u0421\u0415\u041d\u041a\u041c\u041e\u0420\u0422\u0425\u03bf\u03bd\u0391\u0392\u0395\u0397\u0399\u039a\u039c\u039d\u039f\u03a1\u03a4\u03a7\u0131";
const LATIN = "aceopxyijsABCEHKMOPTXovABEHIKMNOPTXi";
const ALPHABETS = {
  Cyrillic: /\p{Script=Cyrillic}/u,
  Greek: /\p{Script=Greek}/u,
  "full-width": /[\uff01-\uff5e]/u,
};

function latinOf(text: string): string {
  return [...text.normalize("NFKC")].map((letter) => LATIN[FOREIGN.indexOf(letter)] ?? letter).join("");
}

/** A name may be in any alphabet. So a word counts only if it is meant for another that is spelt in Latin letters. */
function findLookalike({ program, crash, task }: Evidence): (Placed & { letter: string }) | undefined {
  const declared = [...declarationsIn(program).map(({ name }) => name), ...membersIn(program)];
  const isMeantOtherwise = (word: string, latin: string): boolean => {
    if (crash?.kind === "syntax") return /[a-z]/i.test(word);
    if (crash?.kind === "missing") return latin === task.name;
    return crash?.name === latin || crash?.name === word || (!declared.includes(word) && /[a-z]/i.test(word));
  };
  for (const [file, text] of Object.entries(program.sources.files))
    for (const [at, line] of codeLines(text).entries())
      for (const { 0: word, index } of line.matchAll(/[\p{L}\p{N}_$]+/gu)) {
        const odd = word.search(/[^\w$]/);
        const isNear = crash?.kind !== "syntax" || crash.location?.line === at + 1;
        if (odd >= 0 && isNear && /^[\w$]+$/.test(latinOf(word)) && isMeantOtherwise(word, latinOf(word)))
          return { at: placeAt(file, at + 1, index + odd), letter: word[odd] };
      }
  return undefined;
}

export const LOOKALIKE: Diagnosis = withFacts({
  mistake: "a letter that only looks right",
  holds: findLookalike,
  hint: ({ letter }) =>
    `This ${letter} is a ${Object.entries(ALPHABETS).find(([, pattern]) => pattern.test(letter))?.[0] ?? "special"} character that only looks like ${latinOf(letter)}, so this is another name.`,
  advice: "Switch your keyboard to English, and type the word again.",
});
