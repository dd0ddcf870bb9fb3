// Words for places on a board.
import { list } from "@class2048/common/words";
import type { Cell } from "@class2048/rules";

export function drawLine(cells: (number | string)[]): string {
  return `[${cells.map((cell) => (cell === 0 ? "." : cell)).join(" ")}]`;
}

export function nameCell([row, col]: Cell): string {
  return `row ${row}, column ${col}`;
}

/** "row 3", or "rows 0 and 3" */
export function nameLines(word: string, numbers: number[], joiner: "and" | "or" = "and"): string {
  return `${word}${numbers.length > 1 && joiner === "and" ? "s" : ""} ${list(numbers.toSorted(), joiner)}`;
}

/** Names cells by whole rows and columns where that says exactly the same. */
export function nameCells(cells: Cell[], size: number): string {
  const wholeLines = (axis: number): number[] =>
    [...Array(size).keys()].filter((line) => cells.filter((cell) => cell[axis] === line).length === size);
  const [rows, cols] = [wholeLines(0), wholeLines(1)];
  if (rows.length === size) return "any cell";
  if (cells.every(([row, col]) => rows.includes(row) || cols.includes(col))) {
    return [
      rows.length > 0 && nameLines("row", rows, "or"),
      cols.length > 0 && nameLines("column", cols, "or"),
    ]
      .filter(Boolean)
      .join(" or ");
  }
  if (cells.length === 1) return nameCell(cells[0]);
  const named = cells.slice(0, 4).map(([row, col]) => `[${row}][${col}]`);
  return `the cells ${list(cells.length > 4 ? [...named, `${cells.length - 4} more`] : named)}`;
}
