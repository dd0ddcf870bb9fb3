import { oneLine, printable, wantsColour, wrap } from "@class2048/common";
import kleur from "kleur";
import { prefixOf, whereToLook } from "../core/present/findings.ts";
import { panelsOf } from "../core/present/panels.ts";
import type { Boards, Finding, FunctionResult, RubricResult } from "../core/record.ts";
import { drawPanels, type Highlight } from "./draw-boards.ts";
import { excerptLines } from "./excerpt-text.ts";
import { leadFindings, points, praise } from "./summary.ts";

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
    ...(excerpt ? excerptLines(excerpt, location?.line, highlight, style.width - 2) : []),
  ];
}

/** The brief form has no blank lines, and leaves it to `try` to offer --steps. */
export function findingLines(finding: Finding, style: TextStyle, isBrief: boolean = false): string[] {
  const boards = boardLines(finding, style);
  return [
    ...wrap(prefixOf(finding) + oneLine(finding.message), style.width - 2),
    ...(boards.length > 0 && !isBrief ? ["", ...boards, ""] : boards),
    ...labelled("Hint:", finding.hint, style, kleur.cyan().bold),
    ...codeLines(finding, style),
    ...printLines(finding.prints),
    ...(finding.command ? [`${paint(style, kleur.cyan().bold, "Try: ")} ${oneLine(finding.command)}`] : []),
    ...(finding.command && !isBrief ? [`      ${STEPS_OFFER}`] : []),
    ...(finding.help ? [`${paint(style, kleur.cyan().bold, "Help:")} ${finding.help}`] : []),
  ];
}

/** Nothing unless the function has run and lost points. */
export function rubricLines({ status, checks }: FunctionResult, style: TextStyle): string[] {
  const width = Math.max(...checks.map((check) => points(check).length));
  const lineOf = (check: RubricResult): string =>
    paint(
      style,
      check.passed ? kleur.green : kleur.red,
      `${check.passed ? "✓" : "✗"} ${points(check).padEnd(width)}  ${check.name}`,
    );
  return status === "fail" ? checks.map(lineOf) : [];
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
