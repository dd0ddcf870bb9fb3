import { readFileSync } from "node:fs";
import { join } from "node:path";
import { run, SAMPLES, tempFolder } from "@class2048/test-kit";
import { expect, test } from "vitest";

test("the sample week ends in a Canvas file, and names those with no grade", async () => {
  const cwd = tempFolder();
  await run(["batch", join(SAMPLES, "submissions", "lab"), "--format", "json", "--out", "lab.json"], { cwd });
  const { code, stderr } = await run(
    ["gradebook", join(SAMPLES, "rosters", "canvas.csv"), "lab.json", "--out", "grades.csv"],
    { cwd },
  );
  const lines = readFileSync(join(cwd, "grades.csv"), "utf8").split("\r\n");
  expect(lines.slice(0, 3)).toEqual([
    "Student,ID,SIS User ID,SIS Login ID,Section,2048 lab (310)",
    "Points Possible,,,,,100",
    '"Example, Ada",1001,00417,aexample,Section A,100',
  ]);
  expect(lines[3]).toMatch(/^"Sample, Zoë",.*,\d\d(\.\d+)?$/);
  expect(lines.join()).not.toContain("Pretend");
  expect([code, stderr]).toEqual([1, expect.stringContaining("No grade for Pretend, Flo (row 10)")]);
});
