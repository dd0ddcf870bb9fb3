import { readFileSync } from "node:fs";
import { join } from "node:path";
import { baseOf, pathOf, run, runProgram, tempFolder, writeFiles } from "@class2048/test-kit";
import { expect, test } from "vitest";

test("with merge: any, the students' copy says so and grades so", async () => {
  const folder = writeFiles(tempFolder(), { "any.yaml": "merge: any" });
  const copy = join(folder, "students");
  expect((await run(["handout", copy, "--config", join(folder, "any.yaml")])).code).toBe(0);
  for (const id of ["4", "5"]) {
    const read = (file) => readFileSync(join(copy, pathOf(id, file)), "utf8");
    for (const text of [read("README.md"), read("src/index.ts")]) {
      expect(text).toContain("`2 . 4`");
      expect(text).not.toContain("own cells");
    }
  }
  expect((await run(["batch", copy, "--single"])).stdout).toContain("only untouched starters");

  writeFiles(copy, { [pathOf("4")]: baseOf("textbook-merge") });
  expect((await runProgram(process.execPath, ["bin/class2048.js", "grade", "4"], { cwd: copy })).code).toBe(
    0,
  );
});
