import { readFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import {
  baseOf,
  pathOf,
  run,
  runProgram,
  solutionOf,
  starterOf,
  tempFolder,
  writeFiles,
} from "@class2048/test-kit";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { expectNothingPrivate, readTree, succeed } from "./support.ts";

describe.skipIf(process.platform === "win32")("the autograder, in Gradescope's folders", () => {
  const root = tempFolder();
  const source = join(root, "source");

  beforeAll(async () => {
    const cwd = writeFiles(tempFolder(), {
      "terms.yaml": "hidden: hidden\nfunctions: { moveRight: { points: 20 } }",
      "hidden/more.yaml": `moveRight:
  - name: a secret case
    board: "16777216 . . . / . . . . / . . . . / . . . ."
    expected: ". . . 16777216 / . . . . / . . . . / . . . ."`,
    });
    expect((await run(["gradescope", "--config", "terms.yaml"], { cwd })).code).toBe(0);
    await succeed("unzip", ["-q", "autograder.zip", "-d", source], { cwd });
    await succeed(join(source, "setup.sh"), [], { cwd: root });
  });

  async function handIn(files) {
    for (const name of ["submission", "results"]) rmSync(join(root, name), { recursive: true, force: true });
    writeFiles(join(root, "submission"), files);
    const { code } = await runProgram(join(source, "run_autograder"), [], {
      cwd: root,
      env: { AUTOGRADER_ROOT: root },
    });
    const text = readFileSync(join(root, "results", "results.json"), "utf8");
    return { code, text, ...JSON.parse(text) };
  }

  test("holds no solution", () => {
    expectNothingPrivate(readTree(source));
  });

  test("grades a clone by the instructor's points", async () => {
    const results = await handIn({ [pathOf("2")]: solutionOf("2"), [pathOf("3")]: starterOf("3") });
    expect(results).toMatchObject({ code: 0, score: 20, tests: [{ status: "passed", max_score: 20 }] });
  });

  test("checks the hidden boards without showing them", async () => {
    const almost = baseOf("2").replace(
      "): void {",
      "): void { if (grid[0][0] > 1e7) throw new Error(String(grid));",
    );
    const { code, tests, text } = await handIn({ "index.ts": almost });
    expect([code, tests[0].status]).toEqual([0, "failed"]);
    expect(text).toContain("hidden board");
    expect(text).not.toMatch(/16777216|secret/);
  });

  test("never scores above one group's maximum", async () => {
    const two = { [pathOf("2")]: solutionOf("2") };
    const lab = { [pathOf("lab")]: solutionOf("lab") };
    expect(await handIn({ ...two, [pathOf("3")]: solutionOf("3") })).toMatchObject({
      score: 0,
      tests: [],
      output: expect.stringContaining("only your own group's folder"),
    });
    expect((await handIn({ ...two, ...lab })).score).toBe(20);
    expect(await handIn(lab)).toMatchObject({ score: 0, output: expect.stringContaining("It holds lab") });
  });

  test("says what is wrong with a submission that has no code", async () => {
    expect(await handIn({ "essay.pdf": "" })).toMatchObject({
      code: 0,
      score: 0,
      output: expect.stringContaining("no .ts file"),
    });
  });

  test("writes results even when the grader cannot start", async () => {
    const tool = join(source, "bin", "class2048.min.js");
    renameSync(tool, `${tool}.away`);
    onTestFinished(() => renameSync(`${tool}.away`, tool));
    const results = await handIn({ "index.ts": solutionOf("2") });
    expect(results).toMatchObject({ code: 1, output: expect.stringContaining("not your grade") });
  });
});

test.each([
  ["isOver: { optional: true }", true],
  ["isOver: { optional: true }, isFull: { points: 10 }", false],
])("with %s, a warning that full marks differ: %s", async (terms, warns) => {
  const cwd = writeFiles(tempFolder(), { "terms.yaml": `functions: { ${terms} }` });
  const { stderr } = await run(["gradescope", "6", "7", "--config", "terms.yaml"], { cwd });
  expect(stderr.includes("10 for group 6, 5 for group 7")).toBe(warns);
});

test("the lab and a group cannot share an assignment", async () => {
  const { code, stderr } = await run(["gradescope", "4", "lab"], { cwd: tempFolder() });
  expect([code, stderr]).toEqual([2, expect.stringContaining("the lab needs its own")]);
});
