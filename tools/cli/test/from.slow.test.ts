import { execFileSync, spawnSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { ROOT } from "@class2048/common";
import {
  baseOf,
  pathOf,
  run,
  SAMPLES,
  start,
  starterOf,
  tempFolder,
  until,
  writeFiles,
} from "@class2048/test-kit";
import { strToU8, zipSync } from "fflate";
import { describe, expect, onTestFinished, test } from "vitest";

const RIGHT = baseOf("2");
const USES_HELPER = 'import { slide } from "./slide";\nexport function moveRight(grid) { slide(grid); }';
const zip = (files) =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([path, data]) => [path, typeof data === "string" ? strToU8(data) : data]),
    ),
  );
/** Wrong in a way that says whose code ran. */
const by = (who, name = "moveRight") => `export function ${name}() { throw new Error("by ${who}!"); }`;
const at = (files, name = "") => join(writeFiles(tempFolder(), files), name);

describe("--from takes one submission", () => {
  test.each([
    ["a lone file", { "my work.ts": RIGHT }, "my work.ts"],
    ["a zip", { "a.zip": zip({ "w/src/index.ts": RIGHT }) }, "a.zip"],
    ["a package", { [pathOf("2")]: RIGHT }, pathOf("2", "")],
    ["a loose folder", { "index.ts": 'export * from "./a.ts";', "a.ts": RIGHT, "unused.ts": "" }, ""],
    ["one owner's download", { "bo_1_2_index.ts": by("bo"), "bo_1_3_index-1.ts": RIGHT }, ""],
    ["a name in a class's zip", { "c#.zip": zip({ "a#1/a.ts": RIGHT, "b/a.ts": by("b") }) }, "c#.zip#a#1"],
  ])("%s", async (_, files, name) => {
    const { code, stdout } = await run(["grade", "--from", at(files, name), "--format", "json"]);
    expect([code, JSON.parse(stdout).groups]).toMatchObject([0, [{ id: "2", score: 10 }]]);
  });

  test.each([
    ["two groups' files", { "a.ts": RIGHT, "b.ts": baseOf("3") }, "", /several submissions: a\.ts and b\.ts/],
    ["a class's zip", { "c.zip": zip({ "a/a.ts": RIGHT, "b/a.ts": RIGHT }) }, "c.zip", /several submissions/],
    ["a download", { "al_1_2_a.ts": RIGHT, "bo_3_4_a.zip": "" }, "", /several submissions/],
    ["no code", { "essay.pdf": "" }, "", /no \.ts file/],
    ["another group's work", { "a.ts": baseOf("3") }, "a.ts", /holds group3-move-down, but/],
    ["a name that is not there", { "c/a.ts": RIGHT }, "c#b.ts", /no submission called "b\.ts"/],
  ])("and refuses %s", async (_, files, name, message) => {
    const { code, stderr } = await run(["grade", "2", "--from", at(files, name)]);
    expect([code, stderr]).toEqual([2, expect.stringMatching(message)]);
  });

  test("in play, lab and take-home", async () => {
    const from = at({ "a.zip": zip({ "index.ts": `// by Ada!\n${RIGHT}` }) }, "a.zip");
    const played = await run(["play", "--json", "--seed", "1", "--from", from], { input: "right\nleft\n" });
    const { steps } = JSON.parse(played.stdout.split("\n")[1]);
    expect(new Set(steps.filter((step) => !step.standIn).map((step) => step.group))).toEqual(new Set(["2"]));
    const page = join(tempFolder(), "game.html");
    expect((await run(["take-home", page, "--from", from])).code).toBe(0);
    expect(readFileSync(page, "utf8")).toContain("by Ada!");
    const lab = await run(["lab", "--from", at({ "lab.ts": starterOf("lab") }, "lab.ts")], { input: "up\n" });
    expect(lab.stderr).toContain("The constructor is not written yet");
  });

  test("and watches it", async () => {
    const from = at({ "mine.ts": by("Ada") }, "mine.ts");
    const child = start(["grade", "--watch", "--from", from, "--format", "json"]);
    onTestFinished(() => child.kill());
    let latest = "";
    createInterface({ input: child.stdout }).on("line", (line) => {
      latest = JSON.parse(line).groups[0].status;
    });
    for (const [status, next] of [
      ["fail", ""],
      ["error", RIGHT],
      ["pass", RIGHT],
    ]) {
      await until(status, () => latest === status);
      writeFileSync(from, next);
    }
  });
});

