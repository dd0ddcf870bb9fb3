import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "@class2048/common";
import { GROUPS, GROUPS_AND_LAB } from "@class2048/rules";
import { pathOf, run, runProgram, solutionOf, starterOf, tempFolder, writeFiles } from "@class2048/test-kit";
import { unzipSync } from "fflate";
import { beforeAll, describe, expect, test } from "vitest";
import {
  copyCheckout,
  expectNothingPrivate,
  filesWithSolutions,
  linkLibraries,
  readTree,
  succeed,
} from "./support.ts";

const folder = join(tempFolder(), "students' copy");
const files = {};
beforeAll(async () => {
  expect((await run(["handout", folder])).code).toBe(0);
  Object.assign(files, readTree(folder));
});

function copyWith(changes) {
  const copy = tempFolder();
  cpSync(folder, copy, { recursive: true, filter: (path) => !/(node_modules|\.git)$/.test(path) });
  return writeFiles(copy, changes);
}

test("the search for solutions finds each of them", () => {
  const solutions = Object.fromEntries(GROUPS_AND_LAB.map(({ id }) => [id, solutionOf(id)]));
  expect(filesWithSolutions(solutions)).toHaveLength(GROUPS_AND_LAB.length);
});

test("holds starters and notes, and nothing private", () => {
  expectNothingPrivate(files);
  for (const { id } of GROUPS_AND_LAB) expect(files[pathOf(id)]).toBe(starterOf(id));
  for (const { id } of GROUPS) expect(files[pathOf(id, "NOTES.md")]).toContain("Approaches we tried");
  expect(files["pnpm-lock.yaml"]).not.toMatch(/turbo|biome|hono|preact@|playwright-core@|tarball:/);
});

test("is at most 100 files, and its only readable sources are the exercise's", () => {
  const paths = Object.keys(files);
  expect(paths.length).toBeLessThanOrEqual(100);
  expect(paths.filter((path) => path.endsWith(".ts") && !/^packages\/(gr|lab|game)/.test(path))).toEqual([]);
  expect(paths.filter((path) => /@class2048\/(rules|sandbox)/.test(files[path]))).toEqual([]);
  expect(files["docs/students.md"]).toContain("printGrid(grid)");
  expect(files["bin/class2048.min.js"]).not.toContain(ROOT);
});

test("has the licences of the libraries in the tool, and of no others", () => {
  const names = files["bin/LICENSES.txt"].match(/(?<=^==== )\S+/gm);
  expect(names).toEqual(
    expect.arrayContaining(["@jitl/quickjs-wasmfile-release-sync", "@babel/parser", "readdirp"]),
  );
  expect(names).not.toContain("hono");
});

test.each(["SIGINT", "SIGKILL"])("%s during the writing leaves no half copy", async (signal) => {
  const cwd = writeFiles(tempFolder(), {
    "interrupt.cjs": `const fs = require("fs"), write = fs.writeFileSync;
      fs.writeFileSync = (path, ...rest) => {
        if (String(path).endsWith("NOTES.md")) process.kill(process.pid, "${signal}");
        write(path, ...rest);
      };`,
  });
  await run(["handout", "copy"], { cwd, env: { NODE_OPTIONS: "--require ./interrupt.cjs" } });
  if (!existsSync(join(cwd, "copy"))) await run(["handout", "copy"], { cwd });
  expect(readTree(join(cwd, "copy"))).toEqual(files);
  expect(readdirSync(cwd).sort()).toEqual(["copy", "interrupt.cjs"]);
});

test.each([
  ["the checkout", ROOT],
  ["the students' copy", folder],
])("an old Node gets one sentence in %s", async (_, cwd) => {
  const old = 'data:text/javascript,Object.defineProperty(process.versions,"node",{value:"18.20.8"})';
  const ran = await runProgram(process.execPath, ["--import", old, "bin/class2048.js", "grade"], { cwd });
  expect(ran).toEqual({
    code: 2,
    stdout: "",
    stderr: expect.stringMatching(/^class2048 needs Node.*18.20.8.*\n$/),
  });
});

