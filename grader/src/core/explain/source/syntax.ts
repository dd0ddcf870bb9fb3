// Why a file could not be read as TypeScript.
import type { Place } from "@class2048/sandbox/core";
import { type Diagnosis, type Evidence, type Stage, stage } from "../diagnosis.ts";
import { BRACKETS, isInClassBody } from "./brackets.ts";
import { codeLines, type Pattern, patternStages, type Search, type SourceLine } from "./patterns.ts";
import { SYNTAX_HABITS, SYNTAX_HABITS_AT_ERROR } from "./syntax-habits.ts";

const IN_CLASS_BODY: Pattern[] = [
  [
    "function before a method",
    /\bfunction\b/,
    "In a class, a method is written without the word function: name(): void { … }",
  ],
  [
    "let before a field",
    /^\s*\b(let|const|var)\b/,
    "This line is in the class but in no method. A field is declared without $1, as in size: number = 0; and other code goes inside a method's braces.",
  ],
  [
    "code outside a method",
    /\b(for|if|while|return|this)\b/,
    "This line is in the class but in no method. Code goes between a method's { and its }: see whether the method above ends too early.",
  ],
];

function whereReadingStopped({ crash, code }: Evidence): SourceLine | undefined {
  if (crash?.kind !== "syntax" || !crash.location || crash.error === "too deep") return undefined;
  return { ...crash.location, lines: codeLines(code.program.sources.files[crash.location.file].trimEnd()) };
}

function atError(evidence: Evidence): (Search & SourceLine) | undefined {
  const stop = whereReadingStopped(evidence);
  return stop && { ...stop, numbers: [stop.line] };
}

function nearError(evidence: Evidence): Search | undefined {
  const stop = whereReadingStopped(evidence);
  const above = stop?.lines.findLastIndex((text, at) => at < stop.line - 1 && text.trim()) ?? 0;
  return stop && { ...stop, numbers: [above + 1, stop.line] };
}

function inClassBody(evidence: Evidence): Search | false | undefined {
  const stop = atError(evidence);
  return stop && isInClassBody(stop.lines, stop.line) && stop;
}

function place(_: unknown, { crash }: Evidence): Place | undefined {
  return crash?.location && { location: crash.location, spot: crash.spot };
}

/** `pattern` is for the parser's own message. */
function refusal(mistake: string, pattern: RegExp, hint: Diagnosis["hint"]): Diagnosis {
  return { mistake, holds: ({ crash }) => pattern.exec(crash?.detail ?? "") ?? false, hint, place };
}

const REFUSALS: Diagnosis<Evidence & SourceLine>[] = [
  refusal(
    "declared twice",
    /'(\w+)' has already been declared|Duplicate export '(\w+)'/,
    "That name is declared twice in one block. Keep one function of each name, and give a variable a new value without let.",
  ),
  refusal(
    "break outside a loop",
    /Unsyntactic (break|continue)/,
    ([, word]) =>
      `${word} works only directly in a for or a while, and not in forEach. To leave a function, use return.`,
  ),
  refusal(
    "nothing to assign to",
    /Assigning to rvalue/,
    "Only a variable or a cell can stand on the left of =. To compare, write ===.",
  ),
  refusal(
    "a nested function",
    /may only appear at the top level/,
    "import and export cannot stand inside a function. Write your code directly between the braces of the function that was given.",
  ),
  {
    mistake: "else without if",
    holds: ({ crash, lines, line }) =>
      crash?.spot && /^else\b/.test(lines[line - 1].slice(crash.spot.column - 1)),
    hint: "else must come straight after its if's block. Look for a ; after the if (…), or for several statements with no { } around them.",
    place,
  },
];

function quote(_: string, text: string): string {
  return `The file will not load: TypeScript cannot read ${text.trim()} here`;
}

// The parser may stop at the start of an arrow function for a mistake further down in it.
const [HABIT_NEAR_ERROR, HABIT_ANYWHERE] = patternStages(
  SYNTAX_HABITS,
  [nearError, whereReadingStopped],
  quote,
);

export const SYNTAX_ERRORS: Stage[] = [
  HABIT_NEAR_ERROR,
  stage(whereReadingStopped, [...BRACKETS, ...REFUSALS]),
  ...patternStages(IN_CLASS_BODY, [inClassBody], quote),
  HABIT_ANYWHERE,
  ...patternStages(SYNTAX_HABITS_AT_ERROR, [atError], quote),
  stage(whereReadingStopped, [
    {
      mistake: "syntax error",
      holds: ({ crash }) => crash?.spot,
      hint: "The mistake is at that spot or just before it. Look for a misspelt word, or for an operator, a comma or a value that is missing or left over.",
      place,
    },
  ]),
];
