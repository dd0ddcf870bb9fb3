// A finding as text: its boards, its hint and its lines of code.
import { oneLine, printable, wantsColour, wrap } from "@class2048/common";
import kleur from "kleur";
import { prefixOf, whereToLook } from "../core/present/findings.ts";
import { type Panel, panelsOf } from "../core/present/panels.ts";
import type { Boards, Excerpt, Finding, FunctionResult, RubricResult } from "../core/record.ts";
import type { Tried } from "../core/try-case.ts";
import { leadFindings, points, praise } from "./summary.ts";

export interface TextStyle {
  width: number;
  colour: boolean;
  /** The rows of the window, if the text goes to one. */
  height?: number;
}

const GAP = "    ";

export const PLAIN: TextStyle = { width: 100, colour: false };

export const STEPS_OFFER = "Add --steps to that command to watch your code run, line by line.";

export function terminalStyle(): TextStyle {
  return {
    width: Math.min(PLAIN.width, Math.max(40, process.stdout.columns || PLAIN.width)),
    colour: wantsColour(),
    height: process.stdout.rows || undefined,
  };
}

export function paint(style: TextStyle, colour: (text: string) => string, text: string): string {
  return style.colour ? colour(text) : text;
}

function drawPanel({ title, value, isMarked }: Panel, style: TextStyle): { lines: string[]; width: number } {
  const colour = title === "expected" ? kleur.green().bold : kleur.red().bold;
  const textOf = (cell: unknown): string => printable(String(cell)).replaceAll("\n", "\\n");
  const rows = Array.isArray(value)
    ? value.map((cells, row) =>
        cells.map((cell, col) => ({ text: textOf(cell === 0 ? "." : cell), marked: isMarked(row, col) })),
      )
    : [[{ text: textOf(value), marked: false }]];
  const cellWidth = Math.max(1, ...rows.flat().map((cell) => cell.text.length)) + 2;
  const width = Math.max(title.length + 1, ...rows.map((row) => row.length * cellWidth));
  const drawCell = ({ text, marked }: (typeof rows)[number][number]): string =>
    " ".repeat(cellWidth - 2 - text.length) + (marked ? paint(style, colour, `[${text}]`) : ` ${text} `);
  const lines = rows.map((row) => row.map(drawCell).join("") + " ".repeat(width - row.length * cellWidth));
  return { lines: [` ${title}`.padEnd(width), ...lines], width };
}

/** Cells that differ are in [brackets]. A panel that does not fit goes below the others. */
function boardLines(boards: Boards, style: TextStyle): string[] {
  const drawn = panelsOf(boards).map((each) => drawPanel(each, style));
  const output: string[] = [];
  while (drawn.length > 0) {
    const band = drawn.splice(0, 1);
    const used = (): number => band.reduce((sum, { width }) => sum + width + GAP.length, 0);
    while (drawn.length > 0 && used() + drawn[0].width <= style.width - 2) band.push(...drawn.splice(0, 1));
    const height = Math.max(...band.map(({ lines }) => lines.length));
    for (let at = 0; at < height; at++) {
      const parts = band.map(({ lines, width }) => lines[at] ?? " ".repeat(width));
      output.push(parts.join(GAP).trimEnd());
    }
  }
  return output;
}

/**
 * The line in question has > in front and ^ under its spot, so that neither depends on colour.
 * A line that is too wide goes on below, so that the ^ stay in place.
 */