test("batch finds the work in a copy, even misplaced, and takes none from the tool", async () => {
  const submissions = tempFolder();
  for (const name of ["placed", "misplaced", "untouched"])
    cpSync(folder, join(submissions, name), { recursive: true });
  writeFiles(submissions, {
    [`placed/${pathOf("2")}`]: solutionOf("2"),
    "misplaced/mine.ts": solutionOf("3"),
  });
  const { stdout } = await run(["batch", submissions, "--format", "json"]);
  const scores = JSON.parse(stdout).groups.filter(({ score }) => score > 0);
  expect(scores.map(({ id, score }) => [id, score])).toEqual([
    ["3", 10],
    ["2", 10],
  ]);
});

test("asks for the same libraries as this checkout", () => {
  const ours = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  const { devDependencies, engines } = JSON.parse(files["package.json"]);
  const advice = "Edit tools/handout/template/package.json, then run pnpm install --lockfile-only there.";
  expect(ours, advice).toMatchObject({ devDependencies, engines });
});

test("refuses a folder that is not empty, and leaves it as it was", async () => {
  const taken = writeFiles(tempFolder(), { "README.md": "mine" });
  const { code, stderr } = await run(["handout", taken]);
  expect([code, stderr]).toEqual([2, expect.stringContaining("is not empty")]);
  expect(readTree(taken)).toEqual({ "README.md": "mine" });
});

test("the zip holds the same files", async () => {
  const path = join(tempFolder(), "students.zip");
  await run(["handout", path]);
  const unzipped = Object.entries(unzipSync(readFileSync(path))).map(([name, bytes]) => [
    name,
    Buffer.from(bytes).toString(name.endsWith(".wasm") ? "base64" : "utf8"),
  ]);
  expect(Object.fromEntries(unzipped)).toEqual(files);
  expect((await run(["handout", path])).code).toBe(2);
});

test("a CRLF checkout with an instructor's own files adds only the config file", async () => {
  const checkout = copyCheckout();
  const config = "functions:\n  isOver:\n    optional: true\n";
  const own = {
    "class2048.yaml": config,
    "fixtures/hidden/secret.yaml": "moveRight: []",
    [pathOf("2", "src/helper.ts")]: solutionOf("2"),
    [pathOf("2", "test/mine.test.ts")]: solutionOf("2"),
  };
  const all = Object.entries({ ...readTree(checkout), ...own });
  writeFiles(checkout, Object.fromEntries(all.map(([path, text]) => [path, text.replace(/\r?\n/g, "\r\n")])));
  linkLibraries(checkout);
  const again = tempFolder();
  await succeed(process.execPath, [join(checkout, "bin", "class2048.js"), "handout", again]);
  expect(readTree(again)).toEqual({ ...files, "class2048.yaml": config });
});

