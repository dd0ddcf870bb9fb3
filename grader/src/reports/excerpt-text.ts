import { printable } from "@class2048/common/words";
import type { Excerpt } from "../core/record.ts";

/**
 * The line in question has > in front and ^ under its spot, so that neither depends on colour.
 * A line wider than `width` goes on below, so that the ^ stay in place.
 */
export function excerptLines(
  { lines, mark }: Excerpt,
  current: number | undefined,
  highlight: (text: string) => string,
  width: number,
): string[] {
  const digits = String(lines.at(-1)?.line).length;
  const blank = " ".repeat(digits);
  const piecesOf = (text: string): string[] =>
    text.match(new RegExp(`.{1,${Math.max(1, width - digits - "  | ".length - 1)}}`, "gu")) ?? [""];
  const carets = mark && piecesOf(" ".repeat(mark.column - 1) + "^".repeat(mark.length));
  return lines.flatMap(({ line, text }) =>
    piecesOf(printable(text)).flatMap((piece, at) => {
      const numbered = `${at === 0 ? String(line).padStart(digits) : blank} | ${piece}`.trimEnd();
      if (line !== current) return [`  ${numbered}`];
      if (!carets) return [highlight(`> ${numbered}`)];
      const under = carets[at]?.includes("^") ? [`  ${blank} | ${carets[at].replace(/\^+/, highlight)}`] : [];
      return [`${highlight(">")} ${numbered}`, ...under];
    }),
  );
}
