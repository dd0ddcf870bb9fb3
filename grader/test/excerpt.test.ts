import { renderToString } from "preact-render-to-string";
import { expect, test } from "vitest";
import { FindingView } from "../src/core/index.ts";
import { withExcerpts } from "../src/core/present/excerpt.ts";
import { findingLines, PLAIN } from "../src/reports/finding-text.ts";
import { gradeFunction } from "./support.ts";

const findingHtml = (finding) => renderToString(FindingView({ finding }));
const FILE = "src/index.ts";
const BARE = { severity: "error", kind: "throw", message: "It crashed.", hint: "Look." };
const quoted = (text, line, spot) =>
  withExcerpts([{ ...BARE, location: { file: FILE, line }, spot }], {
    sources: { files: { [FILE]: text } },
  })[0];

test.each([
  ["tabs", "\t\tif (a)\tSPOT;\r"],
  ["control characters", "'\x1b[2J' + SPOT"],
  ["a long line", `${"a + ".repeat(90)}SPOT${" + b".repeat(90)}`],
  ["a deep indent", `${" ".repeat(90)}SPOT`],
])("the spot stays marked with %s", (_, text) => {
  const finding = quoted(`\tone\n${text}\n\tthree\nfour`, 2, { column: text.indexOf("SPOT") + 1, length: 4 });
  const lines = findingLines(finding, { ...PLAIN, width: 80 });
  const at = lines.findIndex((line) => line.startsWith("> ") && line.includes("SPOT"));
  expect(lines[at + 1].indexOf("^^^^")).toBe(lines[at].indexOf("SPOT"));
  expect(finding.excerpt.lines.map(({ line }) => line)).toEqual([1, 2, 3]);
  expect(lines.filter((line) => line.length > 78 || /\p{Cc}/u.test(line))).toEqual([]);
  expect(findingHtml(finding)).toContain("<mark>SPOT</mark>");
});

test("a long line is shown whole", () => {
  const text = `if (${"grid[row][col]!==0&&".repeat(9)}last)`;
  const finding = quoted(text, 1);
  const shown = findingLines(finding, PLAIN).filter((line) => line.startsWith("> "));
  expect(shown.map((line) => line.slice("> 1 | ".length)).join("")).toBe(text.replace(/ $/, ""));
  expect(finding.excerpt.lines[0].text).toBe(text);
});

test("code stays text, and a line with no spot is marked whole", () => {
  expect(findingHtml(quoted("<b>x</b>", 1))).toContain("<mark>&lt;b>x&lt;/b></mark>");
});

test("an excerpt follows its location, and a clue needs none", () => {
  const at = (location) =>
    withExcerpts([{ ...BARE, location, clue: "Odd." }], {
      sources: { files: { [FILE]: "a\nb\nc" } },
    })[0];
  expect(at({ file: FILE, line: 3 }).excerpt.lines.at(-1)).toEqual({ line: 3, text: "c" });
  expect(at({ file: FILE, line: 9 }).excerpt).toBeUndefined();
  expect(at({ file: "constructor", line: 1 }).excerpt).toBeUndefined();
  expect(findingLines(at(undefined), PLAIN).at(-1)).toBe("Clue: Odd.");
});

test("grading quotes the code and the group's own boards", async () => {
  const source = "export function moveRight(grid) {\n  grid.nothing();\n}";
  const { findings } = await gradeFunction("moveRight", source, { boards: "- nonsense: 1" });
  expect(findings[0].excerpt.lines[1]).toEqual({ line: 2, text: "  grid.nothing();" });
  expect(findings.find(({ kind }) => kind === "own-board").excerpt.lines).toEqual([
    { line: 1, text: "- nonsense: 1" },
  ]);
});
