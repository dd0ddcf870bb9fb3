import { readFileSync } from "node:fs";
import { join } from "node:path";
import { GROUPS } from "@class2048/rules";
import { baseOf, SAMPLES } from "@class2048/test-kit";
import { expect, test } from "vitest";
import { partOf } from "../src/core/grade/score/score.ts";
import { edited, gradeFunction, gradeSource, settings } from "./support.ts";

const shareOf = async (name, source) => {
  const { score, maxScore, status } = await gradeFunction(name, source);
  expect(status).toBe("fail");
  return score / maxScore;
};
const exported = (name, body) => `export function ${name}(grid, random) { ${body} }`;
const sample = (name) => readFileSync(join(SAMPLES, "attempts", "wrong", `${name}.ts`), "utf8");

test.each([
  ["moveRight", "a row is skipped", () => edited("2", ["let row = 0", "let row = 1"])],
  ["moveRight", "a row is wiped", () => edited("2", [/^}/m, "grid[3].fill(8); }"])],
  [
    "moveRight",
    "it crashes after the last row",
    () => edited("2", ["row < grid.length", "row <= grid.length"]),
  ],
  ["moveDown", "a column is skipped", () => edited("3", ["col < grid.length", "col < 3"])],
  ["combineRight", "it is the textbook merge", () => sample("combineRight-textbook-pairs")],
  ["flipVertically", "a column is skipped", () => edited("6", ["let col = 0", "let col = 1"])],
  ["isFull", "a row is skipped", () => edited("7", ["let row = 0", "let row = 1"])],
  ["isOver", "the last row and column are skipped", () => sample("isOver-three-by-three")],
  ["addRandom", "it hangs on a full board", () => sample("addRandom-hangs-when-full")],
])("%s earns at least half when %s", async (name, _, source) => {
  expect(await shareOf(name, source())).toBeGreaterThanOrEqual(0.5);
});

function examplesOnly(name) {
  const known = settings.fixtures.filter(({ task }) => task.id === name).map(({ grid }) => String(grid));
  return `${baseOf(GROUPS.find(({ tasks }) => tasks.some(({ id }) => id === name)).id).replace(`export function ${name}`, "function right")}
    ${exported(name, `return ${JSON.stringify(known)}.includes(String(grid)) && right(grid);`)}`;
}

test.each([
  ["moveRight", () => exported("moveRight", "for (const row of grid) row.reverse();")],
  ["moveRight", () => exported("moveRight", "for (const row of grid) row.unshift(row.pop());")],
  ["combineRight", () => exported("combineRight", "for (const row of grid) row[3] *= 2;")],
  ["flipHorizontally", () => exported("flipHorizontally", "for (const row of grid) row.sort();")],
  ["isFull", () => exported("isFull", "return grid[0][0] !== 0;")],
  ["isOver", () => exported("isOver", "return grid.flat().reduce((a, b) => a + b) > 100;")],
  ["addRandom", () => exported("addRandom", "grid[0][0] ||= 2;")],
  [
    "addRandom",
    () =>
      exported("addRandom", "const row = grid.find((r) => r.includes(0)); if (row) row[row.indexOf(0)] = 2;"),
  ],
  ...["moveDown", "combineDown", "isOver"].map((name) => [name, () => examplesOnly(name)]),
])("junk or a hard-coded %s earns at most a quarter (%#)", async (name, source) => {
  expect(await shareOf(name, source())).toBeLessThanOrEqual(0.25);
});

test("a mistake that the marking boards miss still costs a tenth", async () => {
  expect(await shareOf("moveRight", edited("2", ["tile !== 0", "tile !== 0 && tile < 2048"]))).toBe(0.9);
});

test("code that always crashes earns nothing for the little that it did first", async () => {
  const body =
    "for (let r = 0; ; r++) if (grid[r][0] === grid[r + 1][0]) { grid[r + 1][0] *= 2; grid[r][0] = 0; }";
  expect(await shareOf("combineDown", exported("combineDown", body))).toBe(0);
});

test("binary rounding costs nothing", () => {
  expect([partOf(9, 3 / 5), partOf(10, 0.59), partOf(25.5, 1 / 3)]).toEqual([5.4, 5.9, 8.5]);
});

test("code cannot ask for a stand-in of its own task", async () => {
  expect(await shareOf("moveRight", exported("moveRight", '$standIn("moveRight", 0, [grid]);'))).toBe(0);
});

test("a helper written as a const gets a stand-in too", async () => {
  const source = baseOf("7").replace(
    /export function isFull.*?\n}/s,
    "export const isFull = (grid) => true;",
  );
  const { functions } = await gradeSource(GROUPS[6], source);
  expect(functions).toMatchObject([{ score: 0 }, { status: "pass", standIns: ["isFull"] }]);
});
