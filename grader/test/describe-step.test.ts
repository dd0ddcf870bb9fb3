import { parseGrid } from "@class2048/grid";
import { taskWithId } from "@class2048/rules";
import { compileProgram } from "@class2048/sandbox";
import { expect, test } from "vitest";
import { describeStep, walkThrough } from "../src/core/index.ts";

async function walk(body) {
  const files = { "src/index.ts": `export function moveRight(grid) {\n${body}\n}` };
  const given = { task: taskWithId("moveRight"), grid: parseGrid("2 . / . ."), args: [], seed: 1 };
  return walkThrough(await compileProgram({ files }), given, {
    seed: 1,
    scoring: {},
    fixtures: [],
    hiddenFixtures: [],
  });
}

test.each([
  ["grid[0][0] = 0;", ["Set [0][0] from 2 to 0."]],
  ["grid[0][0] *= 2;", ["Read [0][0].", "Set [0][0] from 2 to 4."]],
  ["grid[1][1] = grid[1][0];", ["Read [1][0].", "Set [1][1] to what it already held."]],
  ["grid[0][-1] = 2;", ["Set [0][-1], outside the grid."]],
  ["grid[0][2] = 2;", ["Set [0][2] from undefined to 2 (outside the grid)."]],
])("tells reading from writing in %s", async (body, sentences) => {
  expect(describeStep((await walk(body)).steps[0], 2)).toEqual(sentences);
});

test("a stray cell is blamed on the line that writes it, not on a harmless read before", async () => {
  const { firstWrong } = await walk("grid[0][-1];\ngrid[0][-1] = 0;");
  expect(firstWrong.why).toBe("Line 3 is the first to write outside the board.");
});
