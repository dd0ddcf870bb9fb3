import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "@class2048/common";
import { makeClass, pathOf, SAMPLES, tempFolder, writeFiles } from "@class2048/test-kit";
import { runInProcess } from "@class2048/test-kit/in-process";
import { describe, expect, test } from "vitest";
import { loadSettings, rulesOf } from "../src/index.ts";
import { holdsSolutions } from "../src/workspace/rules.ts";

const board = (tile, name = "a") =>
  `  - name: ${name}\n    board: "${tile} . . . / . . . . / . . . . / . . . ."\n`;
const HIDDEN = { "hidden/a.yaml": `moveRight:\n${board(4096)}${board(8192)}` };

function rulesWith({ config = "", hidden = HIDDEN, seed = undefined }) {
  const folder = writeFiles(tempFolder(), { "terms.yaml": config, ...hidden });
  return rulesOf(
    loadSettings({ config: join(folder, "terms.yaml"), fixtures: join(folder, "hidden"), seed }),
  );
}

describe("the fingerprint", () => {
  const usual = rulesWith({});

  test.each([
    { config: "# ours\r\nmerge: three-cases\r\nfunctions:\r\n  isFull: { points: 5.0, optional: no }\r\n" },
    { seed: 2048 },
    {
      hidden: {
        "hidden/z.yml": `# new\r\nmoveright:\r\n${board(8192, "x")}`,
        "hidden/b/c.yaml": `moveRight:\n${board(4096)}${board(8192)}`,
      },
    },
  ])("is the same for %j", (settings) => {
    expect(rulesWith(settings)).toEqual(usual);
  });

  test("differs for each change of meaning", () => {
    const others = [
      { config: "merge: any" },
      { config: "functions: { isFull: { points: 6 }, isOver: { points: 4 } }" },
      { config: "functions: { isFull: { points: 0 } }" },
      { config: "functions: { isFull: { optional: true } }" },
      { seed: 1 },
      { hidden: { "hidden/a.yaml": `moveRight:\n${board(4096)}` } },
      { hidden: { "hidden/a.yaml": `moveDown:\n${board(4096)}${board(8192)}` } },
    ].map(rulesWith);
    expect(new Set([usual, ...others].map(({ fingerprint }) => fingerprint)).size).toBe(others.length + 1);
    expect(others[3].points).toMatchObject({ 6: 10, 7: 5, lab: 100 });
  });
});

describe("the instructor's solutions", () => {
  test("are known by where they are, and not by their text", () => {
    const links = tempFolder();
    symlinkSync(ROOT, join(links, "top"), "junction");
    symlinkSync(join(ROOT, "packages"), join(links, "packages"), "junction");
    const own = ["", "packages", pathOf("2", ""), pathOf("lab", "src"), pathOf("2")].map((path) =>
      join(ROOT, path),
    );
    expect([...own, links, join(links, "top", pathOf("3"))].filter((path) => !holdsSolutions(path))).toEqual(
      [],
    );
    expect(
      [makeClass(), join(SAMPLES, "class"), join(ROOT, pathOf("2", "starter"))].filter(holdsSolutions),
    ).toEqual([]);
  });

  test("grade says so, and grade and batch record it with the same rules", async () => {
    expect((await runInProcess(["grade", "6"])).stdout).toMatch(
      /instructor's solutions.*\n.*mark WORK ROSTER --out DIR/,
    );
    const record = async (...args) =>
      JSON.parse((await runInProcess([...args, "6", "--format", "json"])).stdout);
    const { version } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
    const own = await record("grade");
    expect(own).toMatchObject({ isSolutions: true, rules: { kit: version } });
    expect(await record("batch", ROOT)).toMatchObject({ isSolutions: true, rules: own.rules });
    const copy = await record("grade", "--from", makeClass());
    expect([copy.isSolutions, copy.rules]).toEqual([undefined, own.rules]);
  });
});
