import { mkdirSync, readdirSync, symlinkSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { GROUPS_AND_LAB } from "@class2048/rules";
import { pathOf, run, solutionOf, starterOf, tempFolder, writeFiles } from "@class2048/test-kit";
import { strToU8, zipSync } from "fflate";
import { beforeAll, describe, expect, test } from "vitest";

const zip = (files, options) =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([path, content]) => [
        path,
        typeof content === "string" ? strToU8(content) : content,
      ]),
    ),
    options,
  );
const under = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([path, content]) => [`${folder}/${path}`, content]));
const clone = (sources) =>
  Object.fromEntries(GROUPS_AND_LAB.map(({ id }) => [pathOf(id), sources[id] ?? starterOf(id)]));
const LAZY = "export function moveRight() {}";

async function batch(folder, ...args) {
  const ran = await run(["batch", folder, "--format", "json", ...args]);
  const { groups, problems } = JSON.parse(ran.stdout);
  const verdictOn = (name) => [
    ...groups.filter((each) => each.submission === name).map((each) => `${each.id} ${each.status}`),
    ...problems.filter((each) => each.submission === name).map((each) => each.cause),
  ];
  return { ...ran, groups, problems, verdictOn };
}

function withFlippedByte(bytes) {
  bytes[bytes.indexOf("{".charCodeAt(0), 40) + 2] ^= 1;
  return bytes;
}

/** Says that its one file unpacks to 100 bytes. */
function withFalseSize(bytes) {
  const archive = Buffer.from(bytes);
  archive.writeUInt32LE(100, archive.lastIndexOf("PK\x01\x02") + 24);
  return archive;
}

const GRADED = {
  clone: [
    {
      ...clone({ 2: solutionOf("2"), 3: `// Ours\n${starterOf("3")}` }),
      "packages/group2-move-right/NOTES.md": "Our notes",
      "fixtures/boards/group2.yaml": "not: [valid",
      "class2048.yaml": "functions: { moveRight: { points: 999 } }",
    },
    "2 pass",
  ],
  "wrapped.zip": [
    zip({
      ...under("work/final copy", clone({ 3: solutionOf("3") })),
      "__MACOSX/packages/group3-move-down/src/index.ts": "junk",
      "work/node_modules/x/packages/group2-move-right/src/index.ts": LAZY,
    }),
    "3 pass",
  ],
  "windows.zip": [zip({ "group2-move-right\\src\\index.ts": solutionOf("2") }), "2 pass"],
  "Ada Example_7_assignsubmission_file": [{ "mine.zip": zip({ "index.ts": solutionOf("2") }) }, "2 pass"],
  "with helpers": [
    { "src/index.ts": 'export * from "./slide.ts";', "src/slide.ts": solutionOf("2") },
    "2 pass",
  ],
  "exampleada_1001_5_index-1.ts": [
    Buffer.from(`\uFEFF${solutionOf("3").replaceAll("\n", "\r\n")}`, "utf16le"),
    "3 pass",
  ],
  "loose helpers": [
    { "ours.ts": 'export { moveRight } from "./slide";', "slide.ts": solutionOf("2") },
    "2 pass",
  ],
  compiled: [{ "index.ts": solutionOf("2"), "index.js": LAZY }, "2 pass"],
  "with samples": [
    { ...clone({ 2: solutionOf("2") }), ...under("fixtures/samples/class", clone({ 2: LAZY })) },
    "2 pass",
  ],
  "renamed.ts": [
    "// export function moveDown\nconst slide = () => {};\nexport { slide as moveRight };",
    "2 fail",
  ],
  "saved as a copy": [
    { ...clone({}), "packages/group2-move-right/src/index copy.ts": solutionOf("2") },
    "2 pass",
  ],
  "saved at the top": [
    { ...clone({}), "mine.ts": solutionOf("3"), "packages/game/src/a.ts": LAZY },
    "3 pass",
  ],
  "beside its starter": [{ "src/index.ts": starterOf("2"), "index.ts": solutionOf("2") }, "2 pass"],
  "samplezoe_1002_6_index.ts": ['import { slide } from "./slide"; export const moveRight = slide;', "2 pass"],
  "with photos": [{ "index.ts": solutionOf("2"), "IMG_1_2_a.jpg": "", "PXL_3_4_b.jpg": "" }, "2 pass"],
  "endless.ts": ["export function moveRight() { while (true) {} }", "2 fail"],
  "syntax.ts": ["export function moveDown(grid) { for (", "3 error"],
  "unexported.ts": ["function combineDown(grid) {}", "5 todo"],
  "lab.ts": [starterOf("lab"), "lab todo"],
};

