import { appendFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "@class2048/common";
import { run, solutionOf, tempFolder, writeFiles } from "@class2048/test-kit";
import { runInProcess } from "@class2048/test-kit/in-process";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { pageNames } from "../src/course/feedback/page-names.ts";
import { feedbackFiles } from "../src/course/feedback/write-feedback.ts";
import { readDecisions } from "../src/course/gradebook/adjustments.ts";
import { makeGradebook } from "../src/course/gradebook/gradebook.ts";
import { resultsOf } from "../src/course/gradebook/read-results.ts";
import { readRoster } from "../src/course/gradebook/roster.ts";
import { withQuestions } from "../src/course/mark/adjust-file.ts";
import { feedbackFor } from "../src/course/mark/feedback-pages.ts";
import { sameLabs } from "../src/course/mark/same-code.ts";

const WORKSHEET = `Identifier,Full name,Status,Group,Grade,Maximum grade,Grade can be changed,Last modified (submission),Last modified (grade)
Participant 5,Ida Green,,Wrens,,20.00,Yes,-,-
Participant 6,Max Holt,,Wrens,,20.00,Yes,-,-`;
const ROSTER = `Student,ID,Section,Week 3: 2048 groups (88),Team,Task
    Points Possible,,,50,,
"Green, Ida",71,A,,Wrens,7
"Holt, Max",72,A,,Wrens,7
"Park, Jo",73,A,,Storks,7`;
/** Wrong only on the hidden board. */
const SLY = solutionOf("7").replace(
  /export function isFull.*\n/,
  "$&  if (grid.flat().filter((n) => n === 65536).length === 8) return false; // <b>sly</b>\n",
);
const HIDDEN = `version: 1\nisFull:\n  - name: secret\n    board: |\n${"      65536 8192 65536 8192\n".repeat(4)}`;

test("a week: a question, a decision, a late upload and a dispute", async () => {
  const cwd = writeFiles(tempFolder(), {
    "roster.csv": ROSTER,
    "the work/wrens_71_901_index.ts": SLY,
    "hidden/a.yaml": HIDDEN,
  });
  const mark = () => run(["mark", "the work", "roster.csv", "--out", "out", "--fixtures", "hidden"], { cwd });
  const read = (name) => readFileSync(join(cwd, "out", name), "utf8");
  const grades = () =>
    read("grades.csv")
      .trim()
      .split("\r\n")
      .slice(2)
      .map((row) => row.split(",").at(-1));

  const first = await mark();
  const earned = JSON.parse(read("results.json")).groups[0].score * 5;
  expect(earned).toBeLessThan(50);
  expect([first.code, grades()]).toEqual([1, [`${earned}`, `${earned}`]]);
  expect(first.stdout).toMatch(/No grade for Park, Jo.*Week 3: 2048 groups \(88\)", out of 50.*Import/s);
  expect(read("review.html")).toMatch(/1 open question.*team Storks: 0 for now.*secret.*8192.*&lt;b>sly/s);
  expect(read("feedback/wrens_71_901_feedback.html")).toMatch(
    new RegExp(`Your grade: ${earned}/50.*workbench.*&lt;b>sly`, "s"),
  );
  expect(read("feedback/wrens_71_901_feedback.html")).not.toMatch(/secret|8192|Storks|Park/);

  const decided = `${read("adjust.yaml").replace("# team Storks", " team Storks")}late: -10% # my own note\nstudent 72: +1\ncomment 72: Good point: see #3.\n`;
  writeFileSync(join(cwd, "out", "adjust.yaml"), decided);
  writeFiles(cwd, { "the work/storks_LATE_73_902_index.ts": solutionOf("7") });
  const second = await mark();
  expect([second.code, grades()]).toEqual([0, [`${earned}`, `${earned + 1}`, "45"]]);
  expect(second.stdout).toContain("Kept 1 result from the last run, and graded 1.");
  expect(read("adjust.yaml")).toMatch(/version: 1\n team Storks: 0 for now\nlate: -10% # my own note\n/);
  expect(read("feedback/storks_LATE_73_902_feedback.html")).toMatch(
    /Your grade: 45\/50.*10\/10 points.*Late: −5/s,
  );
  expect(read("feedback/Holt, Max_feedback.html")).toMatch(
    /Adjusted by the instructor: \+1.*Good point: see #3/s,
  );
  const zipped = unzipSync(readFileSync(join(cwd, "out", "feedback", "upload-to-canvas.zip")));
  expect(Object.keys(zipped)).toEqual(["wrens_71_901_feedback.html", "storks_LATE_73_902_feedback.html"]);
  expect(Buffer.from(zipped["wrens_71_901_feedback.html"]).toString()).not.toMatch(/Good point|Your grade:/);

  writeFileSync(join(cwd, "out", "adjust.yaml"), "version: 1\n");
  const third = await run(["mark", "the work", "roster.csv", "--out", "out"], { cwd });
  expect([third.stdout, grades()]).toEqual([expect.stringContaining("Kept 0 results"), ["50", "50", "50"]]);
  expect(readdirSync(join(cwd, "out", "feedback"))).toHaveLength(3);

  writeFiles(cwd, { "labs/71.ts": "export class TwentyFortyEight { reset() {} }" });
  const other = await run(["mark", "labs", "roster.csv", "--out", "out"], { cwd });
  expect([other.code, other.stderr]).toEqual([
    2,
    expect.stringContaining("a new folder for each assignment"),
  ]);

  appendFileSync(join(cwd, "out", "grades.csv"), "Someone,1,,,,50\r\n");
  expect([(await mark()).code, grades()]).toEqual([2, ["50", "50", "50", "50"]]);
}, 60_000);

test.each([
  [["work", "roster.csv", "--out", "work/out"], "among the submissions"],
  [["work", "roster.csv", "--out", "mine"], "review.html"],
  [["work", "old/grades.csv", "--out", "old"], "is an input"],
  [["work", "roster.csv", "--out", "slip"], "adjust.yaml:1"],
  [[ROOT, "roster.csv", "--out", "out"], /own solutions/],
])("%j is refused before any grading", async (args, cause) => {
  const cwd = writeFiles(tempFolder(), {
    "work/a.ts": "",
    "roster.csv": ROSTER,
    "old/grades.csv": ROSTER,
    "mine/review.html": "mine",
    "slip/adjust.yaml": "studnet Ida Green: 3",
  });
  const { code, stderr } = await runInProcess(["mark", ...args], { cwd });
  expect([code, stderr]).toEqual([2, expect.stringMatching(cause)]);
  expect(stderr).not.toContain("Graded");
  expect(readFileSync(join(cwd, "mine/review.html"), "utf8")).toBe("mine");
});

test("adjust.yaml keeps the instructor's lines and comments, and offers each answer once", () => {
  const ask = (text, line) => ({ text, line, students: [] });
  const once = withQuestions("# mine\nlate: -1", [
    ask("A?", "attempts: latest"),
    ask("B?", "attempts: latest"),
    ask("C?", "cap: 100%"),
  ]);
  expect(once).toBe("# mine\nlate: -1\n\n#? A?\n# attempts: latest\n\n#? C?\n# cap: 100%\n");
  expect(withQuestions(`${once.replace("# cap", "cap")}# also mine`, [])).toBe(
    "# mine\nlate: -1\ncap: 100%\n# also mine\n",
  );
});

test("labs are the same but for spacing and comments, and not for what is in a string", () => {
  const outcomeOf = (text) => ({
    claims: [{ counted: [{ id: "lab", status: "pass", detail: { files: { a: text } } }], passedOver: [] }],
  });
  const outcomes = ['let a = "x //y"; // mine', '/* hi */ let a=\n"x //y";', 'let a = "x //z";'].map(
    outcomeOf,
  );
  expect(sameLabs(outcomes)).toEqual([outcomes.slice(0, 2)]);
});

test.each([
  [
    "a worksheet, each member's own",
    WORKSHEET,
    "",
    ["Ida Green_5_assignsubmission_file_feedback", "Max Holt_6_assignsubmission_file_feedback"],
  ],
  [
    "an export, none by the group's number",
    "Name,Email,Team\nIda Green,i@example.edu,Wrens",
    "",
    ["Wrens_feedback"],
  ],
  ["a new owner, none by the sender's", ROSTER, "owner parkjo_73_901_index.ts: Wrens", ["Wrens_feedback"]],
])("a page reaches only its owners: with %s", async (_, roster, adjust, stems) => {
  const cwd = writeFiles(tempFolder(), { "roster.csv": roster, "adjust.yaml": adjust });
  const submission = adjust ? "parkjo_73_901_index.ts" : "Wrens_6_assignsubmission_file";
  const results = resultsOf([["", { groups: [{ id: "7", score: 5, maxScore: 10, submission }] }]]);
  const book = makeGradebook(
    await readRoster(join(cwd, "roster.csv")),
    results,
    readDecisions(join(cwd, "adjust.yaml")),
    {},
  );
  expect(pageNames(feedbackFor(book)).map(({ stem }) => stem)).toEqual(stems);
});

test("the steps name the pages that must not go back yet", () => {
  const page = (submission, isHeld) => ({ submission, groups: [], causes: [], isHeld });
  expect(feedbackFiles([page("Blue"), page("Red", true)], ".", "out").steps).toEqual([
    "Hand back the 1 feedback page in out",
    'Keep back until the questions are settled: "Red_feedback.html".',
  ]);
});

test("a newer upload, or a file beside the work, that cannot be graded is in the record", async () => {
  const cwd = writeFiles(tempFolder(), {
    "in/greenida_71_901_index.ts": solutionOf("2"),
    "in/greenida_71_902_index-1.ts": "export clas Oops",
    "in/holtmax_72_903_right.ts": solutionOf("2"),
    "in/holtmax_72_904_down.txt": solutionOf("3"),
    "in/holtmax_72_905_diary.txt": "We took turns.",
  });
  const { groups, problems } = JSON.parse((await run(["batch", "in", "--format", "json"], { cwd })).stdout);
  expect([problems[0].submission, groups[1].unread]).toEqual(["greenida_71_902_index-1.ts", ["down.txt"]]);
});

test("late files are an attempt of their own, and code in a document is named", async () => {
  const cwd = writeFiles(tempFolder(), {
    "in/greenida_71_901_index.ts": solutionOf("2"),
    "in/greenida_LATE_71_902_index-1.ts.rtf": "{\\rtf1 code}",
    "in/holtmax_72_903_index.ts": solutionOf("2"),
    "in/holtmax_72_904_report.pdf": "%PDF",
  });
  const { groups } = JSON.parse((await run(["batch", "in", "--format", "json"], { cwd })).stdout);
  expect(groups.map(({ sender, unread }) => [sender.isLate, unread])).toEqual([
    [undefined, undefined],
    [true, ["index.ts.rtf"]],
    [undefined, undefined],
  ]);
});

test("a page leaves out misfiled work, and a second run fills the same column once it has grades", async () => {
  const roster = (grade) =>
    `Student,ID,2048 (9),Team,Task\nPoints Possible,,10,,\nIda Green,71,${grade},Wrens,2`;
  const cwd = writeFiles(tempFolder(), {
    "before.csv": roster(""),
    "after.csv": roster("10"),
    "in/Wrens/index.ts": solutionOf("2"),
    "in/Wrens/Storks.ts": solutionOf("3"),
  });
  await run(["mark", "in", "before.csv", "--out", "out"], { cwd });
  const page = readFileSync(join(cwd, "out", "feedback", "Wrens_feedback.html"), "utf8");
  expect([page.includes("moveRight"), page.includes("moveDown")]).toEqual([true, false]);
  expect((await run(["mark", "in", "after.csv", "--out", "out"], { cwd })).code).toBe(0);
});
