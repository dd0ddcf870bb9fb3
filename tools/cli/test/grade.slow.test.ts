import { readFileSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { ROOT } from "@class2048/common";
import { GROUPS } from "@class2048/rules";
import { makeClass, pathOf, run, SAMPLES, solutionOf, tempFolder, writeFiles } from "@class2048/test-kit";
import { runInProcess } from "@class2048/test-kit/in-process";
import { expect, test } from "vitest";

const SAMPLE_CLASS = join(SAMPLES, "class");
const ESCAPE = "\x1b";

async function grade(...args) {
  const { code, stdout } = await run(["grade", "--format", "json", ...args]);
  return { code, ...JSON.parse(stdout) };
}

test("the solved class passes on more than 10,000 boards", async () => {
  const { code, version, seed, groups } = await grade();
  expect({ code, version, seed }).toEqual({ code: 0, version: 1, seed: 2048 });
  expect(groups.map(({ id, status, score }) => `${id} ${status} ${score}`)).toEqual(
    GROUPS.map(({ id, tasks }) => `${id} pass ${tasks.reduce((sum, task) => sum + task.points, 0)}`),
  );
  const functions = groups.flatMap((group) => group.functions);
  expect(functions.reduce((sum, each) => sum + each.boardsChecked, 0)).toBeGreaterThan(10_000);
  expect(functions.flatMap((each) => each.findings)).toEqual([]);
});

test("the sample class gets the same report twice, with cells marked and no colour in a pipe", async () => {
  const first = await run(["grade", "--from", SAMPLE_CLASS]);
  expect(first.code).toBe(1);
  expect(first.stdout).toContain("   2  2  2  .     [.][2] 4  .     [2][.] 4  .");
  expect(first.stdout).not.toContain(ESCAPE);
  expect(await run(["grade", "--from", SAMPLE_CLASS])).toEqual(first);
  expect((await run(["grade", "4", "--from", SAMPLE_CLASS, "--verbose"])).stdout).toContain(
    'the example "the handout\'s board"',
  );
});

test("colour can be forced, but NO_COLOR wins", async () => {
  expect((await run(["grade", "2"], { env: { FORCE_COLOR: "1" } })).stdout).toContain(ESCAPE);
  expect((await run(["grade", "2"], { env: { FORCE_COLOR: "1", NO_COLOR: "1" } })).stdout).not.toContain(
    ESCAPE,
  );
});

test("broken groups leave the others as they were", async () => {
  const from = makeClass({
    1: "while (true) {}",
    2: Buffer.from(`\uFEFF${solutionOf("2").replaceAll("\n", "\r\n")}`, "utf16le"),
    3: "export function moveDown() { const all = []; for (;;) all.push(new Array(1e5).fill(0)); }",
    4: "export function combineRight() { new Array(2e9).indexOf(1); }",
    6: "export function flipHorizontally( {",
  });
  rmSync(join(from, pathOf("5")));
  const { code, groups } = await grade("--from", from);
  expect(code).toBe(1);
  expect(groups.map((group) => group.status)).toEqual([
    "error",
    "pass",
    "fail",
    "fail",
    "todo",
    "error",
    "pass",
  ]);
  expect(groups[6]).toEqual((await grade("7", "--from", makeClass())).groups[0]);
});

test("a clock that leaps, as when a laptop falls asleep mid-run, fails nobody", async () => {
  const cwd = writeFiles(tempFolder(), {
    "leap.cjs": `for (const clock of [Date, performance]) {
      let time = clock.now();
      clock.now = () => (time += 3_600_000);
    }`,
  });
  expect((await run(["grade", "lab"], { cwd, env: { NODE_OPTIONS: "--require ./leap.cjs" } })).code).toBe(0);
});

test("what a student prints or throws stays text", async () => {
  const from = makeClass({
    2: 'export function moveRight() { console.log("\\x1b[2J"); throw new Error("\\x1b[31m\\n1 pass"); }',
  });
  const { stdout } = await run(["grade", "2", "--from", from]);
  expect(stdout).toContain("> \\u001b[2J");
  expect(stdout).not.toContain(ESCAPE);
});

test.each([
  [
    ["4", "group6-flip"],
    ["combineRight", "flipHorizontally", "flipVertically"],
  ],
  [["isOver"], ["isOver"]],
  [["--", "packages/group2-move-right/"], ["moveRight"]],
])("the targets %j", async (targets, names) => {
  expect(
    (await grade(...targets)).groups.flatMap((group) => group.functions.map((each) => each.name)),
  ).toEqual(names);
});

test("a path is taken from where the user typed it", async () => {
  const env = { INIT_CWD: dirname(SAMPLE_CLASS), npm_lifecycle_script: "node bin/class2048.js grade" };
  expect((await run(["grade", "3", "--from", "class"], { env })).code).toBe(0);
});

test("a bad fixture is the teacher's error", async () => {
  const folder = writeFiles(tempFolder(), {
    "mine.yaml": "moveRight:\n  - board: |\n      2 .\n      3 .\n",
  });
  const { code, stdout, stderr } = await run(["grade", "--fixtures", folder]);
  expect({ code, stdout }).toEqual({ code: 2, stdout: "" });
  expect(stderr).toContain("mine.yaml:4: 3 is not a tile");
});

test.each([
  [["grade", String(GROUPS.length + 1)], new RegExp(`from 1 to ${GROUPS.length}`)],
  [["grade", "moveRigth"], /Did you mean moveRight/],
  [["grade", "--seed", "x"], /whole number/],
  [["grade", "--format", "pdf"], /json/],
  [["grade", "--from", join(SAMPLES, "submissions/groups")], /several submissions/],
  [["grade", "--fixtures", "fixtures/boards"], /shown to students/],
  [["grdae"], /Did you mean grade/],
])("%j is a wrong call", async (args, message) => {
  const { code, stderr } = await run(args);
  expect(code).toBe(2);
  expect(stderr).toMatch(message);
});

test.each([
  ["group6-flip", [], ["6 flipHorizontally", "6 flipVertically"]],
  ["group6-flip", ["flipVertically"], ["6 flipVertically"]],
  ["group6-flip", ["2"], ["2 moveRight"]],
  ["lab", ["moveRight"], ["lab moveRight"]],
])("the script of %s, given %j, grades %j", async (name, targets, graded) => {
  const { scripts } = JSON.parse(readFileSync(join(ROOT, "packages", name, "package.json"), "utf8"));
  const { stdout } = await runInProcess([
    ...scripts.grade.split(" ").slice(2),
    ...targets,
    "--format",
    "json",
  ]);
  const { groups } = JSON.parse(stdout);
  expect(groups.flatMap(({ id, functions }) => functions.map((each) => `${id} ${each.name}`))).toEqual(
    graded,
  );
});
