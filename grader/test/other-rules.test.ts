import { join } from "node:path";
import { baseOf, pathOf, tempFolder, writeFiles } from "@class2048/test-kit";
import { runInProcess } from "@class2048/test-kit/in-process";
import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { readConfig } from "../src/core/intake/config-file.ts";
import { findWork } from "../src/core/intake/find-work.ts";
import { otherRulesOf } from "../src/core/intake/other-rules.ts";

const ANY = "merge: any";
const POINTS = "functions: { combineRight: { points: 20 } }";
const COPY = { "package.json": "{}", "pnpm-workspace.yaml": "", "bin/class2048.js": "" };
const four = (comment = "") => ({ [pathOf("4")]: `/** ${comment} */ export function combineRight() {}` });
const two = { [pathOf("2")]: baseOf("2") };

test.each([
  ["a lone package", four(), `${ANY}\n${POINTS}`, undefined],
  ["a whole copy with no config", { ...COPY, ...four() }, `${ANY}\n${POINTS}`, ["merge", "points"]],
  ["another group's copy", { ...COPY, ...two }, `${ANY}\n${POINTS}`, undefined],
  [
    "the defaults, spelt out",
    { ...four(), "class2048.yaml": "functions: { combineRight: { points: 10 } }" },
    "merge: three-cases",
    undefined,
  ],
  ["a copy's config", { ...four(), "class2048.yaml": ANY }, "", ["merge"]],
  ["a workbench download", { ...four(), [pathOf("4", "class2048.yaml")]: POINTS }, "", ["points"]],
  ["the starter's comment", four("Each run stays in its own cells"), `${ANY}\n${POINTS}`, ["merge"]],
  ["the reworded comment", four("Gaps may be left anywhere"), "", ["merge"]],
  [
    "a copy that was updated",
    { ...four("Each run stays in its own cells"), "class2048.yaml": ANY },
    ANY,
    undefined,
  ],
  [
    "a copy that lost its config",
    { ...COPY, ...four("Gaps may be left anywhere") },
    `${ANY}\n${POINTS}`,
    undefined,
  ],
  ["a damaged config", { ...COPY, ...four(), "class2048.yaml": "merge: [" }, ANY, undefined],
])("%s", async (_, files, gradedBy, expected) => {
  const entries = Object.entries(files).map(([path, text]) => ({
    path: `ada/${path}`,
    size: text.length,
    read: () => strToU8(text),
  }));
  const [found] = (await findWork(entries)).chosen;
  expect(await otherRulesOf(found, entries, readConfig(gradedBy))).toEqual(expected);
});

test("batch warns, also from a class's zip, and the mark is by our points", async () => {
  const files = {
    [`ada/${pathOf("4")}`]: baseOf("4"),
    "ada/class2048.yaml": POINTS,
    "bo/index.ts": baseOf("2"),
  };
  const zip = zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)])));
  const { code, stdout } = await runInProcess([
    "batch",
    join(writeFiles(tempFolder(), { "all.zip": zip }), "all.zip"),
    "--jobs",
    "1",
  ]);
  expect(stdout.match(/Warning: .*/g)).toEqual([expect.stringMatching(/ada .* with other points than/)]);
  expect([code, stdout]).toEqual([0, expect.stringContaining("20/20 points")]);
});
