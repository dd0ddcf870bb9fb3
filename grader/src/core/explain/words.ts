// Phrases that hints and messages share.
import { capitalise, list } from "@class2048/common/words";
import { type Cell, isSideways, LAB_CLASS, RULES, STANDARD_SIZE, type Task } from "@class2048/rules";
import { ENTRY, type Location, type OutOfBounds } from "@class2048/sandbox/core";
import type { Case } from "../grade/checks/check.ts";
import type { Evidence, Found } from "./diagnosis.ts";

/** What the code calls its board. */
export function gridName({ part }: Task): string {
  return part ? "board" : "grid";
}

/** Claims are tested on boards of the lead's width, so they name it when other widths may differ. */
export function board({ lead, rightWidths }: Evidence, kind: string = ""): string {
  const width = lead.given.grid.length;
  return `${rightWidths.length > 0 || width !== STANDARD_SIZE ? `${width}×${width} ` : ""}${kind && `${kind} `}board`;
}

export function describeCall({ task, grid, args }: Case): string {
  if (RULES[task.id].given === "a width") return `new ${LAB_CLASS.name}(${grid.length})`;
  if (task.part) return `${task.name}(${args.join(", ")})`;
  return args.length > 0 ? `${task.name}(grid, ${args.join(", ")}, random)` : task.name;
}

/** The file goes without saying if it is the main one. */
export function nameLine({ file, line }: Location): string {
  return file === ENTRY ? `line ${line}` : `line ${line} of ${file}`;
}

export function isWholeIndex({ indexes, outside }: OutOfBounds): boolean {
  return Number.isInteger(Number(indexes[outside === "row" ? 0 : 1]));
}

/** "Line 12 reads grid[4][0], but rows go from 0 to 3." */
export function describeAccess(access: OutOfBounds, { task, grid }: Case): string {
  const { action, indexes, outside, location } = access;
  const who = location ? capitalise(nameLine(location)) : "The code";
  const rule = isWholeIndex(access)
    ? `${outside}s go from 0 to ${grid.length - 1}`
    : indexes.some((index) => Number.isNaN(Number(index)))
      ? "what is used as an index there holds no number"
      : "an index must be a whole number";
  return `${who} ${action} ${gridName(task)}[${indexes.join("][")}], but ${rule}.`;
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

/** One part of a diagnosis in words. */
export function say(
  { diagnosis, facts, evidence }: Found,
  part: "hint" | "advice" | "message",
): string | undefined {
  const words = diagnosis[part];
  return typeof words === "function" ? words(facts, evidence) : words && fill(words, evidence);
}

/** Fills in the words that differ between tasks. {line} is "row" for a function that works on rows, and then {across} is "column". */
export function fill(words: string, evidence: Evidence): string {
  const { toward = "right" } = RULES[evidence.task.id];
  const [line, across] = isSideways(toward) ? ["row", "column"] : ["column", "row"];
  const edge = { up: "top", down: "bottom", left: "left", right: "right" }[toward];
  const values: Record<string, unknown> = {
    line,
    across,
    edge,
    toward,
    board: board(evidence),
    returned: evidence.lead.outcome.returned,
  };
  return words.replace(/\{(line|across|edge|toward|board|returned)\}/g, (_, key) => String(values[key]));
}