// These start npx, git and bash as a Unix shell would.
describe.skipIf(process.platform === "win32")("in a student's hands", () => {
  const PNPM = ["--yes", "pnpm@10.34.9", "-s"];
  const pnpm = (args, options) => runProgram("npx", [...PNPM, ...args], { cwd: folder, ...options });

  const npm = (args, cwd = folder) => runProgram("npm", ["run", "-s", ...args], { cwd });

  test("a command printed under npm pastes, in a package's own folder too", async () => {
    const copy = copyWith({ [pathOf("2")]: "export function moveRight() {}" });
    const cwd = join(copy, pathOf("2", ""));
    const [command] = (await npm(["grade"], cwd)).stdout.match(/npm run try -- .*/);
    const pasted = await runProgram("bash", ["-c", command], { cwd });
    expect([pasted.code, pasted.stdout]).toEqual([1, expect.stringContaining("Running moveRight")]);
  });

  test("an option that npm keeps is given back, or refused with what to type", async () => {
    expect(JSON.parse((await npm(["grade", "2", "--seed=5", "--", "--format", "json"])).stdout).seed).toBe(5);
    for (const typed of [
      ["--seed", "5"],
      ["--format", "json"],
    ]) {
      const { code, stderr } = await npm(["grade", ...typed]);
      expect([code, stderr]).toEqual([2, expect.stringContaining(`npm run grade -- ${typed[0]}`)]);
    }
  });

  test("every starter is to do, with no points", async () => {
    const { code, stdout } = await pnpm(["grade", ...GROUPS_AND_LAB.map(({ id }) => id), "--format", "json"]);
    const results = JSON.parse(stdout).groups.map(({ status, score }) => [status, score]);
    expect(results).toEqual(Array(8).fill(["todo", 0]));
    expect(code).toBe(1);
  });

  test("plays with stand-ins", async () => {
    const { stdout } = await pnpm(["play", "--json", "--seed", "1"], { input: "left\nup\n" });
    const turns = stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    expect(turns).toHaveLength(3);
    expect(new Set(turns.flatMap((turn) => turn.steps.map((step) => step.standIn)))).toEqual(new Set([true]));
  });

  test("offers only the students' commands, and each of them loads", async () => {
    const help = await succeed(process.execPath, ["bin/class2048.js", "--help"], { cwd: folder });
    const commands = help.match(/(?<=^ {2})(?!help)[a-z]+/gm);
    expect(commands).toEqual(["grade", "try", "hint", "play", "lab", "submit"]);
    for (const name of commands)
      await succeed(process.execPath, ["bin/class2048.js", name, "--help"], { cwd: folder });
  });

  test("the workflow's last step writes the table, and does not fail for unfinished work", async () => {
    const step = files[".github/workflows/grade.yml"].match(/(?<=run: ).*/g).at(-1);
    const summary = join(tempFolder(), "summary.md");
    await succeed("bash", ["-e", "-c", step], { cwd: folder, env: { GITHUB_STEP_SUMMARY: summary } });
    expect(readFileSync(summary, "utf8").match(/^\| Group \d: .* to do \| 0\/10 /gm)).toHaveLength(7);
  });

  test("the first typecheck installs and changes no file, and then the solutions merge and pass", async () => {
    const folder = copyWith({});
    const git = (...args) =>
      succeed("git", ["-c", "user.name=Test", "-c", "user.email=test@example.edu", ...args], { cwd: folder });
    expect(existsSync(join(folder, "node_modules"))).toBe(false);
    await succeed("npm", ["run", "typecheck"], { cwd: folder });
    await succeed("npx", [...PNPM, "install", "--frozen-lockfile"], { cwd: folder });
    expect(readTree(folder)).toEqual(files);

    // The solutions, each on a branch of its own, merge and pass.
    await git("init", "--initial-branch", "main");
    await git("add", ".");
    await git("commit", "-m", "Hand out");
    for (const { id } of GROUPS_AND_LAB) {
      await git("switch", "-c", `group-${id}`, "main");
      writeFiles(folder, { [pathOf(id)]: solutionOf(id), [pathOf(id, "NOTES.md")]: `Notes of ${id}` });
      await git("add", ".");
      await git("commit", "-m", `Solve ${id}`);
    }
    await git("switch", "main");
    await git("merge", "--no-edit", ...GROUPS_AND_LAB.map(({ id }) => `group-${id}`));
    await succeed("npx", [...PNPM, "grade", ...GROUPS_AND_LAB.map(({ id }) => id)], { cwd: folder });
    await succeed("npx", [...PNPM, "test"], { cwd: folder });
    expect(await git("status", "--porcelain")).toBe("");
  });
});

test("with --direct, a group's own files load, and an endless loop is left to a stand-in", async () => {
  const copy = copyWith({
    [pathOf("2")]: "export function moveRight() { for (;;); }",
    [pathOf("3")]: 'export { moveDown } from "./helper.js";',
    [pathOf("3", "src/helper.ts")]: solutionOf("3"),
  });
  const play = [join(copy, "bin", "class2048.js"), "play", "--direct", "--json"];
  const { stdout } = await runProgram(process.execPath, play, { input: "right\ndown\n" });
  expect(JSON.parse(stdout.split("\n")[1]).steps[0]).toMatchObject({ group: "2", standIn: true });
  expect(JSON.parse(stdout.split("\n")[2]).steps[0]).toMatchObject({ group: "3", standIn: false });
});