describe.skipIf(process.platform === "win32")("batch's Try line runs that student's code", () => {
  /** Pastes each result's command into a shell, and gives whose code it ran. */
  async function authorsOf(cwd, ...args) {
    const { groups } = JSON.parse((await run(["batch", ...args, "--format", "json"], { cwd })).stdout);
    return groups.map(({ functions: [{ findings }] }) => {
      const script = `"$0" "$1" ${findings[0].command.replace(/^.*? try /, "try ")}`;
      const { stdout } = spawnSync("sh", ["-c", script, process.execPath, join(ROOT, "bin/class2048.js")], {
        cwd,
        encoding: "utf8",
      });
      const [tried, graded] = [stdout, findings[0].message].map((text) => text.match(/by (\w+)!/)?.[1]);
      expect(tried).toBe(graded);
      return tried;
    });
  }
  const CLASS = {
    'a "it\'s" $HOME #1.ts': by("A"),
    "bo_1_10_index.ts": USES_HELPER,
    "bo_1_11_slide.ts": by("B1", "slide"),
    "bo_1_12_slide-1.ts": by("B2", "slide"),
    "Cy Lee_7_assignsubmission_file_index.ts": USES_HELPER,
    "Cy Lee_7_assignsubmission_file_slide.ts": by("C", "slide"),
    [`di/${pathOf("2")}`]: starterOf("2"),
    [`di/${pathOf("2", "src/index copy.ts")}`]: by("D"),
    "ed.zip": zip({ "w/index.ts": by("E") }),
  };
  const AUTHORS = ["A", "B1", "B2", "C", "D", "E"];

  test("from a folder", async () => {
    const cwd = tempFolder();
    writeFiles(join(cwd, "my class"), CLASS);
    expect(await authorsOf(cwd, "my class")).toEqual(AUTHORS);
    expect(await authorsOf(cwd, "my class/di")).toEqual(["D"]);
    expect(await authorsOf(cwd, "my class/ed.zip")).toEqual(["E"]);
  });

  test("under the config that batch had", async () => {
    const cwd = at({ "any.yaml": "merge: any", "class/a.ts": by("A", "combineRight") });
    const { stdout } = await run(["batch", "class", "--config", "any.yaml", "--format", "json"], { cwd });
    expect(stdout).toContain("--from class/a.ts --config any.yaml");
  });

  test("from a class's zip", async () => {
    expect(await authorsOf(at({ "all.zip": zip(CLASS) }), "all.zip")).toEqual(AUTHORS);
  });

  test("from a branch, though a folder has its name", async () => {
    const cwd = at({ [pathOf("2")]: by("Branch") });
    const git = (...args) =>
      execFileSync("git", ["-c", "user.name=Test", "-c", "user.email=test@example.edu", ...args], { cwd });
    git("init", "-b", "packages");
    git("add", ".");
    git("commit", "-m", "Work");
    writeFiles(cwd, { [pathOf("2")]: by("Disk") });
    expect(await authorsOf(cwd, ".", "--branches")).toEqual(["Branch"]);
  });

  test("and what students read has none of the instructor's paths", async () => {
    const [from, pages] = [join(SAMPLES, "submissions/groups"), join(tempFolder(), "pages")];
    const { stdout } = await run(["batch", from, "--format", "gradescope"]);
    await run(["batch", from, "--feedback", pages]);
    const read = (folder) =>
      readdirSync(folder)
        .map((name) => readFileSync(join(folder, name), "latin1"))
        .join();
    for (const text of [stdout, read(pages)]) {
      expect(text).toMatch(/ try (-- )?combineRight /);
      expect(text).not.toMatch(/--from|samples/);
    }
  });
});
