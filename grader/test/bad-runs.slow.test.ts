// Neither a submission nor the computer may end a run in silence, or turn into a mark.
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { BIN, baseOf, run, runProgram, tempFolder, writeFiles } from "@class2048/test-kit";
import { describe, expect, test } from "vitest";
import { recognise } from "../src/core/intake/candidates.ts";
import { gradeInParallel } from "../src/course/batch/pool.ts";
import { gradeFunction } from "./support.ts";

const nested = (open, middle, close, depth) => open.repeat(depth) + middle + close.repeat(depth);
const BLOCKS = nested("{", "", "}", 30_000);

test.each([
  ["blocks", BLOCKS],
  ["brackets", nested("[", "", "]", 401)],
  ["arrows", nested("a => ", "1", "", 30_000)],
  ["ternaries", nested("a ? 1 : ", "1", "", 500)],
  ["templates", nested("`${", "1", "}`", 30_000)],
  ["types", `let x: ${nested("A<", "B", ">", 30_000)}`],
  ["operators", nested("1 + ", "1", "", 40_000)],
  ["type arguments", nested("f<[", "1", "]>", 5000)],
  ["casts", nested("<T>(", "1", ")", 40)],
])("deep %s are refused, with a hint that fits", async (_, code) => {
  const { status, findings } = await gradeFunction("moveRight", `${baseOf("2")}\n${code}`);
  expect([status, findings[0].mistake]).toEqual(["error", "nested too deeply"]);
});

test("a variable called stack is not taken for deep nesting", async () => {
  const { findings } = await gradeFunction("moveRight", "let stack; let stack;");
  expect(findings[0].message).toContain("already been declared");
});

test.each([
  "exports.moveRight = (grid) => {};",
  'module.exports["moveRight"] = function (grid) {};',
  "module.exports = { moveRight(grid) {} };",
  "function isFull() {}\nmodule.exports = { moveRight: isFull };",
  "Object.assign(exports, { moveRight: () => {} });",
  "exports.moveRight = (grid) => {",
])("%j is group 2's", async (source) => {
  expect((await recognise(source)).map(({ id }) => id)).toEqual(["2"]);
});

test("a batch goes on past a deep file, and grades CommonJS", async () => {
  const folder = writeFiles(tempFolder(), {
    "deep.ts": `export function moveRight() ${BLOCKS}`,
    "old.js":
      "module.exports = { moveRight(g) { g.forEach((r, i) => { g[i] = [...r.filter((t) => !t), ...r.filter(Boolean)]; }); } };",
  });
  const { groups } = JSON.parse((await run(["batch", folder, "--format", "json"])).stdout);
  expect(groups.map(({ status }) => status)).toEqual(["error", "pass"]);
});

test("a submission whose thread fails is tried again last, and only then goes ungraded", async () => {
  const asked = [];
  const ask = async (_job, { name }) => {
    const isFirst = !asked.includes(name);
    asked.push(name);
    if (name === "always" || (name === "once" && isFirst)) throw new Error("out of memory");
    return { groups: [name], problems: [] };
  };
  const submissions = ["always", "once", "never"].map((name) => ({ name }));
  const verdicts = await gradeInParallel(
    submissions,
    () => ({ ask, stop: async () => {} }),
    2,
    () => {},
  );
  expect(asked).toEqual(["always", "once", "never", "always", "once"]);
  expect(verdicts.map(({ groups }) => groups)).toEqual([[], ["once"], ["never"]]);
  expect(verdicts[0].problems[0].cause).toMatch(/not graded.*out of memory/);
});

test.each(["a.ts/marks.csv", "."])("--out %s is refused before any grading", async (out) => {
  const folder = writeFiles(tempFolder(), { "a.ts": baseOf("2") });
  const { code, stderr } = await run(["batch", folder, "--out", join(folder, out)]);
  expect([code, readdirSync(folder)]).toEqual([2, ["a.ts"]]);
  expect(stderr).toMatch(/^Cannot write/);
});

describe.runIf(existsSync("/dev/full") && process.platform === "linux")("on Linux", () => {
  const inShell = (script, ...args) => runProgram("sh", ["-c", script, "sh", process.execPath, BIN, ...args]);

  test("a full disk under stdout is named", async () => {
    const { code, stderr } = await inShell('"$@" > /dev/full', "grade", "2");
    expect([code, stderr]).toEqual([
      2,
      'Cannot write "standard output": the disk is full. Free some space.\n',
    ]);
  });

  test.each(["grade", "batch"])("%s gives no mark when memory is refused", async (command) => {
    const target = command === "grade" ? "2" : writeFiles(tempFolder(), { "a.ts": baseOf("2") });
    const { code, stdout, stderr } = await inShell('ulimit -v 3000000; "$@"', command, target);
    expect([code, stdout]).toEqual([2, ""]);
    expect(stderr).toMatch(/^There is too little memory.*\n$/);
  });
});
