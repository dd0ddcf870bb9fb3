// The lines of a student's file that a finding is about, as plain data.
import { printable } from "@class2048/common/words";
import type { Spot } from "@class2048/sandbox/core";
import { OWN_BOARDS_FILE, type Work } from "../intake/work.ts";
import type { Excerpt, Finding } from "../record.ts";

/** Longer than any line that a person types. A minified file is cut. */
const WIDTH = 400;
const SHOWN_BEFORE_SPOT = 20;

function indentOf(text: string): number {
  return text.length - text.trimStart().length;
}

/** `line` and the `around` lines on each side, less their shared indent, and cut to `width` around the spot. */
export function excerptOf(
  source: string,
  line: number,
  spot?: Spot,
  around: number = 1,
  width: number = WIDTH,
): Excerpt | undefined {
  const all = source.split("\n");
  const own = all[line - 1]?.trimEnd();
  if (own === undefined) return undefined;
  const first = Math.max(1, line - around);
  const lines = all
    .slice(first - 1, line + around)
    .map((text, at) => ({ line: first + at, text: printable(text.trimEnd()) }));
  const indents = lines.filter(({ text }) => text !== "").map(({ text }) => indentOf(text));

  // Tabs and control characters grow when they are spelt out, which moves the spot.
  const widthUpTo = (column: number): number => printable(own.slice(0, Math.max(0, column - 1))).length;
  const start = spot ? widthUpTo(spot.column) : indentOf(printable(own));
  const end = spot ? Math.max(start + 1, widthUpTo(spot.column + spot.length)) : start + 1;
  const indent = Math.min(start, ...indents);
  const isInView = end - indent < width;
  const left = isInView ? indent : Math.max(indent, start - Math.min(SHOWN_BEFORE_SPOT, width >> 2));
  const cut = (text: string): string => {
    const rest = text.slice(0, left).trim() === "" ? text.slice(left) : `…${text.slice(left + 1)}`;
    return rest.length > width ? `${rest.slice(0, width - 1)}…` : rest;
  };
  return {
    lines: lines.map((each) => ({ ...each, text: cut(each.text) })),
    mark: spot && { column: start - left + 1, length: Math.min(end, left + width) - start },
  };
}

/** Gives each finding the excerpt for its location, if it has one. */
export function withExcerpts(findings: Finding[], { sources, boards }: Work): Finding[] {
  const files = new Map(Object.entries({ ...sources.files, [OWN_BOARDS_FILE]: boards }));
  return findings.map((finding) => {
    const { location, spot } = finding;
    const source = location && files.get(location.file);
    const excerpt = location && source ? excerptOf(source, location.line, spot) : undefined;
    return excerpt ? { ...finding, excerpt } : finding;
  });
}
