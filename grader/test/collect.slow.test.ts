import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { ROOT } from "@class2048/common";
import { baseOf, pathOf, run, starterOf, tempFolder, writeFiles } from "@class2048/test-kit";
import { strToU8, zipSync } from "fflate";
import tarStream from "tar-stream";
import { describe, expect, test } from "vitest";
import { makeBudget } from "../src/core/intake/entries.ts";
import { listTar } from "../src/workspace/submissions/archives.ts";
import { senderOf } from "../src/workspace/submissions/course-sites.ts";

const DOWNLOADS = join(ROOT, "fixtures/samples/downloads");
const RIGHT = baseOf("2");
const LAZY = "export function moveRight() {}";
const zip = (files) =>
  Buffer.from(
    zipSync(
      Object.fromEntries(
        Object.entries(files).map(([path, data]) => [path, typeof data === "string" ? strToU8(data) : data]),
      ),
    ),
  );
function tar(files) {
  const pack = tarStream.pack();
  for (const [name, text] of Object.entries(files)) pack.entry({ name }, text);
  pack.finalize();
  return buffer(pack);
}

async function batch(path, ...args) {
  const { groups, problems } = JSON.parse((await run(["batch", path, "--format", "json", ...args])).stdout);
  const rows = [
    ...groups.map((each) => [each.submission, `${each.id}: ${each.score}`]),
    ...problems.map((each) => [each.submission, each.cause]),
  ];
  return { groups, problems, rows };
}
const batchFile = (name, content) => batch(join(writeFiles(tempFolder(), { [name]: content }), name));

test.each([
  ["group2_501_9001_index.ts", { site: "canvas", names: ["group2"], ids: ["501"] }],
  ["ada_LATE_7_8_index.ts-2.txt", { ids: ["7"], isLate: true, attempt: 3 }],
  ["ada_7_text.html", { ids: ["7"] }],
  ["LATE_anon_Zq81b_503_index.ts", { names: [], ids: [], isLate: true, isAnonymous: true }],
  ["anon_12345_503_index.ts", { ids: [], isAnonymous: true }],
  ["Wim Myth_14_assignsubmission_file_1_2_a.ts", { site: "moodle", names: ["Wim Myth"], ids: [] }],
  ["Participant_14_assignsubmission_file", { names: [], isAnonymous: true }],
  ["team 4.zip", { names: [], ids: [] }],
])("the sender of %s", (name, sender) => expect(senderOf(name)).toMatchObject(sender));

describe("course sites", () => {
  test.each([
    [
      "canvas-group-helper",
      "group2_501_9001_index.ts",
      { files: ["group2_501_9001_index.ts", "group2_501_9002_helpers.ts"] },
    ],
    ["canvas-resubmit-helper", "yarnvik_LATE_13_33_index-1.ts", { attempt: 2, isLate: true }],
    ["moodle-flat-helper", "Wim Myth_14_assignsubmission_file_index.ts", { names: ["Wim Myth"] }],
    ["canvas-resubmit-txt", "fablekit_11_22_index.ts-1.txt", { ids: ["11"] }],
  ])("%s is one row with full marks", async (folder, name, sender) => {
    const { rows, groups } = await batch(join(DOWNLOADS, folder));
    expect(rows).toEqual([[name, "2: 10"]]);
    expect(groups[0].sender).toMatchObject(sender);
  });

  test("Gradescope's zip is matched through its metadata", async () => {
    const metadata = readFileSync(join(DOWNLOADS, "gradescope-export/submission_metadata.yml"), "utf8");
    const { groups, problems } = await batchFile(
      "export.zip",
      zip({
        "assignment_1_export/submission_metadata.yml": `${metadata}  :created_at: 2026-03-01 17:00:00.123456000 Z\nsubmission_2:\n  :submitters:\n  - :name: Zoe Sample\n    :sid:\n`,
        "assignment_1_export/submission_281234567/index.ts": RIGHT,
      }),
    );
    expect(groups.map((each) => each.sender)).toMatchObject([
      {
        names: ["Ada Example"],
        ids: ["00417"],
        emails: ["aexample@example.edu"],
        submittedAt: "2026-03-01T17:00:00.123Z",
      },
    ]);
    expect(problems).toMatchObject([
      { submission: "submission_2", sender: { names: ["Zoe Sample"], ids: [] } },
    ]);
  });

  test("Canvas's zip: attempts, notes, numbered helpers and a damaged upload", async () => {
    const { rows, groups } = await batchFile(
      "submissions.zip",
      zip({
        "ada_1_10_index.ts": LAZY,
        "ada_LATE_1_20_index-1.ts": RIGHT,
        "bo_2_11_work.tar-1.gz": gzipSync(await tar({ "./src/index.ts": RIGHT })),
        "bo_2_12_NOTES-1.md": "Our notes",
        "cy_3_13_step-1.ts": "export const a = 1;",
        "cy_3_14_step-2.ts": "export const b = 1;",
        "cy_3_15_index.ts": `import "./step-1.ts";\nimport "./step-2";\n${RIGHT}`,
        "di_4_16_work.zip": "damaged",
      }),
    );
    expect(rows).toEqual([
      ["ada_1_10_index.ts", "2: 0"],
      ["ada_LATE_1_20_index-1.ts", "2: 10"],
      ["bo_2_11_work.tar-1.gz", "2: 10"],
      ["cy_3_15_index.ts", "2: 10"],
      ["di_4_16_work.zip", expect.stringContaining("damaged")],
    ]);
    expect(groups.slice(0, 2).map(({ sender }) => [sender.attempt, sender.isLate])).toEqual([
      [1, undefined],
      [2, true],
    ]);
    expect(groups[2].notes).toBe("Our notes");
  });
});

