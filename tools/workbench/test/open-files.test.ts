import { baseOf, pathOf, starterOf } from "@class2048/test-kit";
import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { openFiles } from "../src/worker/open-files.ts";

const zip = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)])));
const open = (files, groupId = "2") =>
  openFiles({
    groupId,
    starters: {},
    picked: Object.entries(files).map(([name, content]) => new File([content], name)),
  });
const CODE = baseOf("2");
const PASSING_ON = 'export * from "./slide.ts";';

test.each([
  ["under any name", { "index (1).ts.txt": CODE }, { "src/index.ts": CODE }],
  [
    "with its boards and notes",
    { "index.ts": CODE, "boards.yaml": "b", "notes.md": "n" },
    { "src/index.ts": CODE, "boards.yaml": "b", "NOTES.md": "n" },
  ],
  [
    "with a helper in any folder",
    { "a.zip": zip({ "src/index.ts": CODE, "src/tools/a.ts": "a" }) },
    { "src/index.ts": CODE, "src/tools/a.ts": "a" },
  ],
  ["notes alone", { "NOTES.md": "n" }, { "NOTES.md": "n" }],
  [
    "with a helper",
    { "index.ts": PASSING_ON, "slide.ts": CODE },
    { "src/index.ts": PASSING_ON, "src/slide.ts": CODE },
  ],
  ["from a download that does not load", { "a.zip": zip({ [pathOf("2")]: "(" }) }, { "src/index.ts": "(" }],
  [
    "from a package zipped on a Mac",
    {
      "a.zip": zip({
        "ours/src/index.ts": CODE,
        "ours/test/index.test.ts": "t",
        "ours/NOTES.md": "n",
        "__MACOSX/ours/src/._index.ts": "x",
      }),
    },
    { "src/index.ts": CODE, "NOTES.md": "n" },
  ],
  [
    "from a whole copy zipped on Windows",
    {
      "a.ZIP": zip({
        [pathOf("2").replaceAll("/", "\\")]: CODE,
        [pathOf("3")]: starterOf("3"),
        [pathOf("3", "NOTES.md")]: "theirs",
        "bin/class2048.min.js": "x".repeat(300_000),
      }),
    },
    { "src/index.ts": CODE },
  ],
])("opens %s", async (_, picked, files) => {
  expect(await open(picked)).toEqual({ groupId: "2", files });
});

test("another task's file goes to that task", async () => {
  expect((await open({ "index.ts": baseOf("lab") })).groupId).toBe("lab");
  expect((await open({ "index.ts": PASSING_ON, "slide.ts": CODE }, "5")).groupId).toBe("2");
});

test.each([
  [{ "a.zip": "not a zip" }, "a.zip is damaged"],
  [{ "work.docx": "x" }, "work.docx is rich text"],
  [{ "index.ts": "const x = 1;" }, "No file in it exports a function"],
  [{ "a.ts": CODE, "b.ts": `${CODE}// Later` }, "a.ts and b.ts"],
  [{ "index.ts": " ".repeat(200_001) }, "over the limit"],
  [{ "a.zip": zip({ "index.ts": " ".repeat(5_000_000) }) }, "over the limit"],
])("refuses by name (%#)", async (picked, words) => {
  await expect(open(picked)).rejects.toThrow(words);
});
