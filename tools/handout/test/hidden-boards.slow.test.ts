import { readFileSync } from "node:fs";
import { join } from "node:path";
import { loadSettings } from "@class2048/grader";
import { withCaseAdded } from "@class2048/grader/core";
import { run, runProgram, tempFolder, writeFiles } from "@class2048/test-kit";
import { expect, test } from "vitest";
import { readTree } from "./support.ts";

test("neither the handout nor the workbench has the hidden boards or their place", async () => {
  const both = loadSettings({}).fixtures.find(({ task }) => task.id === "moveRight");
  const cwd = writeFiles(tempFolder(), {
    "terms.yaml":
      "# They are in exam-vault.\nhidden: exam-vault\nmerge: any\nfunctions: { isFull: { points: 7.5 } }",
    "exam-vault/a.yaml": withCaseAdded("", "mine", both),
  });
  for (const args of [
    ["handout", "copy"],
    ["workbench", "page.html"],
  ])
    expect((await run([...args, "--config", "terms.yaml"], { cwd })).code).toBe(0);
  const files = readTree(join(cwd, "copy"));
  const page = readFileSync(join(cwd, "page.html"), "utf8");
  expect([...Object.values(files), page].filter((text) => text.includes("exam-vault"))).toEqual([]);
  expect(files["class2048.yaml"]).toBe("version: 1\nmerge: any\nfunctions:\n  isFull:\n    points: 7.5\n");
  expect(files["fixtures/boards/group2-move-right.yaml"]).not.toContain(both.name);
  const { fixtures } = JSON.parse(page.match(/id="data">([^<]*)/)[1]).settings;
  expect(fixtures).not.toContainEqual(expect.objectContaining({ task: "moveRight", grid: both.grid }));

  const graded = await runProgram(process.execPath, [
    join(cwd, "copy/bin/class2048.js"),
    "grade",
    "7",
    "--format",
    "json",
  ]);
  const { isSolutions, rules } = JSON.parse(graded.stdout);
  expect([isSolutions, rules.points[7]]).toEqual([undefined, 12.5]);
});