test.each([
  ["mine.ts", RIGHT],
  [
    "mine.tgz",
    gzipSync(await tar({ [`work/${pathOf("2")}`]: RIGHT, [`work/${pathOf("3")}`]: starterOf("3") })),
  ],
  [
    "mine.tar",
    await tar({
      "ours.ts": 'export * from "./slide";\nexport { moveRight } from "./slide";',
      "slide.ts": RIGHT,
    }),
  ],
])("%s alone is one submission", async (name, content) => {
  expect((await batchFile(name, content)).rows).toEqual([[name, "2: 10"]]);
});

test("a zip of teams' folders is a class", async () => {
  const { rows } = await batchFile("all.zip", zip({ "all/a/index.ts": RIGHT, "all/b/index.ts": LAZY }));
  expect(rows).toEqual([
    ["a", "2: 10"],
    ["b", "2: 0"],
  ]);
});

test("a download whose own name has Canvas's shape is still a class, and a folder with no code is named", async () => {
  const folder = join(tempFolder(), "cs_2026_12_lab");
  expect((await batch(writeFiles(folder, { "a.pdf": "", "b.pdf": "" }))).problems).toHaveLength(2);
  const { rows } = await batchFile("all.zip", zip({ "a/other.ts": "", "b/essay.pdf": "" }));
  expect(rows.map(([name]) => name)).toEqual(["a", "b"]);
});

