import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { DIAGNOSES, EXAMPLES, runExample } from "./diagnoses.ts";

test("every diagnosis has an example, and every example a diagnosis", () => {
  expect(Object.keys(EXAMPLES).sort()).toEqual([...DIAGNOSES.keys()].sort());
  expect(
    [...DIAGNOSES].filter(([mistake, { length }]) => EXAMPLES[mistake].length < length).map(([name]) => name),
  ).toEqual([]);
});

test.each([
  "a type in place of let",
  "a forgotten let",
  "length misnamed",
  "fails at odd widths",
  "tiles stop short",
  "a pair goes unseen",
  "not random",
  "a row is compared",
])("the example of “%s” gets that diagnosis", async (mistake) => {
  expect(DIAGNOSES.get(mistake)).toContain(await runExample(mistake, EXAMPLES[mistake][0]));
});

test.each([
  ["intake", "explain|present|reports"],
  ["grade", "explain|present|reports"],
  ["explain", "present|reports"],
])("%s imports nothing from %s", (folder, later) => {
  const top = fileURLToPath(new URL(`../src/core/${folder}/`, import.meta.url));
  const files = readdirSync(top, { recursive: true }).filter((file) => /\.tsx?$/.test(file));
  expect(files.length).toBeGreaterThan(5);
  expect(
    files.filter((file) => new RegExp(`from "[./]*(${later})/`).test(readFileSync(top + file, "utf8"))),
  ).toEqual([]);
});
