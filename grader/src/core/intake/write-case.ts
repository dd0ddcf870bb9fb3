// A case as a fixture file holds it. read-case.ts reads it back.
import type { Grid } from "@class2048/grid";
import { highestTile, type Prediction, RULES, type Task } from "@class2048/rules";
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

export function predictionLines(task: Task, { grid, returns, tiles }: Prediction): string[] {
  const returnsKey = RULES[task.id].family === "question" ? "expected" : "returns";
  return [
    ...(grid ? drawn("expected", grid) : []),
    ...(returns === undefined ? [] : [`${returnsKey}: ${returns}`]),
    ...(tiles === undefined ? [] : [`tiles: ${tiles}`]),
  ];
}

function byTheRules({ task, grid, args }: Written): Prediction {
  const answer = RULES[task.id].answer(grid, args);
  if (answer.newTiles) return {};
  return RULES[task.id].family === "question" ? { returns: answer.returns } : answer;
}

/** One item of a function's list. The name must need no quotes. */
export function caseLines(name: string, given: Written, prediction: Prediction): string[] {
  const fields = [
    ...drawn("board", given.grid),
    ...argumentLines(given),
    ...predictionLines(given.task, prediction),
  ];
  return [`- name: ${name}`, ...fields.map((line) => `  ${line}`)];
}

/** Adds a case to the end of a fixture file, which may be empty. */
export function withCaseAdded(
  text: string,
  name: string,
  given: Written,
  prediction: Prediction = byTheRules(given),
): string {
  // A function may have several lists, so nothing that is there has to be understood or changed.
  const lines = [`${given.task.id}:`, ...caseLines(name, given, prediction).map((line) => `  ${line}`)];
  return `${text.trimEnd() || "version: 1"}\n\n${lines.join("\n")}\n`;
}