const REFUSED = {
  untouched: [clone({}), /only untouched starters/],
  "two groups.ts": [
    `${LAZY}\nexport function moveDown() {}`,
    /ambiguous.*group2-move-right and group3-move-down/,
  ],
  "two versions": [{ "old.ts": LAZY, "new.ts": solutionOf("2") }, /ambiguous.*different versions/],
  "other.ts": ["export const answer = 42;", /No file in it exports/],
  "submissions.zip": [
    zip({ "exampleada_1_5_a.zip": "damaged", "samplezoe_2_6_index.ts": LAZY }),
    /course site's download.*2 students/,
  ],
  moodle: [
    { "Ada Example_7_assignsubmission_file/a.ts": LAZY, "Zoe Sample_8_assignsubmission_file/a.ts": LAZY },
    /course site's download/,
  ],
  "essay.pdf": ["%PDF", /no \.ts file/],
  "cut.zip": [zip({ "index.ts": LAZY }).slice(0, 60), /damaged/],
  "flipped.zip": [withFlippedByte(zip({ "index.ts": solutionOf("2") }, { level: 0 })), /damaged/],
  "outside.zip": [zip({ "../index.ts": LAZY }), /leads outside/],
  "link.zip": [
    zipSync({ "index.ts": [strToU8("../renamed.ts"), { os: 3, attrs: 0o120777 << 16 }] }),
    /no \.ts file/,
  ],
  "large.zip": [zip({ "index.ts": LAZY.padEnd(5_000_000) }), /limit of 200 KB/],
  "false size.zip": [withFalseSize(zip({ "index.ts": LAZY.padEnd(5_000_000) })), /damaged/],
  "deep.zip": [
    zip({ "a.zip": zip({ "b.zip": zip({ "c.zip": zip({ "index.ts": LAZY }) }) }) }),
    /more than 3 deep/,
  ],
  "huge.zip": ["", /limit of 200 MB/],
};

describe("submissions as they arrive", () => {
  const folder = tempFolder();
  let result: Awaited<ReturnType<typeof batch>>;
  beforeAll(async () => {
    for (const [name, [content]] of Object.entries({ ...GRADED, ...REFUSED })) {
      const isFile = typeof content === "string" || content instanceof Uint8Array;
      writeFiles(folder, isFile ? { [name]: content } : under(name, content));
    }
    writeFiles(folder, {
      ".DS_Store": "",
      "samplezoe_1002_7_slide.ts": solutionOf("2").replace("function moveRight", "function slide"),
    });
    truncateSync(join(folder, "huge.zip"), 201_000_000);
    result = await batch(folder);
  });

  test.each(Object.keys(GRADED))("%s is graded", (name) => {
    expect(result.verdictOn(name)).toEqual([GRADED[name][1]]);
  });

  test.each(Object.keys(REFUSED))("%s gets a row with the cause", (name) => {
    expect(result.verdictOn(name)).toEqual([expect.stringMatching(REFUSED[name][1])]);
  });

  test("a problem says when it is known to hold no work", () => {
    const known = result.problems
      .filter(({ holds }) => holds)
      .map(({ submission, holds }) => [submission, holds]);
    expect(known).toEqual([
      ["essay.pdf", "no code"],
      ["link.zip", "no code"],
      ["untouched", "starters"],
    ]);
  });

  test("a clone brings its notes, but never its own points", () => {
    expect(result.groups.find((each) => each.submission === "clone")).toMatchObject({
      score: 10,
      notes: "Our notes",
    });
  });

  test("shows progress, exits with 1, and unpacks nothing", () => {
    const amount = Object.keys({ ...GRADED, ...REFUSED }).length;
    expect(result.stderr).toContain(`Graded ${amount} of ${amount} submissions`);
    expect(result.code).toBe(1);
    expect(readdirSync(folder)).toHaveLength(amount + 2);
  });
});

test.skipIf(process.platform === "win32")("no link leads out of a submission", async () => {
  const elsewhere = writeFiles(tempFolder(), { "src/index.ts": solutionOf("2") });
  const folder = tempFolder();
  symlinkSync(elsewhere, join(folder, "link"));
  mkdirSync(join(folder, "inside"));
  symlinkSync(join(elsewhere, "src"), join(folder, "inside", "src"));
  const { verdictOn } = await batch(folder);
  expect(verdictOn("link")[0]).toContain("links are not followed");
  expect(verdictOn("inside")[0]).toContain("no .ts file");
});

test("a named group is the only one graded", async () => {
  const folder = writeFiles(tempFolder(), {
    ...under("both", clone({ 2: LAZY, 3: solutionOf("3") })),
    "two.ts": LAZY,
  });
  const { verdictOn } = await batch(folder, "3");
  expect(verdictOn("both")).toEqual(["3 pass"]);
  expect(verdictOn("two.ts")[0]).toContain("this assignment is group3-move-down");
});

test("a copy of the repository is one submission", async () => {
  const { groups, code } = await batch(
    writeFiles(tempFolder(), clone({ 2: solutionOf("2"), 3: solutionOf("3") })),
  );
  expect(groups.map((each) => each.id)).toEqual(["2", "3"]);
  expect(code).toBe(0);
});

test.each([
  [["missing"], "There is no folder"],
  [["."], "is empty"],
  [[".", "99"], 'no group "99"'],
])("batch %j is refused", async (args, message) => {
  const { code, stderr } = await run(["batch", ...args], { cwd: tempFolder() });
  expect([code, stderr]).toEqual([2, expect.stringContaining(message)]);
});
