import { existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "@class2048/common";
import { run, solutionOf, tempFolder, writeFiles } from "@class2048/test-kit";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { pageNames } from "../src/course/feedback/page-names.ts";
import { openFeedback } from "../src/course/feedback/write-feedback.ts";
import { senderOf } from "../src/workspace/submissions/course-sites.ts";

const LAZY = "export function moveRight() {}";

test("each submission gets a page of its own, and each site its zip", async () => {
  const cwd = writeFiles(tempFolder(), {
    "in/exampleada_LATE_1001_9001_index.ts": LAZY,
    "in/yarnvik_13_33_work.zip": zipSync({ "index.ts": strToU8(solutionOf("2")) }),
    "in/Wim Myth_14_assignsubmission_file/essay.pdf": "",
    "in/Red & Pandas.ts": LAZY,
  });
  const { stderr } = await run(["batch", "in", "--feedback", "back"], { cwd });
  const read = (name) => readFileSync(join(cwd, "back", name));
  const pages = readdirSync(join(cwd, "back")).filter((name) => name.endsWith(".html"));
  expect(pages).toHaveLength(4);
  for (const page of pages.map(read).map(String)) {
    expect(new Set(page.match(/exampleada|yarnvik|Wim Myth|Pandas/g)).size).toBe(1);
    expect(page).not.toMatch(/<script|<link|<img|https?:|--from|--config/);
    expect(page).not.toContain(cwd);
  }

  const canvas = unzipSync(read("upload-to-canvas.zip"));
  expect(Object.keys(canvas)).toEqual([
    "exampleada_LATE_1001_9001_feedback.html",
    "yarnvik_13_33_feedback.zip",
  ]);
  const [ada, vik] = Object.values(canvas);
  expect(strFromU8(ada)).toMatch(/0\/10 points.*class="small-board".*Hint:.*npm run try -- moveRight/s);
  expect(strFromU8(unzipSync(vik)["feedback.html"])).toContain("10/10 points");
  const moodle = unzipSync(read("upload-to-moodle.zip"));
  expect(strFromU8(moodle["Wim Myth_14_assignsubmission_file_feedback.html"])).toContain("Not graded");
  expect(stderr).toMatch(/In no zip.*Red & Pandas/);
});

test("a page says that a hidden board failed, and nothing of what is on it", async () => {
  const cwd = writeFiles(tempFolder(), {
    "in/ada.ts": `export function isFull(grid) {
      const cells = grid.flat();
      if (cells.filter((cell) => cell === 65536).length === 15) throw new Error(String(cells));
      return !cells.includes(0);
    }`,
    "hidden/a.yaml": `version: 1\nisFull:\n  - name: secret\n    board: |\n${"      65536 65536 65536 65536\n".repeat(3)}      65536 65536 65536 8192\n`,
  });
  await run(["batch", "in", "--fixtures", "hidden", "--feedback", "back"], { cwd });
  const page = readFileSync(join(cwd, "back", "ada-ts_feedback.html"), "utf8");
  expect(page).toContain("1 hidden board");
  expect(page).not.toMatch(/secret|8192/);
});

test.each([
  [["--feedback", "used"], "is not empty"],
  [["--feedback", "used/page.html"], "Cannot write"],
  [["--feedback", "in/back"], "among the submissions"],
  [["--feedback", "back", "--out", "back/all.html"], "goes back to students"],
  [["--config", "terms.yaml", "--out", "./terms.yaml"], "would overwrite"],
  [["--fixtures", "boards"], "is shown to students"],
])("%j is refused before any grading", async (options, cause) => {
  const cwd = writeFiles(tempFolder(), {
    "in/a.ts": LAZY,
    "used/page.html": "old",
    "terms.yaml": "version: 1",
  });
  symlinkSync(join(ROOT, "fixtures", "boards"), join(cwd, "boards"), "junction");
  const { code, stdout, stderr } = await run(["batch", "in", ...options], { cwd });
  expect([code, stdout, existsSync(join(cwd, "back"))]).toEqual([2, "", false]);
  expect(stderr).toContain(cause);
  expect(readFileSync(join(cwd, "used/page.html"), "utf8")).toBe("old");
});

test.each([
  ["canvas", "group2_501_9001_1_2_index.ts", "group2_501_9001_feedback"],
  ["canvas", "LATE_anon_Zq81b_503_index.ts", "LATE_anon_Zq81b_503_feedback"],
  ["canvas", "fablekit_11_text.html", "fablekit_11_text-html_feedback"],
  ["moodle", "Team_A-Wim_14_assignsubmission_onlinetext", "Team A-Wim_14_assignsubmission_file_feedback"],
  ["git", "origin/team:4", "origin-team-4_feedback"],
])("from %s, %s gets the page %s", (site, submission, stem) => {
  expect(pageNames([{ submission, sender: { ...senderOf(submission), site } }])[0].stem).toBe(stem);
});

test("names that differ only in case do not share a file", () => {
  const names = pageNames([{ submission: "Ada" }, { submission: "ada" }]);
  expect(names.map(({ stem }) => stem)).toEqual(["Ada_feedback", "ada_feedback-2"]);
});

test("a cause does not show where the instructor keeps the work", () => {
  const [source, back] = [tempFolder(), tempFolder()];
  const problems = [{ submission: "ada", cause: `Cannot read "${join(source, "ada")}".` }];
  openFeedback(back, source)({ source, groups: [], problems });
  expect(readFileSync(join(back, "ada_feedback.html"), "utf8")).toContain("Cannot read &quot;ada&quot;.");
});
