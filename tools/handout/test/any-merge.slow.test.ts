import { readFileSync } from "node:fs";
import { join } from "node:path";
import { baseOf, pathOf, run, runProgram, tempFolder, writeFiles } from "@class2048/test-kit";
import { expect, test } from "vitest";
import { copyCheckout, linkLibraries, succeed } from "./support.ts";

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

test("a reworded task, starter and help stop nothing, and the copy's hint says what is left", async () => {
  const cwd = writeFiles(copyCheckout(), {
    "class2048.yaml": "merge: any",
    [pathOf("4", "README.md")]: "# Ours\n\nMerge.\n\n<details><summary>Step 2</summary>Our plan.</details>\n",
    [pathOf("4", "starter/index.ts")]:
      "/** Each run stays in its own cells. */\nexport function combineRight() {}\n",
    [pathOf("4", "test/index.test.ts")]: "",
  });
  linkLibraries(cwd);
  const class2048 = (folder, ...args) =>
    succeed(process.execPath, ["bin/class2048.js", ...args], { cwd: folder });
  const copy = join(tempFolder(), "students");
  await class2048(cwd, "workbench", join(tempFolder(), "page.html"));
  await class2048(cwd, "handout", copy);
  expect(readFileSync(join(copy, pathOf("4", "README.md")), "utf8")).toMatch(
    /^# Ours\n\n.*`2 \. 4`.*\n\nMerge\./,
  );
  expect(readFileSync(join(copy, pathOf("4")), "utf8")).toMatch(/^\/\/ Gaps.*\n.*\*\/\nexport function/);
  expect(await class2048(copy, "hint", "combineRight")).toMatch(
    /^There is no step 1 .*\n.*hint combineRight 2/,
  );
  expect(await class2048(copy, "hint", "combineRight", "2")).toContain("Our plan.");
  expect(await class2048(copy, "hint", "combineDown", "--steps")).toContain("longestRun returned 3.");
});
