import type { Place } from "@class2048/sandbox/core";

/** A cause found in the student's source. */
export interface Slip extends Partial<Place> {
  mistake: string;
  hint: string;
  /** In place of a message that would mislead. It has no full stop, since its line is added. */
  message?: string;
}

/** What matches is the spot. In the hint, $& stands for it, and $1 for its first group. */
export type Pattern = [mistake: string, pattern: RegExp, hint: string];

/** A longer line is not a beginner's, and could make a pattern slow. */
const LONGEST_LINE = 400;
const NOT_CODE =
  /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`(?:\\.|[^`\\])*`|(?<=[(=,] ?)\/(?:\\.|[^/\\\n])+\//g;
const MAY_BE_DIVISION = /^\/\/ ?(\w+ ?[;)\]]|\d+( ?[-+*]|\s*$))/;

/** A file's lines, with comments and the insides of strings blanked. Every column stays where it was. */
export function codeLines(text: string): string[] {
  const blank = (piece: string): string => piece.replace(/[^\n]/g, " ");
  const mask = (piece: string): string => {
    if (MAY_BE_DIVISION.test(piece)) return `//${blank(piece.slice(2))}`;
    return piece[0] === "/" ? blank(piece) : piece[0] + blank(piece.slice(1, -1)) + piece[0];
  };
  return text.replace(NOT_CODE, mask).split("\n");
}

export function placeAt(file: string, line: number, index: number, length: number): Place {
  return { location: { file, line }, spot: { column: index + 1, length } };
}

export function matchLine(
  patterns: Pattern[],
  file: string,
  lines: string[],
  line: number,
): Slip | undefined {
  const text = (lines[line - 1] ?? "").slice(0, LONGEST_LINE);
  for (const [mistake, pattern, hint] of patterns) {
    const match = pattern.exec(text);
    if (!match) continue;
    return {
      mistake,
      hint: hint.replace(/\$([&\d])/g, (_, group) => match[Number(group) || 0]),
      ...placeAt(file, line, match.index, match[0].length),
    };
  }
  return undefined;
}

/** The first of these lines that any pattern matches. */
export function matchLines(
  patterns: Pattern[],
  file: string,
  lines: string[],
  numbers: number[] = lines.map((_, at) => at + 1),
): Slip | undefined {
  for (const line of numbers) {
    const slip = matchLine(patterns, file, lines, line);
    if (slip) return slip;
  }
  return undefined;
}
