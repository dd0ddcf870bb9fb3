// Which bracket or brace lacks its partner. A parser notices only much later, but the indentation shows it.
import type { Place } from "@class2048/sandbox/core";
import { type Diagnosis, type Evidence, withFacts } from "../diagnosis.ts";
import { placeAt, type SourceLine } from "./patterns.ts";

interface Bracket {
  sign: string;
  line: number;
  index: number;
  /** That of the line on which its statement starts. */
  indent: number;
}

const OPENERS = "([{";
const CLOSERS = ")]}";
const HEADER = /^\s*(\}\s*)?(if|else|for|while|(export\s+)?function|\w+\(.*\)\s*:)\b/;

function indentOf(line: string): number {
  return line.replaceAll("\t", "    ").search(/\S/);
}

function bracketsOf(lines: string[]): Bracket[] {
  return lines.flatMap((text, at) => {
    const indent = indentOf(text);
    return [...text.matchAll(/[()[\]{}]/g)].map(({ 0: sign, index }) => ({
      sign,
      index,
      indent,
      line: at + 1,
    }));
  });
}

function surplusOf(brackets: Bracket[], kind: number): number {
  const total = (sign: string): number => brackets.filter((each) => each.sign === sign).length;
  return total(OPENERS[kind]) - total(CLOSERS[kind]);
}

/** Pairs them in order. It stops at one that cannot be paired, which is then `stray`. */
function pairUp(brackets: Bracket[]): { pairs: [Bracket, Bracket][]; open: Bracket[]; stray?: Bracket } {
  const pairs: [Bracket, Bracket][] = [];
  const open: Bracket[] = [];
  for (const bracket of brackets) {
    const kind = CLOSERS.indexOf(bracket.sign);
    const [lastOpener, lastCloser] = pairs.at(-1) ?? [];
    const endsLongHeader = lastCloser?.sign === ")" && lastCloser.line === bracket.line;
    if (kind < 0)
      open.push(endsLongHeader && lastOpener ? { ...bracket, indent: lastOpener.indent } : bracket);
    else if (open.at(-1)?.sign === OPENERS[kind]) pairs.push([open.pop() as Bracket, bracket]);
    else return { pairs, open, stray: bracket };
  }
  return { pairs, open };
}

/** How many more { there are than }, if all other brackets add up. */
function braceSurplus(brackets: Bracket[]): number {
  return surplusOf(brackets, 0) === 0 && surplusOf(brackets, 1) === 0 ? surplusOf(brackets, 2) : 0;
}

/** `back` is the line before which the block should end, if the indentation shows that. */
function unclosedBrace(lines: string[], brackets: Bracket[]): { at: Bracket; back?: number } | undefined {
  if (braceSurplus(brackets) <= 0) return undefined;
  const { pairs, open } = pairUp(brackets);
  const blocks = [
    ...pairs.map(([opener, closer]) => ({ opener, end: closer.line })),
    ...open.map((opener) => ({ opener, end: Infinity })),
  ];
  const suspects = blocks.flatMap(({ opener, end }) => {
    if (opener.sign !== "{" || end === opener.line) return [];
    const next = (fits: (indent: number) => boolean): number => {
      let at = opener.line;
      while (at < lines.length && !(lines[at].trim() && fits(indentOf(lines[at])))) at++;
      return at + 1;
    };
    const [first, back] = [next(() => true), next((indent) => indent <= opener.indent)];
    const text = lines[back - 1] ?? "";
    const isClosed = back > end || (text.trim().startsWith("}") && indentOf(text) === opener.indent);
    const isOneLiner = /\w/.test(lines[opener.line - 1].slice(opener.index));
    const isFlat = first === back && !isOneLiner && indentOf(text) === opener.indent;
    return isClosed || isFlat ? [] : [{ opener, back }];
  });
  const [first] = suspects.toSorted((a, b) => a.back - b.back || b.opener.line - a.opener.line);
  const at = first?.opener ?? open.at(-1);
  return at && { at, back: first?.back };
}

