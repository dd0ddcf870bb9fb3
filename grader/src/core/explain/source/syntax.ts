// Why a file could not be read as TypeScript.
import { type Diagnosis, type Evidence, type Placed, type Stage, stage } from "../diagnosis.ts";
import { BRACKETS, isInClassBody, type Pairing, pairUp } from "./brackets.ts";
import {
  codeLines,
  fromPatterns,
  type Pattern,
  patternStage,
  type Search,
  type SourceLine,
} from "./patterns.ts";
import { SYNTAX_HABITS } from "./syntax-habits.ts";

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

function whereReadingStopped({ crash, program }: Evidence): (SourceLine & Placed) | undefined {
  if (crash?.kind !== "syntax" || !crash.location || crash.error === "too deep") return undefined;
  const { location, spot } = crash;
  const lines = codeLines(program.sources.files[location.file].trimEnd());
  return { ...location, lines, at: { location, spot } };
}

function nearError(evidence: Evidence): Search | undefined {
  const stop = whereReadingStopped(evidence);
  const above = stop?.lines.findLastIndex((text, at) => at < stop.line - 1 && text.trim()) ?? 0;
  return stop && { ...stop, numbers: [above + 1, stop.line] };
}

function inBrackets(evidence: Evidence): Pairing | undefined {
  const stop = whereReadingStopped(evidence);
  return stop && pairUp(stop);
}

function inClassBody(evidence: Evidence): SourceLine | false | undefined {
  const stop = whereReadingStopped(evidence);
  return stop && isInClassBody(stop) && stop;
}

/** `pattern` is for the parser's own message. */
function refusal(mistake: string, pattern: RegExp, hint: Diagnosis["hint"]): Diagnosis {
  return { mistake, holds: ({ crash }) => pattern.exec(crash?.detail ?? ""), hint };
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
  },
];

function quote(_: string, text: string): string {
  return `The file will not load: TypeScript cannot read ${text.trim()} here`;
}

const HABITS = fromPatterns(SYNTAX_HABITS, quote);

export const SYNTAX_ERRORS: Stage[] = [
  patternStage(nearError, HABITS),
  stage(inBrackets, BRACKETS),
  stage(whereReadingStopped, REFUSALS),
  stage(inClassBody, fromPatterns(IN_CLASS_BODY, quote)),
  // The parser may stop at the start of an arrow function for a mistake further down in it.
  patternStage(whereReadingStopped, HABITS),
  stage(whereReadingStopped, [
    {
      mistake: "syntax error",
      holds: ({ crash }) => crash?.spot,
      hint: "The mistake is at that spot or just before it. Look for a misspelt word, or for an operator, a comma or a value that is missing or left over.",
    },
  ]),
];
