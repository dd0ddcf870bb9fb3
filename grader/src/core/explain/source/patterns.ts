// Diagnoses that are a pattern on one line of the student's text.
import type { Place } from "@class2048/sandbox/core";
import { type Diagnosis, type Evidence, type Stage, stage, withFacts } from "../diagnosis.ts";

export interface SourceLine {
  file: string;
  /** As `codeLines` gives them. */
  lines: string[];
  line: number;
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

export function placeAt(file: string, line: number, index: number, length: number = 1): Place {
  return { location: { file, line }, spot: { column: index + 1, length } };
}

type Message = (mistake: string, text: string, file: string) => string;

export function fromPatterns(patterns: Pattern[], message?: Message): Diagnosis<Evidence & SourceLine>[] {
  return patterns.map(([mistake, pattern, hint]) =>
    withFacts({
      mistake,
      holds: ({ file, lines, line }: Evidence & SourceLine) => {
        const match = pattern.exec((lines[line - 1] ?? "").slice(0, LONGEST_LINE));
        return match && { match, at: placeAt(file, line, match.index, match[0].length) };
      },
      hint: ({ match }) => hint.replace(/\$([&\d])/g, (_, group) => match[Number(group) || 0]),
      message: ({ match: { index, 0: found } }, { program, file, line }) => {
        const text = program.sources.files[file].split("\n")[line - 1].slice(index, index + found.length);
        return message?.(mistake, text, file) ?? "";
      },
    }),
  );
}

/** Lines to search, in order. Without `numbers`, all of them. */
export type Search = Omit<SourceLine, "line"> & { numbers?: number[] };

/** Looks at the first of some lines which any of the patterns matches. Those come from `fromPatterns`. */
export function patternStage(
  search: (evidence: Evidence) => Search | undefined,
  patterns: Diagnosis<Evidence & SourceLine>[],
): Stage {
  const firstMatch = (evidence: Evidence): SourceLine | undefined => {
    const found = search(evidence);
    if (!found) return undefined;
    const { file, lines, numbers = lines.map((_, at) => at + 1) } = found;
    return numbers
      .map((line) => ({ file, lines, line }))
      .find((each) => patterns.some(({ holds }) => holds({ ...evidence, ...each })));
  };
  return stage(firstMatch, patterns);
}