test("archives that are not read are named for what they are", async () => {
  const deflate64 = zip({ "index.ts": RIGHT });
  deflate64.writeUInt16LE(9, deflate64.lastIndexOf("PK\x01\x02") + 10);
  const { problems } = await batch(
    writeFiles(tempFolder(), {
      "a.rar": "Rar!",
      "b.zip": Buffer.from("7z\xbc\xaf\x27\x1c", "latin1"),
      "c.zip": deflate64,
      "d.tar.gz": gzipSync(await tar({ "index.ts": RIGHT })).subarray(0, 80),
      "e.tar.gz": Buffer.concat(Array(201).fill(gzipSync(Buffer.alloc(1_000_000)))),
      "f/src/index.ts": starterOf("2"),
      "f/final.7z": "",
    }),
  );
  expect(problems.map(({ cause }) => cause)).toEqual(
    [/not opened \(\.rar/, /not opened \(7z/, /Deflate64/, /damaged/, /limit of 200 MB/, /final\.7z/].map(
      (cause) => expect.stringMatching(cause),
    ),
  );
});

test.skipIf(process.platform !== "linux").each(["ustar", "pax", "gnu"])(
  "long paths in a %s tar file",
  async (format) => {
    const path = `José Example/${"a long name ".repeat(7)}/src/index.ts`;
    const cwd = writeFiles(tempFolder(), { [path]: LAZY });
    const bytes = execFileSync("tar", [`--format=${format}`, "-cf", "-", "."], { cwd });
    expect((await listTar("a.tar", bytes, makeBudget())).map((entry) => entry.path)).toEqual([
      `a.tar/${path}`,
    ]);
  },
);

describe("work beside index.ts", () => {
  test("a better version is named with the stale one", async () => {
    const { rows } = await batch(join(DOWNLOADS, "sync-conflict-copy"));
    expect(rows).toEqual([
      ["team", expect.stringMatching(/index\.ts \(0\/10\).*index-LAPTOP-7Q2\.ts \(10\/10\)/)],
    ]);
  });

  test("a backup is named, another task is graded, and a barely touched starter hides nothing", async () => {
    const { rows, groups } = await batch(
      writeFiles(tempFolder(), {
        "backup/src/index.ts": RIGHT,
        "backup/src/old.ts": LAZY,
        [`barely/${pathOf("2")}`]: `const size = 4;\n${starterOf("2")}`,
        "barely/mine.ts": RIGHT,
        [`comment/${pathOf("2")}`]: `// Ours\n${starterOf("2")}`,
        "comment/mine.ts": RIGHT,
        [`other/${pathOf("3")}`]: `const size = 4;\n${starterOf("3")}`,
        "other/mine.ts": RIGHT,
      }),
    );
    expect(rows).toEqual([
      ["backup", "2: 10"],
      ["comment", "2: 10"],
      ["other", "2: 10"],
      ["barely", expect.stringContaining("barely/mine.ts (10/10)")],
    ]);
    expect(groups[0].functions[0].findings.at(-1).message).toContain("backup/src/old.ts");
  });
});

describe("--branches", () => {
  test("grades each branch once, and leaves the repository alone", async () => {
    const cwd = tempFolder();
    const git = (...args) =>
      execFileSync("git", ["-c", "user.name=Test", "-c", "user.email=test@example.edu", ...args], {
        cwd,
        stdio: "pipe",
      })
        .toString()
        .trim();
    const commit = (ref, from, files) => {
      if (from) git("checkout", "--detach", from);
      writeFiles(cwd, files);
      git("add", ".");
      git("commit", "-m", ref);
      git("update-ref", `refs/${ref}`, "HEAD");
    };
    git("init", "-b", "main");
    commit("remotes/origin/main", "", {
      [pathOf("2")]: starterOf("2"),
      ".gitattributes": "*.ts filter=mark",
    });
    git("symbolic-ref", "refs/remotes/origin/HEAD", "refs/remotes/origin/main");
    commit("heads/behind", "main", { [pathOf("2")]: LAZY });
    commit("remotes/origin/behind", "behind", { [pathOf("2")]: RIGHT });
    commit("heads/split", "main", { [pathOf("2")]: `${LAZY}\n` });
    commit("remotes/origin/split", "main", { [pathOf("2")]: RIGHT });
    commit("remotes/origin/team/4", "main", { [pathOf("2")]: RIGHT });
    commit("heads/heir", "origin/team/4", { [pathOf("3")]: baseOf("3") });
    for (const key of ["filter.mark.smudge", "filter.mark.clean", "core.fsmonitor", "core.pager"])
      git("config", key, "touch ran");
    writeFiles(cwd, { [pathOf("2")]: "unsaved" });

    const { rows, groups, problems } = await batch(cwd, "--branches");
    expect(rows).toEqual([
      ["behind", "2: 10"],
      ["heir", "2: 10"],
      ["heir", "3: 10"],
      ["origin/split", "2: 10"],
      ["split", "2: 0"],
      ["team/4", "2: 10"],
      ["main", expect.stringContaining("as the handout does")],
    ]);
    expect(groups.map((each) => each.sharedWith)).toEqual([[], ["team/4"], [], [], [], ["heir"]]);
    expect(problems[0].holds).toBe("starters");
    expect(groups[3].sender).toMatchObject({ site: "git", names: ["split"] });
    expect(existsSync(join(cwd, "ran"))).toBe(false);
    expect(readFileSync(join(cwd, pathOf("2")), "utf8")).toBe("unsaved");

    const inner = await run(["batch", join(cwd, "packages"), "--branches"]);
    expect([inner.code, inner.stderr]).toEqual([2, expect.stringContaining("top folder")]);
  });

  test("says when git is missing", async () => {
    const { code, stderr } = await run(["batch", tempFolder(), "--branches"], {
      env: { PATH: tempFolder() },
    });
    expect([code, stderr]).toEqual([2, expect.stringContaining("needs git")]);
  });
});
