import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { baseOf, makeClass, tempFolder, writeFiles } from "@class2048/test-kit";
import { runInProcess } from "@class2048/test-kit/in-process";
import { expect, test } from "vitest";
import { readFixtures } from "../src/core/intake/read-fixtures.ts";
import { withCaseAdded } from "../src/core/intake/write-case.ts";
import { boardKey } from "../src/core/settings.ts";
import { FIXTURES_FOLDER, fixtureFiles, loadSettings, publicText } from "../src/index.ts";
import { checkNamedAsPublic } from "../src/workspace/hidden-boards.ts";

const board = (tile) => `moveRight:\n  - board: ${tile} . . . / . . . . / . . . . / . . . .`;
const configOf = (text, files = {}) =>
  join(
    writeFiles(tempFolder(), { "course/terms.yaml": text, "my boards/a.yaml": board(2 ** 24), ...files }),
    "course/terms.yaml",
  );

test.each(["hidden: ../my boards", "\uFEFFhidden: ..\\my boards\\ # ours\r\n"])(
  "grade uses %j",
  async (text) => {
    const from = makeClass({
      2: baseOf("2").replace("): void {", "): void { if (grid[0][0] > 1e7) return;"),
    });
    const { stdout } = await runInProcess(["grade", "2", "--from", from, "--config", configOf(text)]);
    expect(stdout).toContain("1 hidden board");
    expect(stdout).not.toMatch(/my boards|16777216/);
  },
);

test("--fixtures replaces the config's folder, which then need not exist", () => {
  const fixtures = writeFiles(tempFolder(), { "b.yaml": board(4096) });
  const { hiddenFixtures } = loadSettings({ config: configOf("hidden: gone"), fixtures });
  expect(hiddenFixtures.map(({ grid }) => grid[0][0])).toEqual([4096]);
});

test.each([
  ["hidden: gone", /there is no folder/],
  ["hidden:", /:1: hidden must name one folder/],
  ["hidden: [a, b]", /:1: hidden must name one folder/],
  ["hidden: a\nhidden: b", /:2: "hidden" is here twice/],
  ["functions:\n  hidden: a", /:2: "hidden" is for the whole class/],
  [`hidden: ${FIXTURES_FOLDER}`, /overlaps/],
  [`hidden: ${join(FIXTURES_FOLDER, "..")}`, /overlaps/],
])("refuses %j", (text, message) => {
  expect(() => loadSettings({ config: configOf(text) })).toThrow(message);
});

test("refuses a link to the public boards", () => {
  const fixtures = join(tempFolder(), "link");
  symlinkSync(FIXTURES_FOLDER, fixtures, "junction");
  expect(() => loadSettings({ fixtures })).toThrow(/overlaps/);
});

test("boards that are named as hidden do not pass for public, also behind a link", () => {
  const top = writeFiles(tempFolder(), {
    "boards/hidden-pairs.yaml": "",
    "boards/Hidden 2/a.yaml": "",
    "secret/a.yaml": "",
  });
  const folder = join(top, "boards");
  symlinkSync(join(top, "secret"), join(folder, "more"), "junction");
  for (const name of ["Hidden 2/a.yaml", "more/a.yaml"])
    expect(() => checkNamedAsPublic(folder, [name])).toThrow(/meant to be hidden/);
  expect(() => checkNamedAsPublic(folder, ["hidden-pairs.yaml"])).not.toThrow();
});

test("a board that is in both is only hidden, and the rest of its file stays", () => {
  const texts = fixtureFiles(FIXTURES_FOLDER).map((name) =>
    readFileSync(join(FIXTURES_FOLDER, name), "utf8"),
  );
  const both = texts.map((text) => readFixtures(text).cases[0]);
  const hidden = both.reduce((text, each) => withCaseAdded(text, "mine", each), "");
  const settings = loadSettings({ fixtures: writeFiles(tempFolder(), { "a.yaml": hidden }) });
  expect(settings.fixtures.map(boardKey).filter((key) => both.map(boardKey).includes(key))).toEqual([]);
  expect(settings.fixtures).toHaveLength(loadSettings({}).fixtures.length - both.length);
  expect(texts.flatMap((text) => readFixtures(publicText(text, settings)).cases)).toEqual(settings.fixtures);
});
