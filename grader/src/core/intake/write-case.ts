// A case as a fixture file holds it. read-case.ts reads it back.
import type { Grid } from "@class2048/grid";
import { highestTile, RULES } from "@class2048/rules";
import type { Case } from "../grade/checks/check.ts";

type Written = Pick<Case, "task" | "grid" | "args">;

function drawn(key: string, grid: Grid): string[] {
  const width = String(highestTile(grid)).length;
  const rows = grid.map((row) => row.map((tile) => String(tile || ".").padStart(width)).join(" "));
  return [`${key}: |`, ...rows.map((row) => `  ${row}`)];
}

function argumentLines({ task, args }: Written): string[] {
  return RULES[task.id].family === "moveTo"
    ? [`from: [${args[0]}, ${args[1]}]`, `to: [${args[2]}, ${args[3]}]`]
    : task.parameters.map((parameter, at) => `${parameter}: ${args[at]}`);
}

function expectedLines({ task, grid, args }: Written): string[] {
  const answer = RULES[task.id].answer(grid, args);
  if (answer.newTiles) return [];
  if (RULES[task.id].family === "question") return [`expected: ${answer.returns}`];
  return [
    ...drawn("expected", answer.grid),
    ...(answer.returns === undefined ? [] : [`returns: ${answer.returns}`]),
  ];
}

/** Adds a case to the end of a fixture file, which may be empty. The name must need no quotes. */
export function withCaseAdded(text: string, name: string, given: Written): string {
  const fields = [...drawn("board", given.grid), ...argumentLines(given), ...expectedLines(given)];
  // A function may have several lists, so nothing that is there has to be understood or changed.
  const lines = [`${given.task.id}:`, `  - name: ${name}`, ...fields.map((line) => `    ${line}`)];
  return `${text.trimEnd() || "version: 1"}\n\n${lines.join("\n")}\n`;
}
