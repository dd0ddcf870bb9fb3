// batch, --from, the projector's drop and the workbench's Open must take the same file as the main one.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { findWorkspace, readWorkspace } from "@class2048/grader";
import { GROUPS_AND_LAB } from "@class2048/rules";
import { baseOf, pathOf, run, starterOf, tempFolder, until, writeFiles } from "@class2048/test-kit";
import { strToU8, zipSync } from "fflate";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { openFiles } from "../../workbench/src/worker/open-files.ts";
import { openClassroom } from "./classroom.ts";

const RIGHT = baseOf("2");
const LAZY = "export function moveRight() {}";
const PASSES_ON = 'export * from "./slide.ts";';
const USES_HELPER = 'import { slide } from "./slide";\nexport const moveRight = slide;';
const HELPER = RIGHT.replace("function moveRight", "function slide");
const STARTERS = Object.fromEntries(GROUPS_AND_LAB.map(({ id }) => [id, starterOf(id)]));
const COPY = Object.fromEntries(GROUPS_AND_LAB.map(({ id }) => [`copy/${pathOf(id)}`, STARTERS[id]]));
const zip = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)])));

/** The upload, and the text of its main file or the words of its refusal. */
const UPLOADS = {
  "a lone file under any name": [{ "final v2.ts": RIGHT }, RIGHT],
  "index.ts.txt": [{ "index.ts.txt": RIGHT }, RIGHT],
  "a main file and its helper": [{ "ours.ts": USES_HELPER, "slide.ts": HELPER }, USES_HELPER],
  "an index that passes its helper on": [{ "index (1).ts": PASSES_ON, "slide.ts": RIGHT }, PASSES_ON],
  "an index that only tries the work out": [{ "index.ts": 'import "./mine.ts";', "mine.ts": RIGHT }, RIGHT],
  "a file and what was compiled from it": [{ "index.ts": RIGHT, "index.js": LAZY }, RIGHT],
  "the same file twice": [{ "a.zip": zip({ "src/index.ts": RIGHT, "old/src/index.ts": RIGHT }) }, RIGHT],
  "a zip with a wrapper folder": [
    { "a.zip": zip({ "w/ours/src/index.ts": USES_HELPER, "w/ours/src/slide.ts": HELPER }) },
    USES_HELPER,
  ],
  "a package with a backup": [
    { "a.zip": zip({ "src/index.ts": RIGHT, "src/old.ts": LAZY, "starter/index.ts": STARTERS[2] }) },
    RIGHT,
  ],
  "a whole copy": [{ "a.zip": zip({ ...COPY, [`copy/${pathOf("2")}`]: RIGHT }) }, RIGHT],
  "a whole copy with the work saved elsewhere": [{ "a.zip": zip({ ...COPY, "copy/mine.ts": RIGHT }) }, RIGHT],
  "work beside its starter": [
    { "a.zip": zip({ "src/index.ts": STARTERS[2], "src/index copy.ts": RIGHT }) },
    RIGHT,
  ],
  "two candidates": [{ "index.ts": RIGHT, "old.ts": LAZY }, /different versions/],
  "a helper alone": [{ "slide.ts": HELPER }, /No file in it exports/],
  "no code": [{ "essay.pdf": "%PDF" }, /no \.ts file/],
  "a damaged zip": [{ "a.zip": "PK" }, /a\.zip is damaged/],
};

const folder = tempFolder();
let room: Awaited<ReturnType<typeof openClassroom>>;
let report: {
  groups: { submission: string; score: number }[];
  problems: { submission: string; cause: string }[];
};
beforeAll(async () => {
  for (const [name, [files]] of Object.entries(UPLOADS)) writeFiles(join(folder, name), files);
  report = JSON.parse((await run(["batch", folder, "--format", "json"])).stdout);
  room = await openClassroom([]);
});
afterAll(() => room.kill());

async function drop(files) {
  const encoded = Object.entries(files).map(([path, content]) => [
    path,
    Buffer.from(content).toString("base64"),
  ]);
  const { body } = await room.instructor("instructor/drop", { files: Object.fromEntries(encoded) });
  return body.refusal ?? readFileSync(join(room.data, "lesson/in-use", pathOf("2")), "utf8");
}

test.each(Object.keys(UPLOADS))("%s", async (name) => {
  const [files, main] = UPLOADS[name];
  const picked = Object.entries(files).map(([path, content]) => new File([content], path));
  const cause = (error) => error.message;
  const taken = [
    await readWorkspace(findWorkspace(`${folder}#${name}`), GROUPS_AND_LAB).then(
      (works) => works.get(GROUPS_AND_LAB[1]).sources.files["src/index.ts"],
      cause,
    ),
    await drop(files),
    await openFiles({ picked, groupId: "5", starters: STARTERS }).then(
      ({ files }) => files["src/index.ts"],
      cause,
    ),
  ];
  const isRefused = main instanceof RegExp;
  const expected = isRefused ? expect.stringMatching(main) : main;
  expect(taken).toEqual([expected, expected, expected]);
  // Only the right main file gets full marks.
  const rows = [...report.groups, ...report.problems].filter(({ submission }) => submission === name);
  expect(rows).toMatchObject([isRefused ? { cause: expected } : { score: 10 }]);
});

test("a lesson watches one submission", async () => {
  const from = writeFiles(tempFolder(), { "mine.ts": LAZY });
  const watching = await openClassroom(["--from", join(from, "mine.ts")]);
  onTestFinished(() => watching.kill());
  const copy = join(
    watching.data,
    readdirSync(watching.data).find((name) => /^lesson[^.]*$/.test(name)),
    "latest",
    pathOf("2"),
  );
  for (const code of [LAZY, RIGHT]) {
    writeFiles(from, { "mine.ts": code });
    await until("the hand-in", () => existsSync(copy) && readFileSync(copy, "utf8") === code);
  }
});
