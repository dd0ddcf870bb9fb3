import { join } from "node:path";
import { GROUPS_AND_LAB } from "@class2048/rules";
import { baseOf, pathOf, starterOf, tempFolder, writeFiles } from "@class2048/test-kit";
import { strToU8, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { findWork } from "../src/core/intake/find-work.ts";
import { pageNames } from "../src/course/feedback/page-names.ts";
import { attemptsOf, listAttempt } from "../src/workspace/submissions/attempts.ts";
import { readDownloadNames } from "../src/workspace/submissions/course-sites.ts";
import { listSubmissions } from "../src/workspace/submissions/list-submissions.ts";

const RIGHT = baseOf("2");
const MAIN = 'export { moveRight } from "./slide.ts";';
const zip = (files) =>
  Buffer.from(
    zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)]))),
  );
const inFolder = (files) => writeFiles(tempFolder(), files);
const inZip = (files) =>
  join(inFolder({ "all.zip": Buffer.isBuffer(files) ? files : zip(files) }), "all.zip");

/** Each attempt, with the source files that would be graded, or else the cause. */
async function read(path) {
  const attempts = (await Promise.all((await listSubmissions(path, {})).map(attemptsOf))).flat();
  const workOf = async (attempt) =>
    Object.keys((await findWork(await listAttempt(attempt))).chosen[0].work.sources.files).join(" ");
  return Promise.all(
    attempts.map(async (each) => ({
      submission: each.name,
      sender: each.sender,
      work: await workOf(each).catch((error) => error.message),
    })),
  );
}

test.each([
  ["a number ends a group's name", { pod_7_4410_88120_a: "4410", kites_4502_88131_a: "4502" }],
  ["every group's name has one", { pod_1_4410_88120_a: "4410", pod_2_4502_88131_a: "4502" }],
  ["every group's name has a large one", { room_210_4410_8120_a: "4410", room_211_4502_8131_a: "4502" }],
  ["a group's name has two", { lab_2_14_4410_88120_a: "4410", kites_4502_88131_a: "4502" }],
  ["a late group", { pod_7_LATE_4410_88120_a: "4410" }],
  ["a group alone", { pod_7_4410_88120_a: "4410" }],
  ["a typed entry", { "pod_7_4410_text.html": "4410", kites_4502_88131_a: "4502" }],
  [
    "every file's name starts with a number",
    { kit_4410_88120_2048_a: "4410", uma_4502_88131_2048_a: "4502" },
  ],
  ["a file's name starts with a date", { kit_4410_88120_20260301_a: "4410", uma_4502_88131_a: "4502" }],
  ["a file is named as another's", { kit_41_88120_LATE_4502_88131_a: "41", uma_4502_88131_a: "4502" }],
  ["two students have one name", { kit_4410_88120_2048_a: "4410", kit_4502_88131_a: "4502" }],
  ["a zip lies beside its folder", { "kit_4410_88120_a.zip": "4410", kit_4410_88120_a: "4410" }],
  ["a year is no file id", { hw_30_2027_kit: undefined, hw_30_2027_uma: undefined }],
  ["nor where the name comes first", { kit_30_2027_hw: undefined, uma_31_2027_hw: undefined }],
  ["a task's number is no user's id", { hw_3_70011_kit: undefined, hw_3_70012_uma: undefined }],
])("Canvas's user ids, when %s", (_, ids) => {
  const names = readDownloadNames(Object.keys(ids));
  expect(Object.keys(ids).map((name) => names.get(name)?.sender.ids[0])).toEqual(Object.values(ids));
});

