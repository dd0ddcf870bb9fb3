import { oneLine } from "@class2048/common";
import Papa from "papaparse";
import type { GroupResult, Report } from "../core/record.ts";

export type Cell = string | number;

/** Writes CSV. Text that a spreadsheet would run as a formula gets an apostrophe in front. */
export function formatCsv(rows: Cell[][]): string {
  const cleaned = rows.map((row) => row.map((cell) => (typeof cell === "string" ? oneLine(cell) : cell)));
  // In many countries a spreadsheet would start a new cell at a bare semicolon.
  const quotes = (cell: Cell): boolean => String(cell).includes(";");
  return `${Papa.unparse(cleaned, { escapeFormulae: /^\s*[=+\-@]/, quotes })}\r\n`;
}

const HEADER = ["submission", "group", "package", "status", "score", "maxScore", "functions", "problem"];

function groupRow(group: GroupResult, source: string): Cell[] {
  const functions = group.functions.map((each) => `${each.name} ${each.status}`).join(", ");
  const lead = group.functions.find((each) => each.status === group.status && each.status !== "pass");
  const { submission = source, id, status, score, maxScore } = group;
  return [
    submission,
    id,
    group.package,
    status,
    score,
    maxScore,
    functions,
    lead?.findings[0]?.message ?? "",
  ];
}

/** One row for each group's work. A submission that could not be graded has no score, rather than 0. */
export function toCsv({ groups, problems = [], source }: Report): string {
  return formatCsv([
    HEADER,
    ...groups.map((group) => groupRow(group, source)),
    ...problems.map(({ submission, cause }) => [submission, "", "", "not graded", "", "", "", cause]),
  ]);
}
