// Files that git, a word processor or pasting has damaged.
import type { Evidence, Stage } from "../diagnosis.ts";
import { codeLines, type Pattern, patternStages, type Search } from "./patterns.ts";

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

/** Two Markdown fences are legal as strings, so such a file may fail only once it runs. */
function fileThatFailed(
  { crash, probe, code }: Evidence,
  split: (text: string) => string[],
): Search | undefined {
  const file = crash && (probe.loadCrash || crash.kind === "syntax") ? crash.location?.file : undefined;
  return file === undefined ? undefined : { file, lines: split(code.program.sources.files[file] ?? "") };
}

export const DAMAGED_FILE: Stage[] = [
  ...patternStages(
    FIRST_LINES,
    [(evidence) => fileThatFailed(evidence, (text) => text.split("\n", 1))],
    (mistake, _, file) => `${file} is ${mistake}, not code`,
  ),
  ...patternStages(
    LEFTOVERS,
    // A fence would otherwise be blanked, as the start of a string.
    [(evidence) => fileThatFailed(evidence, (text) => codeLines(text.replaceAll("```", "~~~")))],
    (mistake) => `The file will not load: it has ${mistake} in it`,
  ),
];

/** What a file is, if it is not code at all. */
export function notCode(file: string, text: string): { message: string; hint: string } | undefined {
  const [mistake, , hint] = FIRST_LINES.find(([, pattern]) => pattern.test(text.split("\n", 1)[0])) ?? [];
  return hint ? { message: `${file} is ${mistake}, not code`, hint } : undefined;
}
