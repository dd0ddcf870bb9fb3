import { oneLine, printable, wantsColour, wrap } from "@class2048/common";
import kleur from "kleur";
import { prefixOf, whereToLook } from "../core/present/findings.ts";
import { panelsOf } from "../core/present/panels.ts";
import type { Boards, Finding, FunctionResult } from "../core/record.ts";
import { drawPanels, type Highlight } from "./draw-boards.ts";
import { excerptLines } from "./excerpt-text.ts";
import { leadFindings, praise } from "./summary.ts";

export interface TextStyle {
  width: number;
  colour: boolean;
  /** The rows of the window, if the text goes to one. */
  height?: number;
}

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

export function boardLines(boards: Boards, style: TextStyle): string[] {
  const highlight: Highlight = (text, { title }) =>
    paint(style, title === "expected" ? kleur.green().bold : kleur.red().bold, text);
  return drawPanels(panelsOf(boards), style.width - 2, highlight);
}

/** The bar in front keeps a student's print from passing for a line of the report. */
export function printLines(prints: string[] = []): string[] {
  return prints.length > 0 ? ["Your code printed:", ...prints.map((line) => `  > ${printable(line)}`)] : [];
}

function labelled(label: string, text: string, style: TextStyle, colour: (text: string) => string): string[] {
  const [first, ...rest] = wrap(oneLine(text), style.width - label.length - 3);
  return [
    `${paint(style, colour, label)} ${first}`,
    ...rest.map((line) => `${" ".repeat(label.length)} ${line}`),
  ];
}

function codeLines(finding: Finding, style: TextStyle): string[] {
  const { location, excerpt } = finding;
  const where = whereToLook(finding);
  const highlight = (text: string): string => paint(style, kleur.yellow().bold, text);
  return [
    ...(where ? labelled(location ? "Look:" : "Clue:", where, style, kleur.cyan().bold) : []),
    ...(excerpt ? excerptLines(excerpt, location?.line, highlight) : []),
  ];
}

export function findingLines(finding: Finding, style: TextStyle): string[] {
  const boards = boardLines(finding, style);
  return [
    ...wrap(prefixOf(finding) + oneLine(finding.message), style.width - 2),
    ...(boards.length > 0 ? ["", ...boards, ""] : []),
    ...labelled("Hint:", finding.hint, style, kleur.cyan().bold),
    ...codeLines(finding, style),
    ...printLines(finding.prints),
    ...(finding.command
      ? [`${paint(style, kleur.cyan().bold, "Try: ")} ${oneLine(finding.command)}`, `      ${STEPS_OFFER}`]
      : []),
  ];
}

/** What the terminal says about one function, as plain text for other formats to carry. */
export function feedbackOn(result: FunctionResult): string {
  return [praise(result), ...leadFindings(result).map((finding) => findingLines(finding, PLAIN))]
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n");
}