/** `opener` is the { that it closes too early, if the indentation shows that. */
function extraBrace(lines: string[], brackets: Bracket[]): { at: Bracket; opener?: Bracket } | undefined {
  if (braceSurplus(brackets) >= 0) return undefined;
  const { pairs, stray } = pairUp(brackets);
  const [opener, early] =
    pairs.find(
      ([opener, closer]) =>
        closer.sign === "}" &&
        closer.indent > opener.indent &&
        /^[\s}]*$/.test(lines[closer.line - 1].slice(0, closer.index)),
    ) ?? [];
  const at = early ?? stray;
  return at && { at, opener };
}

function unopenedBlock(lines: string[], brackets: Bracket[]): { at: Bracket; closer: Bracket } | undefined {
  const closer = extraBrace(lines, brackets)?.at;
  if (!closer) return undefined;
  const above = lines.findLastIndex(
    (text, at) => at < closer.line - 1 && text.trim() && indentOf(text) <= closer.indent,
  );
  const header = lines[above] ?? "";
  const isUnopened = indentOf(header) === closer.indent && HEADER.test(header) && !/[{;]\s*$/.test(header);
  return isUnopened
    ? { at: { ...closer, line: above + 1, index: header.trimEnd().length - 1 }, closer }
    : undefined;
}

function unpaired(brackets: Bracket[]): { at: Bracket } | undefined {
  const { open, stray } = pairUp(brackets);
  const isStray = stray && (open.length === 0 || surplusOf(brackets, CLOSERS.indexOf(stray.sign)) < 0);
  const at = isStray ? stray : open.at(-1);
  return at && { at };
}

type Known = Evidence & SourceLine;

function place({ at }: { at: Bracket }, { file }: Known): Place {
  return placeAt(file, at.line, at.index, 1);
}

export const BRACKETS: Diagnosis<Known>[] = [
  withFacts({
    mistake: "a missing }",
    holds: ({ lines }: Known) => unclosedBrace(lines, bracketsOf(lines)),
    place,
    message: "The file will not load: a { is never closed",
    hint: ({ at, back }, { lines }) =>
      back
        ? `Going by the indentation, the { on line ${at.line} is the one, and its block ends ${back > lines.length ? "at the end of the file" : `before line ${back}`}. Each { needs a } of its own.`
        : "It is this { or one inside it. Indent each block further than the line that opens it, and the one without a } will show.",
  }),
  withFacts({
    mistake: "a missing {",
    holds: ({ lines }: Known) => unopenedBlock(lines, bracketsOf(lines)),
    place,
    message: "The file will not load: a block is closed but never opened",
    hint: ({ closer }) =>
      `Going by the indentation, the } on line ${closer.line} ends a block that starts here, but this line has no { to open it.`,
  }),
  withFacts({
    mistake: "an extra }",
    holds: ({ lines }: Known) => extraBrace(lines, bracketsOf(lines)),
    place,
    message: "The file will not load: there are more } than {",
    hint: ({ opener }) =>
      opener
        ? `Going by the indentation, this is the one: it closes the { on line ${opener.line} too early. Each } needs a { of its own.`
        : "Nothing is left for this } to close. Either it is one too many, or a { is missing above it.",
  }),
  withFacts({
    mistake: "an unpaired bracket",
    holds: ({ lines }: Known) => unpaired(bracketsOf(lines)),
    place,
    message: ({ at: { sign } }) =>
      `The file will not load: a ${sign} ${CLOSERS.includes(sign) ? `has no ${OPENERS[CLOSERS.indexOf(sign)]} to close` : "is never closed"}`,
    hint: "Count the brackets on that line: each needs a partner of its own kind.",
  }),
];

/** Whether a line is directly in a class, outside its methods. */
export function isInClassBody(lines: string[], line: number): boolean {
  const opener = pairUp(bracketsOf(lines.slice(0, line - 1))).open.at(-1);
  return opener !== undefined && /\bclass\s/.test(lines[opener.line - 1]);
}
