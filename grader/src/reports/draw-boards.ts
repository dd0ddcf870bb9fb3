// Boards side by side, as text.
import { printable } from "@class2048/common";
import type { Panel } from "../core/present/panels.ts";

const GAP = "    ";

/** May colour a marked cell. */
export type Highlight = (text: string, panel: Panel) => string;

function drawPanel(each: Panel, highlight: Highlight): { lines: string[]; width: number } {
  const { value, isMarked } = each;
  const textOf = (cell: unknown): string => printable(String(cell)).replaceAll("\n", "\\n");
  const rows = Array.isArray(value)
    ? value.map((cells, row) =>
        cells.map((cell, col) => ({ text: textOf(cell === 0 ? "." : cell), marked: isMarked(row, col) })),
      )
    : [[{ text: textOf(value), marked: false }]];
  const cellWidth = Math.max(1, ...rows.flat().map((cell) => cell.text.length)) + 2;
  const width = Math.max(each.title.length + 1, ...rows.map((row) => row.length * cellWidth));
  const drawCell = ({ text, marked }: (typeof rows)[number][number]): string =>
    " ".repeat(cellWidth - 2 - text.length) + (marked ? highlight(`[${text}]`, each) : ` ${text} `);
  const lines = rows.map((row) => row.map(drawCell).join("") + " ".repeat(width - row.length * cellWidth));
  return { lines: [` ${each.title}`.padEnd(width), ...lines], width };
}

/** Cells that differ are in [brackets]. A panel that does not fit in `maxWidth` goes below the others. */
export function drawPanels(
  panels: Panel[],
  maxWidth: number,
  highlight: Highlight = (text) => text,
): string[] {
  const drawn = panels.map((each) => drawPanel(each, highlight));
  const output: string[] = [];
  while (drawn.length > 0) {
    const band = drawn.splice(0, 1);
    const used = (): number => band.reduce((sum, { width }) => sum + width + GAP.length, 0);
    while (drawn.length > 0 && used() + drawn[0].width <= maxWidth) band.push(...drawn.splice(0, 1));
    const height = Math.max(...band.map(({ lines }) => lines.length));
    for (let at = 0; at < height; at++) {
      output.push(
        band
          .map(({ lines, width }) => lines[at] ?? " ".repeat(width))
          .join(GAP)
          .trimEnd(),
      );
    }
  }
  return output;
}
