// Files that git, a word processor or pasting has damaged.
import { NOT_CODE } from "../../intake/not-code.ts";
import type { Evidence, Stage } from "../diagnosis.ts";
import { codeLines, fromPatterns, type Pattern, patternStage, type Search } from "./patterns.ts";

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
    /[“”„‘’´′″]/,
    "$& is a curly quote, as word processors and chat programs make them. Type each one again as a straight quote in your code editor.",
  ],
  [
    "a long dash",
    /[–—−‐‑]/,
    "$& is a dash from a word processor, which only looks like a minus. Type it again as - (or --) in your code editor.",
  ],
  [
    "an invisible character",
    /[\u200b\u200e\u200f\u202a-\u202e\u2060\u00ad]/,
    "An invisible character came along when this was pasted. Delete the line, and type it again.",
  ],
  [
    "a full-width character",
    /[\uff01-\uff0f\uff1a-\uff20\uff3b-\uff40\uff5b-\uff5e。、【】「」]/,
    "$& is a full-width character, as a Chinese or Japanese keyboard makes them, and only looks like the plain one. Switch your keyboard to English, and type it again.",
  ],
  [
    "a typeset symbol",
    /[≤≥≠×÷…⇒→\u037e]/,
    "$& is a typeset symbol. Code uses the plain keys: <= >= != * / ... => ;",
  ],
];

/** Two Markdown fences are legal as strings, so such a file may fail only once it runs. */
function fileThatFailed(split: (text: string) => string[]): (evidence: Evidence) => Search | undefined {
  return ({ crash, probe, program }) => {
    const file = probe.loadCrash || crash?.kind === "syntax" ? crash?.location?.file : undefined;
    return file === undefined ? undefined : { file, lines: split(program.sources.files[file] ?? "") };
  };
}

export const DAMAGED_FILE: Stage[] = [
  patternStage(
    fileThatFailed((text) => text.split("\n", 1)),
    fromPatterns(NOT_CODE, (mistake, _, file) => `${file} is ${mistake}, not code`),
  ),
  patternStage(
    // A fence would otherwise be blanked, as the start of a string.
    fileThatFailed((text) => codeLines(text.replaceAll("```", "~~~"))),
    fromPatterns(LEFTOVERS, (mistake) => `The file will not load: it has ${mistake} in it`),
  ),
];
