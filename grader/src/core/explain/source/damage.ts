// Files that git, a word processor or pasting has damaged.
import { codeLines, matchLine, matchLines, type Pattern, type Slip } from "./patterns.ts";

const FIRST_LINES: Pattern[] = [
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

const LEFTOVERS: Pattern[] = [
  [
    "git's conflict markers",
    /^(<{7}|={7}|>{7})(?=\s|$)/,
    "A merge left two versions here, between <<<<<<<, ======= and >>>>>>>. Keep the one that you want, and delete the other and those three lines.",
  ],
  [
    "a Markdown fence",
    /^\s*(```|~~~)\w*(?=\s*$)/,
    "The ``` lines came along when the code was pasted, and are not code. Delete them, and any text outside them.",
  ],
];

export const TYPOGRAPHY: Pattern[] = [
  [
    "curly quotes",
    /[“”„‘’]/,
    "$& is a curly quote, as word processors and chat programs make them. Type each one again as a straight quote in your code editor.",
  ],
  [
    "a long dash",
    /[–—−‐‑]/,
    "$& is a dash from a word processor, which only looks like a minus. Type it again as - (or --) in your code editor.",
  ],
  [
    "an invisible character",
    /[\u200b\u2060\u00ad]/,
    "An invisible character came along when this was pasted. Delete the line, and type it again.",
  ],
  [
    "a typeset symbol",
    /[≤≥≠×÷…⇒→；，（）\u037e]/,
    "$& is a typeset symbol. Code uses the plain keys: <= >= != * / ... => ; , ( )",
  ],
];

/** What a file is, if it is not code at all. */
export function notCode(file: string, text: string): Slip | undefined {
  const slip = matchLine(FIRST_LINES, file, text.split("\n", 1), 1);
  return slip && { ...slip, message: `${file} is ${slip.mistake}, not code` };
}

export function leftoverIn(file: string, text: string): Slip | undefined {
  // A fence would read as the start of a string.
  const slip = matchLines(LEFTOVERS, file, codeLines(text.replaceAll("```", "~~~")));
  return slip && { ...slip, message: `The file will not load: it has ${slip.mistake} in it` };
}
