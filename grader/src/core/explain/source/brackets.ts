// Which bracket or brace lacks its partner. A parser notices only much later, but the indentation shows it.
import { type Diagnosis, type Placed, withFacts } from "../diagnosis.ts";
import { placeAt, type SourceLine } from "./patterns.ts";

interface Bracket extends Placed {
  sign: string;
  line: number;
  index: number;
  /** That of the line on which its statement starts. */
  indent: number;
}

export interface Pairing extends SourceLine {
  pairs: [opener: Bracket, closer: Bracket][];
  open: Bracket[];
  /** Pairing stopped at this one, which closes nothing of its kind. */
  stray?: Bracket;
  /** For each kind, how many more open than close. */
  surplus: number[];
}

const OPENERS = "([{";
const CLOSERS = ")]}";
const HEADER = /^\s*(\}\s*)?(if|else|for|while|(export\s+)?function|\w+\(.*\)\s*:)\b/;

function indentOf(line: string): number {
  return line.replaceAll("\t", "    ").search(/\S/);
}

export function pairUp({ file, lines, line }: SourceLine): Pairing {
  const brackets = lines.flatMap((text, above) => {
    const [line, indent] = [above + 1, indentOf(text)];
    const found = [...text.matchAll(/[()[\]{}]/g)];
    return found.map(({ 0: sign, index }) => ({ sign, line, index, indent, at: placeAt(file, line, index) }));
  });
  const total = (sign: string): number => brackets.filter((each) => each.sign === sign).length;
  const surplus = [...OPENERS].map((sign, kind) => total(sign) - total(CLOSERS[kind]));
  const { pairs, open }: Pick<Pairing, "pairs" | "open"> = { pairs: [], open: [] };
  for (const bracket of brackets) {
    const kind = CLOSERS.indexOf(bracket.sign);
    const [lastOpener, lastCloser] = pairs.at(-1) ?? [];
    const endsLongHeader = lastCloser?.sign === ")" && lastCloser.line === bracket.line;
    if (kind < 0)
      open.push(endsLongHeader && lastOpener ? { ...bracket, indent: lastOpener.indent } : bracket);
    else if (open.at(-1)?.sign === OPENERS[kind]) pairs.push([open.pop() as Bracket, bracket]);
    else return { file, lines, line, pairs, open, surplus, stray: bracket };
  }
  return { file, lines, line, pairs, open, surplus };
}

/** How many more { there are than }, if all other brackets add up. */
function braceSurplus([round, square, braces]: number[]): number {
  return round === 0 && square === 0 ? braces : 0;
}

/** `back` is the line before which the block should end, if the indentation shows that. */
function unclosedBrace({ lines, pairs, open, surplus }: Pairing): (Bracket & { back?: number }) | undefined {
  if (braceSurplus(surplus) <= 0) return undefined;
  const suspects = [...pairs, ...open.map((opener) => [opener])].flatMap(([opener, closer]) => {
    if (opener.sign !== "{" || closer?.line === opener.line) return [];
    const next = (most: number): number =>
      lines.findIndex((text, at) => at >= opener.line && text.trim() && indentOf(text) <= most) + 1 ||
      lines.length + 1;
    const [first, back] = [next(Infinity), next(opener.indent)];
    const text = lines[back - 1] ?? "";
    const isClosed = back > closer?.line || (text.trim().startsWith("}") && indentOf(text) === opener.indent);
    const isOneLiner = /\w/.test(lines[opener.line - 1].slice(opener.index));
    const isFlat = first === back && !isOneLiner && indentOf(text) === opener.indent;
    return isClosed || isFlat ? [] : [{ ...opener, back }];
  });
  return suspects.sort((a, b) => a.back - b.back || b.line - a.line)[0] ?? open.at(-1);
}

/** `opener` is the { that it closes too early, if the indentation shows that. */
function extraBrace({ lines, pairs, stray, surplus }: Pairing): (Bracket & { opener?: Bracket }) | undefined {
  if (braceSurplus(surplus) >= 0) return undefined;
  const early = pairs.find(
    ([opener, { sign, indent, line, index }]) =>
      sign === "}" && indent > opener.indent && /^[\s}]*$/.test(lines[line - 1].slice(0, index)),
  );
  return early ? { ...early[1], opener: early[0] } : stray;
}

/** The } whose block has no {, placed where that belongs. */
function unopenedBlock(pairing: Pairing): Bracket | false {
  const [{ file, lines }, closer] = [pairing, extraBrace(pairing)];
  if (!closer) return false;
  const above = lines.findLastIndex(
    (text, at) => at < closer.line - 1 && text.trim() && indentOf(text) <= closer.indent,
  );
  const header = lines[above] ?? "";
  const isUnopened = indentOf(header) === closer.indent && HEADER.test(header) && !/[{;]\s*$/.test(header);
  return isUnopened && { ...closer, at: placeAt(file, above + 1, header.trimEnd().length - 1) };
}

export const BRACKETS: Diagnosis<Pairing>[] = [
  withFacts({
    mistake: "a missing }",
    holds: unclosedBrace,
    message: "The file will not load: a { is never closed",
    hint: ({ line, back }, { lines }) =>
      back
        ? `Going by the indentation, the { on line ${line} is the one, and its block ends ${back > lines.length ? "at the end of the file" : `before line ${back}`}. Each { needs a } of its own.`
        : "It is this { or one inside it. Indent each block further than the line that opens it, and the one without a } will show.",
  }),
  withFacts({
    mistake: "a missing {",
    holds: unopenedBlock,
    message: "The file will not load: a block is closed but never opened",
    hint: ({ line }) =>
      `Going by the indentation, the } on line ${line} ends a block that starts here, but this line has no { to open it.`,
  }),
  withFacts({
    mistake: "an extra }",
    holds: extraBrace,
    message: "The file will not load: there are more } than {",
    hint: ({ opener }) =>
      opener
        ? `Going by the indentation, this is the one: it closes the { on line ${opener.line} too early. Each } needs a { of its own.`
        : "Nothing is left for this } to close. Either it is one too many, or a { is missing above it.",
  }),
  withFacts({
    mistake: "an unpaired bracket",
    holds: ({ open, stray, surplus }: Pairing) =>
      stray && (open.length === 0 || surplus[CLOSERS.indexOf(stray.sign)] < 0) ? stray : open.at(-1),
    message: ({ sign }) =>
      `The file will not load: a ${sign} ${CLOSERS.includes(sign) ? `has no ${OPENERS[CLOSERS.indexOf(sign)]} to close` : "is never closed"}`,
    hint: "Count the brackets on that line: each needs a partner of its own kind.",
  }),
];

/** Whether a line is directly in a class, outside its methods. */
export function isInClassBody({ file, lines, line }: SourceLine): boolean {
  const opener = pairUp({ file, lines: lines.slice(0, line - 1), line }).open.at(-1);
  return opener !== undefined && /\bclass\s/.test(lines[opener.line - 1]);
}
