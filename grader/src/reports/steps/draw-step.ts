// One screen of `try --steps`.
import { oneLine, wrap } from "@class2048/common";
import type { Sources } from "@class2048/sandbox";
import kleur from "kleur";
import { describeCut, describeStep, isWritten } from "../../core/present/describe-step.ts";
import { excerptOf } from "../../core/present/excerpt.ts";
import type { Step, Walk } from "../../core/walk-through.ts";
import { excerptLines, paint, type TextStyle, triedLines } from "../finding-text.ts";

/** A walk, with what it takes to draw it. */
export interface WalkView {
  walk: Walk;
  sources: Sources;
  /** Of the board as it was given. */
  width: number;
  /** Shown after the last step, in place of a verdict. */
  ending?: string[];
}

const LINE_NUMBER_COLUMNS = 9;
const ROWS_FOR_WORDS = 3;
const LONGEST_CELL = 9;
const LEGEND = "(read) [written]";

function cut(text: string, width: number): string {
  return text.length > width ? `${text.slice(0, Math.max(0, width - 1))}…` : text;
}

/** Always `rows` lines, so that what is below stays still. */
function codeLines({ location, spot }: Step, sources: Sources, style: TextStyle, rows: number): string[] {
  const width = Math.max(10, style.width - LINE_NUMBER_COLUMNS);
  const excerpt = excerptOf(sources.files[location.file] ?? "", location.line, spot, rows, width);
  if (!excerpt) return Array(rows).fill("");
  const lines = excerptLines(excerpt, location.line, style);
  const current = location.line - excerpt.lines[0].line;
  const first = Math.max(0, Math.min(current - ((rows - 1) >> 1), lines.length - rows));
  return Array.from({ length: rows }, (_, at) => lines[first + at] ?? "");
}

/** Every line has the same width. */
function boardLines({ grid, reads, sets, writes }: Step, width: number): string[] {
  // A runaway loop can make the grid any size.
  const rows = grid
    .slice(0, width + 1)
    .map((row) =>
      row.slice(0, width + 1).map((cell) => (cell === 0 ? "." : cut(oneLine(String(cell)), LONGEST_CELL))),
    );
  const cellWidth = Math.max(1, ...rows.flat().map((text) => text.length)) + 2;
  const marked = (text: string, row: number, col: number): string => {
    if (isWritten({ sets, writes }, row, col)) return `[${text}]`;
    return reads.some((read) => String(read) === `${row},${col}`) ? `(${text})` : `${text} `;
  };
  const lines = [
    `   ${Array.from({ length: width }, (_, col) => `${col} `.padStart(cellWidth)).join("")}`,
    ...rows.map(
      (cells, row) =>
        `${row} |${cells.map((text, col) => marked(text, row, col).padStart(cellWidth)).join("")}`,
    ),
    LEGEND,
  ];
  const widest = Math.max(...lines.map((line) => line.length));
  return lines.map((line) => line.padEnd(widest));
}

/** One to a line, or several where there are too many for that. */
function variableLines({ variables }: Step, columns: number, rows: number): string[] {
  const perLine = Math.ceil(variables.length / rows);
  const each = Math.floor(columns / perLine);
  const texts = variables.map(([name, shown]) => cut(oneLine(`${name} = ${shown}`), each - 1).padEnd(each));
  return Array.from({ length: rows }, (_, row) =>
    texts
      .filter((_, at) => at % rows === row)
      .join("")
      .trimEnd(),
  );
}

function stepLines({ walk, sources, width }: WalkView, at: number, style: TextStyle, rows: number): string[] {
  const step = walk.steps[at];
  const board = boardLines(step, width);
  const variables = variableLines(step, style.width - board[0].length - 4, board.length);
  const coloured = (line: string): string =>
    line.replace(/\[.*?\]|\(.*?\)/g, (cell) =>
      paint(style, cell[0] === "[" ? kleur.yellow().bold : kleur.cyan, cell),
    );
  const state = board.map((line, row) => `${coloured(line)}    ${variables[row]}`.trimEnd());

  const wrong = walk.firstWrong?.step === at ? wrap(oneLine(`✗ ${walk.firstWrong.why}`), style.width) : [];
  const words = [
    ...wrong.map((line) => paint(style, kleur.red().bold, line)),
    ...wrap(oneLine(describeStep(step, width).join(" ")), style.width),
  ];
  const title = `Step ${at + 1} of ${walk.steps.length}${walk.isCut ? "+" : ""}: just ran line ${step.location.line} of ${oneLine(step.location.file)}`;
  const spare = rows - 1 - state.length - Math.max(words.length, ROWS_FOR_WORDS);
  const gap = spare >= 7 ? [""] : [];
  const code = codeLines(step, sources, style, Math.max(1, spare - 2 * gap.length));
  const below = spare < 1 ? [...words, ...state] : [...state, ...gap, ...words];
  return [paint(style, kleur.bold, cut(title, style.width)), ...code, ...gap, ...below];
}

function verdictLines({ walk, ending }: WalkView, style: TextStyle, rows: number): string[] {
  if (ending) return ending;
  const { tried } = walk;
  // The prints are shown on leaving, where they can be scrolled.
  const quiet = tried.isRight
    ? { ...tried, prints: [] }
    : { ...tried, prints: [], finding: { ...tried.finding, prints: undefined } };
  const lines = triedLines(quiet, style);
  const cutNote = describeCut(walk).flatMap((text) => wrap(text, style.width));
  const whole = [...lines.slice(-1), ...cutNote, "", ...lines.slice(0, -1)];
  return whole.length > rows ? whole.filter(Boolean) : whole;
}

/** `at` is a step, or one past the last for the verdict. */
export function drawStep(view: WalkView, at: number, style: TextStyle, rows: number): string[] {
  const { steps, firstWrong } = view.walk;
  const body = at < steps.length ? stepLines(view, at, style, rows - 1) : verdictLines(view, style, rows - 1);
  const keys = `→ next  ← back  F first  L last  ${firstWrong ? "W first wrong step  " : ""}Q quit`;
  const help = keys.length > style.width ? `← → F L  ${firstWrong ? "W wrong  " : ""}Q quit` : keys;
  return [...Array.from({ length: rows - 1 }, (_, row) => body[row] ?? ""), paint(style, kleur.cyan, help)];
}