test.each([
  [
    "sea_cows_LATE_4410_801_index.ts",
    "sea_cows_LATE_4410_802_slide.ts",
    { ids: ["4410"], isLate: true },
    "sea_cows_LATE_4410_801_feedback",
  ],
  [
    "pod_7_441_801_index.ts",
    "pod_7_441_802_slide.ts",
    { names: ["pod_7"], ids: ["441"] },
    "pod-7_441_801_feedback",
  ],
  ["kit_44_801_index-2.ts.txt", "kit_44_802_slide-2.ts.txt", { attempt: 3 }, "kit_44_801_feedback"],
  ["kit_44_801_index.ts-1.txt", "kit_44_802_slide.ts-1.txt", { attempt: 2 }, "kit_44_801_feedback"],
  [
    "kit_44_801_index-7.ts",
    "kit_44_802_slide-0c1d2e3f-aaaa-4bbb-8ccc-123456789012.ts",
    { attempt: 9 },
    "kit_44_801_feedback",
  ],
  [
    "Standardgruppe_assignsubmission_file_index.ts",
    "Standardgruppe_assignsubmission_file_slide.ts",
    { site: "moodle", names: ["Standardgruppe"] },
    "Standardgruppe_feedback",
  ],
  [
    "Pod_7_31_assignsubmission_file_index.ts",
    "Pod_7_31_assignsubmission_file_slide.ts",
    { names: ["Pod_7"], number: "31" },
    "Pod 7_31_assignsubmission_file_feedback",
  ],
])("%s keeps its helper", async (main, helper, sender, stem) => {
  const found = await read(inFolder({ [main]: MAIN, [helper]: RIGHT, "uma_450_810_a.ts": RIGHT }));
  expect(found).toHaveLength(2);
  expect(found[0]).toMatchObject({ sender, work: "src/index.ts src/slide.ts" });
  expect(pageNames(found)[0].stem).toBe(stem);
});

describe.each([
  ["folder", inFolder],
  ["zip", inZip],
])("in a %s", (_, place) => {
  const copy = Object.fromEntries(GROUPS_AND_LAB.map(({ id }) => [pathOf(id), starterOf(id)]));
  const namesIn = async (files) => (await read(place(files))).map(({ submission }) => submission);

  test.each([
    [{ [pathOf("2")]: RIGHT, "kit.ts": RIGHT }, ["kit.ts", "packages"]],
    [
      { [pathOf("2")]: RIGHT, [pathOf("2").replace("packages", "packages 2")]: RIGHT },
      ["packages", "packages 2"],
    ],
    [{ "src/index.ts": RIGHT, "NOTES.md": "", "kit.zip": "" }, ["kit.zip", "src"]],
    [
      { "src/index.ts": RIGHT, "package.json": "{}", "kit.ts": RIGHT, "uma/a.ts": RIGHT },
      ["kit.ts", "src", "uma"],
    ],
    [{ ...copy, "package.json": "{}", "kit.ts": RIGHT, "uma.ts": RIGHT }, ["kit.ts", "packages", "uma.ts"]],
  ])("an unpacked download is one of the class (%#)", async (files, names) => {
    expect((await namesIn(files)).sort()).toEqual(names);
  });

  test.each([
    { ...copy, "mine.ts": RIGHT, "scratch.ts": "", "photo.png": "" },
    { "src/index.ts": RIGHT, "starter/index.ts": RIGHT, "package.json": "{}", "old.ts": RIGHT },
    { [pathOf("2")]: RIGHT, "photo.png": "" },
  ])("a copy with stray files is one submission (%#)", async (files) => {
    expect(await namesIn(files)).toHaveLength(1);
  });

  test("a saved workbench page is named as that", async () => {
    const page = `<!DOCTYPE html>\n<html><head><title>Slide right · 2048 workbench</title>${" ".repeat(300_000)}`;
    const found = await read(
      place({
        "a.html": page,
        "a_files/icon.svg": "",
        "b.ts": page,
        "c/src/index.ts": page,
        "d/work": page,
        "e.mhtml": page.trim().replace("workbench", "work=\r\nbench"),
        "f.html": "<title>My essay</title>",
      }),
    );
    expect(found.map(({ work }) => /saved copy of the workbench.*Download/.test(work))).toEqual([
      true,
      true,
      true,
      true,
      true,
      false,
    ]);
  });
});

test("zips from macOS and Dropbox, and with a notice in front", async () => {
  const unflagged = zip({ "Zoë.ts": RIGHT, "Íñigo.ts": RIGHT });
  for (const [signature, offset] of [
    ["PK\x03\x04", 7],
    ["PK\x01\x02", 9],
  ])
    for (let at = unflagged.indexOf(signature); at >= 0; at = unflagged.indexOf(signature, at + 1))
      unflagged[at + offset] = 0;
  const files = { "Zoë.ts": RIGHT, "Íñigo.ts": RIGHT };
  for (const bytes of [
    unflagged,
    zip({ "/": "", ...files }),
    Buffer.concat([Buffer.from("Notice: a warning\n"), zip(files)]),
  ])
    expect(await read(inZip(bytes))).toMatchObject([
      { submission: "Íñigo.ts", work: "src/index.ts" },
      { submission: "Zoë.ts", work: "src/index.ts" },
    ]);
});
