import { walkThrough } from "@class2048/grader/core";
import { emptyGrid } from "@class2048/grid";
import { taskWithId } from "@class2048/rules";
import { compileProgram } from "@class2048/sandbox";
import { expect, test } from "vitest";
import { indexVariables } from "../src/stepper/index-variables.ts";

const LOOPS = "for (let x = 0; x < 3; x++)\nfor (let y = 0; y < 3; y++)\n";

test.each([
  [`${LOOPS}grid[x][y];`, { x: 0, y: 1 }],
  [`${LOOPS}grid[y][x] === grid[y + 1][x];`, { x: 1, y: 0 }],
  [
    "for (const row of grid)\nfor (let c = 0; c < 4; c++) {\nconst n = c;\nrow[c] = [n].length - 1;\n}",
    { c: 1 },
  ],
])("finds the axis of each index in %j", async (body, axes) => {
  const sources = { files: { "src/index.ts": `export function moveDown(grid) {\n${body}\n}` } };
  const given = { task: taskWithId("moveDown"), grid: emptyGrid(4), args: [], seed: 1 };
  const settings = { seed: 1, scoring: {}, fixtures: [], hiddenFixtures: [] };
  const { steps } = await walkThrough(await compileProgram(sources), given, settings);
  expect(Object.fromEntries(indexVariables(steps, sources))).toEqual(axes);
});
