import type { Grid } from "./types.ts";

const MAX_CHARACTERS = 10_000;
const MAX_TILE = 2 ** 30;
const EMPTY_CELL = /^[.0_\-–—·]?$/;
/** A line drawn between rows, by printGrid, by the lab's console or in a Markdown table. */
const RULE = /^(?=.*[=-]{3})[=+|:\s-]+$/;

/** Why a text is not a board. `line` counts from 1, within that text. */
export class GridError extends Error {
  readonly line: number;

  constructor(message: string, line: number) {
    super(message);
    this.line = line;
  }
}

interface TypedRow {
  text: string;
  line: number;
}

/**
 * Reads a board as people type or paste it: a row on each line, or all on one line with `/` between rows.
 * Spaces, tabs or commas part the cells, and `.`, `0`, `_` or `-` is an empty one. JSON and printGrid's output work too.
 */
export function parseGrid(text: string): Grid {
  if (text.length > MAX_CHARACTERS) {
    throw new GridError(`this is too long for a board (over ${MAX_CHARACTERS} characters)`, 1);
  }
  const rows = splitRows(text.replace(/\r\n?/g, "\n").replace(/```\w*|"/g, ""));
  if (rows.length === 0) throw new GridError("the board has no rows; write one row on each line", 1);

  const grid = rows.map((row) => splitCells(row.text).map((cell) => parseCell(cell, row.line)));
  const odd = grid.findIndex((row) => row.length !== grid.length);
  if (odd === -1) return grid;

  const isRectangle = grid.every((row) => row.length === grid[0].length);
  const problem = isRectangle
    ? `the board is ${grid[0].length} wide and ${grid.length} high, but it must be square`
    : `row ${odd} has ${grid[odd].length} cell(s), but a board of ${grid.length} rows needs ${grid.length}`;
  throw new GridError(`${problem}; write . for an empty cell`, rows[odd].line);
}

function splitRows(text: string): TypedRow[] {
  // In JSON a row ends at its bracket, wherever the lines break.
  const plainRows = text.trim().includes("\n") ? /[^\n]+/g : /[^/;]+/g;
  const pieces = text.includes("[") ? /[^[\]\s][^[\]]*/g : plainRows;
  return [...text.matchAll(pieces)]
    .map((match) => ({ text: match[0].trim(), line: text.slice(0, match.index).split("\n").length }))
    .filter((row) => !RULE.test(row.text) && !/^[\s,]*-?$/.test(row.text));
}

function splitCells(row: string): string[] {
  const bare = row.replace(/^\||[|,;/]$/g, "");
  if (row.includes("|")) return bare.split("|").map((cell) => cell.trim());
  return bare.trim().split(/\s*[,;]\s*|\s+/);
}

function parseCell(cell: string, line: number): number {
  if (EMPTY_CELL.test(cell)) return 0;
  if (!/^\d+$/.test(cell)) {
    throw new GridError(`"${cell.slice(0, 20)}" is not a tile; write a number, or . for an empty cell`, line);
  }
  const tile = Number(cell);
  if (tile > MAX_TILE)
    throw new GridError(`${cell.slice(0, 20)} is too large; tiles end at ${MAX_TILE}`, line);
  if (tile < 2 || (tile & (tile - 1)) !== 0) {
    throw new GridError(`${cell} is not a tile; tiles are powers of two: 2, 4, 8, 16 and so on`, line);
  }
  return tile;
}