export function excerptLines(
  { lines, mark }: Excerpt,
  current: number | undefined,
  style: TextStyle,
): string[] {
  const highlight = (text: string): string => paint(style, kleur.yellow().bold, text);
  const digits = String(lines.at(-1)?.line).length;
  const blank = " ".repeat(digits);
  const piecesOf = (text: string): string[] =>
    text.match(new RegExp(`.{1,${Math.max(1, style.width - digits - "  | ".length - 1)}}`, "gu")) ?? [""];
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

/** The bar in front keeps a student's print from passing for a line of the report. */
export function printLines(prints: string[] = []): string[] {
  return prints.length > 0 ? ["Your code printed:", ...prints.map((line) => `  > ${printable(line)}`)] : [];
}

function labelled(label: string, text: string, style: TextStyle): string[] {
  const [first, ...rest] = wrap(oneLine(text), style.width - label.length - 3);
  const indent = " ".repeat(label.length);
  return [`${paint(style, kleur.cyan().bold, label)} ${first}`, ...rest.map((line) => `${indent} ${line}`)];
}

function codeLines(finding: Finding, style: TextStyle): string[] {
  const { location, excerpt } = finding;
  const where = whereToLook(finding);
  return [
    ...(where ? labelled(location ? "Look:" : "Clue:", where, style) : []),
    ...(excerpt ? excerptLines(excerpt, location?.line, { ...style, width: style.width - 2 }) : []),
  ];
}

/** The brief form has no blank lines, and leaves it to `try` to offer --steps. */
export function findingLines(finding: Finding, style: TextStyle, isBrief: boolean = false): string[] {
  const boards = boardLines(finding, style);
  return [
    ...wrap(prefixOf(finding) + oneLine(finding.message), style.width - 2),
    ...(boards.length > 0 && !isBrief ? ["", ...boards, ""] : boards),
    ...labelled("Hint:", finding.hint, style),
    ...codeLines(finding, style),
    ...printLines(finding.prints),
    ...(finding.command ? [`${paint(style, kleur.cyan().bold, "Try: ")} ${oneLine(finding.command)}`] : []),
    ...(finding.command && !isBrief ? [`      ${STEPS_OFFER}`] : []),
    ...(finding.help ? [`${paint(style, kleur.cyan().bold, "Help:")} ${finding.help}`] : []),
  ];
}

/** Nothing unless the function has run and lost points. */
export function rubricLines({ status, checks, findings }: FunctionResult, style: TextStyle): string[] {
  if (status !== "fail") return [];
  const width = Math.max(...checks.map((check) => points(check).length));
  const waiting = findings.filter(({ kind }) => kind === "not-counted");
  const lineOf = (check: RubricResult): string => {
    const isWaiting = waiting.some((finding) => finding.check === check.name);
    const [colour, sign] = check.passed
      ? [kleur.green, "✓"]
      : isWaiting
        ? [kleur.yellow, "○"]
        : [kleur.red, "✗"];
    return paint(style, colour, `${sign} ${points(check).padEnd(width)}  ${check.name}`);
  };
  const key = waiting.length > 0 ? ["Lines with ○ count once the function does more of its job."] : [];
  return [...checks.map(lineOf), ...key];
}

/** A finding under the line of the rubric that it cost. */
export function linesUnderCheck(finding: Finding, { status }: FunctionResult, style: TextStyle): string[] {
  return [
    ...(finding.check && status === "fail" ? [paint(style, kleur.bold, `✗ ${finding.check}`)] : []),
    ...findingLines(finding, style),
  ];
}

/** One function as plain text, for formats that have nothing to unfold: the rubric, and a finding for each line lost. */
export function feedbackOn(result: FunctionResult): string {
  const lost = result.findings.filter(({ check, severity }) => check && severity === "error");
  const findings = [...new Set([...leadFindings(result), ...lost])];
  return [
    praise(result),
    rubricLines(result, PLAIN),
    ...findings.map((finding) => linesUnderCheck(finding, result, PLAIN)),
  ]
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n");
}

/** What `try` prints. */
export function triedLines(tried: Tried, style: TextStyle): string[] {
  const show = (finding: Finding): string[] => [...findingLines(finding, style), ""];
  const note = tried.note ? [tried.note] : [];
  if (!tried.isRight) {
    const verdict = paint(style, kleur.red().bold, "✗ Not right yet.");
    return [...printLines(tried.prints), ...show(tried.finding), ...note, verdict];
  }
  return [
    ...boardLines(tried.boards, style),
    "",
    ...printLines(tried.prints),
    ...tried.facts,
    ...note,
    ...tried.remarks.flatMap(show),
    paint(style, kleur.green().bold, "✓ Right on this board."),
  ];
}
