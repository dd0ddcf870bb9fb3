// Which bracket or brace lacks its partner. A parser notices only much later, but the indentation shows it.
import { placeAt, type Slip } from "./patterns.ts";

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

function slipAt(
  file: string,
  { line, index }: Bracket,
  mistake: string,
  problem: string,
  hint: string,
): Slip {
  return { mistake, hint, message: `The file will not load: ${problem}`, ...placeAt(file, line, index, 1) };
}

function unclosedBrace(file: string, lines: string[], brackets: Bracket[]): Slip | undefined {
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
  const opener = first?.opener ?? open.at(-1);
  if (!opener) return undefined;
  const where = first?.back > lines.length ? "at the end of the file" : `before line ${first?.back}`;
  const hint = first
    ? `Going by the indentation, the { on line ${opener.line} is the one, and its block ends ${where}. Each { needs a } of its own.`
    : "It is this { or one inside it. Indent each block further than the line that opens it, and the one without a } will show.";
  return slipAt(file, opener, "a missing }", "a { is never closed", hint);
}

function extraBrace(file: string, lines: string[], brackets: Bracket[]): Slip | undefined {
  const { pairs, stray } = pairUp(brackets);
  const [opener, early] =
    pairs.find(
      ([opener, closer]) =>
        closer.sign === "}" &&
        closer.indent > opener.indent &&
        /^[\s}]*$/.test(lines[closer.line - 1].slice(0, closer.index)),
    ) ?? [];
  const closer = early ?? stray;
  if (!closer) return undefined;
  const above = lines.findLastIndex(
    (text, at) => at < closer.line - 1 && text.trim() && indentOf(text) <= closer.indent,
  );
  const header = lines[above] ?? "";
  if (indentOf(header) === closer.indent && HEADER.test(header) && !/[{;]\s*$/.test(header)) {
    const hint = `Going by the indentation, the } on line ${closer.line} ends a block that starts here, but this line has no { to open it.`;
    const end = { ...closer, line: above + 1, index: header.trimEnd().length - 1 };
    return slipAt(file, end, "a missing {", "a block is closed but never opened", hint);
  }
  const hint = opener
    ? `Going by the indentation, this is the one: it closes the { on line ${opener.line} too early. Each } needs a { of its own.`
    : "Nothing is left for this } to close. Either it is one too many, or a { is missing above it.";
  return slipAt(file, closer, "an extra }", "there are more } than {", hint);
}

export function unpairedBracket(file: string, lines: string[]): Slip | undefined {
  const brackets = bracketsOf(lines);
  const surpluses = [0, 1, 2].map((kind) => surplusOf(brackets, kind));
  if (surpluses[0] === 0 && surpluses[1] === 0 && surpluses[2] !== 0)
    return (surpluses[2] > 0 ? unclosedBrace : extraBrace)(file, lines, brackets);
  const { open, stray } = pairUp(brackets);
  const opener = open.at(-1);
  const advice = "Count the brackets on that line: each needs a partner of its own kind.";
  const kind = CLOSERS.indexOf(stray?.sign ?? " ");
  if (stray && (!opener || surpluses[kind] < 0))
    return slipAt(
      file,
      stray,
      "an unpaired bracket",
      `a ${stray.sign} has no ${OPENERS[kind]} to close`,
      advice,
    );
  return opener && slipAt(file, opener, "an unpaired bracket", `a ${opener.sign} is never closed`, advice);
}

/** Whether a line is directly in a class, outside its methods. */
export function isInClassBody(lines: string[], line: number): boolean {
  const opener = pairUp(bracketsOf(lines.slice(0, line - 1))).open.at(-1);
  return opener !== undefined && /\bclass\s/.test(lines[opener.line - 1]);
}
