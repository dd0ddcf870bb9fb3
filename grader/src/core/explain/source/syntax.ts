// Why a file could not be read as TypeScript.
import type { Crash } from "@class2048/sandbox/core";
import { isInClassBody, unpairedBracket } from "./brackets.ts";
import { leftoverIn, notCode } from "./damage.ts";
import { codeLines, matchLine, matchLines, type Pattern, type Slip } from "./patterns.ts";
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

/** By the parser's own message. */
const REFUSALS: Pattern[] = [
  [
    "declared twice",
    /'(\w+)' has already been declared|Duplicate export '(\w+)'/,
    "That name is declared twice in one block. Keep one function of each name, and give a variable a new value without let.",
  ],
  [
    "break outside a loop",
    /Unsyntactic (break|continue)/,
    "$1 works only directly in a for or a while, and not in forEach. To leave a function, use return.",
  ],
  [
    "nothing to assign to",
    /Assigning to rvalue/,
    "Only a variable or a cell can stand on the left of =. To compare, write ===.",
  ],
  [
    "a nested function",
    /may only appear at the top level/,
    "import and export cannot stand inside a function. Write your code directly between the braces of the function that was given.",
  ],
  [
    "else without if",
    /^"else" was not/,
    "else must come straight after its if's block. Look for a ; after the if (…), or for several statements with no { } around them.",
  ],
];

export function syntaxSlip(
  { location, spot, detail }: Crash,
  files: Record<string, string>,
): Slip | undefined {
  if (!location || detail.startsWith("its code is nested")) return undefined;
  const { file, line } = location;
  const damage = notCode(file, files[file]) ?? leftoverIn(file, files[file]);
  if (damage) return damage;

  const lines = codeLines(files[file].trimEnd());
  const quoted = (slip: Slip | undefined): Slip | undefined => {
    if (!slip?.location || !slip.spot) return slip;
    const text = files[file]
      .split("\n")
      [slip.location.line - 1].slice(slip.spot.column - 1)
      .slice(0, slip.spot.length);
    return { ...slip, message: `The file will not load: TypeScript cannot read ${text.trim()} here` };
  };
  const above = lines.findLastIndex((text, at) => at < line - 1 && text.trim()) + 1;
  const refusal = matchLine(REFUSALS, file, [detail], 1);
  return (
    quoted(matchLines(SYNTAX_HABITS, file, lines, [above, line])) ??
    unpairedBracket(file, lines) ??
    (refusal && { ...refusal, location, spot }) ??
    quoted(isInClassBody(lines, line) ? matchLine(IN_CLASS_BODY, file, lines, line) : undefined) ??
    // The parser may stop at the start of an arrow function for a mistake further down in it.
    quoted(matchLines(SYNTAX_HABITS, file, lines) ?? matchLine(SYNTAX_HABITS_AT_ERROR, file, lines, line)) ??
    (spot && {
      mistake: "syntax error",
      hint: "The mistake is at that spot or just before it. Look for a misspelt word, or for an operator, a comma or a value that is missing or left over.",
      location,
      spot,
    })
  );
}
