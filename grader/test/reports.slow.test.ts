import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { run, solutionOf, starterOf, tempFolder, writeFiles } from "@class2048/test-kit";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { writtenNotes } from "../src/reports/notes.ts";

const WORDS = '<script>alert("hi")</script> & ]]> ``` | [link](x) \x1b[2J';
const SHOUTS = `export function moveRight() { console.log(${JSON.stringify(WORDS)}); throw new Error(${JSON.stringify(WORDS)}); }`;
const NOTES = readFileSync(new URL("../../tools/handout/template/NOTES.md", import.meta.url), "utf8");
const folder = writeFiles(tempFolder(), {
  "=1+1.ts": SHOUTS,
  "lazy one/src/index.ts": "export function moveDown() {}",
  "lazy one/NOTES.md": `# Notes\n<!-- A prompt -->\nWe tried ${WORDS}`,
  "lazy two/src/index.ts": "export function combineDown() {}",
  "lazy two/NOTES.md": NOTES,
  "right.ts": solutionOf("2"),
  "starter.ts": starterOf("4"),
  "unread.pdf": "",
});

async function report(format) {
  const { stdout } = await run(["batch", folder, "--format", format, "--verbose"]);
  expect(stdout).not.toContain("\x1b");
  return stdout;
}

test("text spells out what would steer the terminal", async () => {
  expect(await report("text")).toContain("\\u001b[2J");
});

test("junit counts its cases, names each once, and escapes text", async () => {
  const xml = await report("junit");
  expect(xml).toContain('<testsuites name="class2048" tests="6" failures="4" errors="1" skipped="0"');
  expect(new Set(xml.match(/<testcase name="[^"]*"/g)).size).toBe(6);
  expect(new Set(xml.match(/(?<=<)\w+/g))).toEqual(
    new Set(["testsuites", "testsuite", "testcase", "failure", "error"]),
  );
  expect(xml).toContain("&lt;script&gt;alert(&quot;hi&quot;)&lt;/script&gt; &amp; ]]&gt;");
});

test("markdown keeps students' words inside a fence that they cannot close", async () => {
  const markdown = await report("markdown");
  expect(markdown).toContain("| right.ts (Group 2: Move right) | ✓ pass | 10/10 |");
  expect(markdown).toContain("| unread.pdf | not graded |");
  expect(markdown).toContain("<script>");
  expect(markdown.replace(/^(`{4,})text\n[\s\S]*?^\1$/gm, "")).not.toContain("<script>");
});

test("csv disarms formulas, and gives no score to what was not graded", async () => {
  const { data } = Papa.parse(await report("csv"), { header: true, skipEmptyLines: true });
  expect(data.map(({ submission, status, score }) => [submission, status, score])).toEqual([
    ["'=1+1.ts", "fail", "0"],
    ["lazy one", "fail", "0"],
    ["lazy two", "fail", "0"],
    ["right.ts", "pass", "10"],
    ["starter.ts", "todo", "0"],
    ["unread.pdf", "not graded", ""],
  ]);
});

test("gradescope marks every output as text", async () => {
  const results = JSON.parse(await report("gradescope"));
  expect(results.score).toBe(10);
  expect([results, ...results.tests].map((each) => each.output_format)).toEqual(Array(6).fill("text"));
  expect(results.tests[3]).toMatchObject({ number: "2.1", status: "passed", score: 10, max_score: 10 });
});

test("html has tiles, the notes that were written, and the commonest loss first", async () => {
  const html = await report("html");
  expect(html).not.toMatch(/<script|<link|<img|https?:/);
  expect(html).toMatch(/<div class="face tile-2 [^>]*>2</);
  expect(html.match(/<h4>Notes/g)).toHaveLength(1);
  expect(html).toContain("We tried &lt;script>");
  const [losses] = /<ol class="losses">.*?<\/ol>/s.exec(html);
  expect(losses).toMatch(
    /<b>1 of 2<\/b> moveRight: A lone tile moves toward the edge.*<b>1 of 1<\/b> combineRight: not written/s,
  );
  expect(losses).not.toMatch(/lazy|right\.ts|starter|script/);
});

test.each([
  ["inside a prompt", NOTES.replace("took part? -->", "took part? Ada and Wim -->"), "Ada and Wim"],
  ["in place of a prompt", NOTES.replace(/Include.*why\./, "Two loops"), "Two loops"],
  ["after a #", `${NOTES}#1 problem: the last row`, "#1 problem: the last row"],
  ["in a heading", NOTES.replace("we are", "we are: Ada"), "we are: Ada"],
])("notes typed %s are kept", (_, notes, words) => {
  expect(writtenNotes(notes)).toContain(words);
  expect(writtenNotes(notes)).not.toContain("For the note-taker");
});

test("with no --format, the name after --out says which", async () => {
  const cwd = tempFolder();
  await run(["grade", "2", "--out", "report.JSON"], { cwd });
  expect(JSON.parse(readFileSync(join(cwd, "report.JSON"), "utf8")).groups[0].status).toBe("pass");
});

test("--out replaces an empty file, and leaves nothing else behind", async () => {
  const cwd = writeFiles(tempFolder(), { "report.csv": "" });
  const { code, stdout } = await run(["grade", "2", "--format", "csv", "--out", "report.csv"], { cwd });
  expect([code, stdout, readdirSync(cwd)]).toEqual([0, "", ["report.csv"]]);
  expect(readFileSync(join(cwd, "report.csv"), "utf8")).toMatch(/^\uFEFFsubmission,.*\r\nthis checkout,2,/);
});
