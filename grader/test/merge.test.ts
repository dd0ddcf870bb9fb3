import { join } from "node:path";
import { GROUPS } from "@class2048/rules";
import { baseOf, makeClass, run, tempFolder, writeFiles } from "@class2048/test-kit";
import { runInProcess } from "@class2048/test-kit/in-process";
import { expect, test } from "vitest";
import { readConfig } from "../src/core/intake/config-file.ts";
import { readFixtures } from "../src/core/intake/read-fixtures.ts";
import { edited, gradeFunction, gradeSource } from "./support.ts";

const TEXTBOOK = baseOf("textbook-merge");
const ANY = { merge: "any" };
const config = join(writeFiles(tempFolder(), { "any.yaml": "version: 1\nmerge: any\n" }), "any.yaml");
const boardsExpecting = (row) =>
  `combineRight:\n  - board: 2 2 2 / . . . / . . .\n    expected: ${row} / . . . / . . .`;

test("the textbook merge passes with the setting alone, in either order of grading", async () => {
  const statuses = [];
  for (const extra of [{}, ANY, {}])
    statuses.push((await gradeFunction("combineRight", TEXTBOOK, extra)).status);
  expect(statuses).toEqual(["fail", "pass", "fail"]);
});

test("a merge down that also slides passes, on a second call too", async () => {
  const source = `export function combineDown(grid) {
    grid.forEach((_, col) => {
      const tiles = [];
      for (let row = grid.length - 1; row >= 0; row--)
        if (grid[row][col]) tiles.push(row > 0 && grid[row - 1][col] === grid[row][col] ? 2 * grid[row--][col] : grid[row][col]);
      grid.forEach((cells, row) => (cells[col] = tiles[grid.length - 1 - row] ?? 0));
    });
  }`;
  expect(await gradeFunction("combineDown", source, ANY)).toMatchObject({ status: "pass", score: 10 });
});

test.each([
  ["merged twice", ["row[col - 1] = 0;", "row[col - 1] = row[col]; row[col] = 0;"]],
  ["merged cell not emptied", ["row[col - 1] = 0;", ""]],
  ["merged into the wrong cell", [/}\n}\n$/, "row.reverse(); } }"]],
])("%s still fails, and no hint is about cells", async (mistake, edit) => {
  const { status, findings } = await gradeFunction("combineRight", edited("textbook-merge", edit), ANY);
  expect(status).toBe("fail");
  expect(findings.map((each) => each.mistake)).toContain(mistake);
  expect(findings.map((each) => each.hint).join()).not.toMatch(/own cells|Close!|stays where it is/);
});

test("a board may expect any accepted merge", async () => {
  expect(readFixtures(boardsExpecting("2 . 4")).problems).toHaveLength(1);
  expect(readFixtures(boardsExpecting("4 . 2"), "any").problems).toHaveLength(1);
  const { functions } = await gradeSource(GROUPS[3], TEXTBOOK, { ...ANY, boards: boardsExpecting("2 . 4") });
  expect(functions[0]).toMatchObject({ ownBoards: { boards: 1 }, findings: [] });
});

test.each([
  ["merge: textbook", /three-cases or any, not "textbook"/],
  ["merge: any\nmerge: any", /twice/],
  ["functions:\n  combineRight:\n    merge: any", /start of its line/],
])("the config %j is refused", (text, message) => {
  expect(() => readConfig(text)).toThrow(message);
});

test("try, batch and the referee follow the config", async () => {
  const from = makeClass({ 4: TEXTBOOK });
  const tried = ["try", "combineRight", "2 2 2 / . . . / . . .", "--from", from];
  expect([
    (await runInProcess(tried)).code,
    (await runInProcess([...tried, "--config", config])).code,
  ]).toEqual([1, 0]);
  expect(
    (await run(["batch", writeFiles(tempFolder(), { "a.ts": TEXTBOOK }), "--config", config])).code,
  ).toBe(0);

  const play = async (...args) =>
    (
      await run(["play", "--json", "--seed", "1", "--from", from, ...args], {
        input: "down\nright\nup\nleft\n".repeat(25),
      })
    ).stdout;
  expect(await play()).toContain("gave a wrong answer");
  expect(await play("--config", config)).toMatch(/^(?!.*"standIn":true).*combineRight/s);
});
