import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "@class2048/common";
import { GROUPS_AND_LAB } from "@class2048/rules";
import { run, solutionOf, starterOf, tempFolder, writeFiles } from "@class2048/test-kit";
import { writePage } from "@class2048/test-kit/workbench";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";

const partOf = (html, id) => html.match(new RegExp(`id="${id}">([^<]*)`))[1];

test("the page is small, and holds no solution, readable rule or path of this machine", async () => {
  const html = readFileSync(new URL(await writePage("workbench")), "utf8");
  expect(Buffer.byteLength(html)).toBeLessThan(2_000_000);
  const runtime = unzipSync(Buffer.from(partOf(html, "runtime"), "base64"));
  const { assignments } = JSON.parse(partOf(html, "data"));
  const texts = assignments.flatMap(({ text, starter }) => [text, ...Object.values(starter)]);
  const everything = [html, ...texts, ...Object.values(runtime).map((bytes) => strFromU8(bytes))].join("\n");

  const linesOf = (text) => text.split("\n").map((line) => line.trim());
  const given = GROUPS_AND_LAB.flatMap(({ id }) => linesOf(starterOf(id)));
  const answers = [
    ...GROUPS_AND_LAB.map(({ id }) => solutionOf(id)),
    readFileSync(join(ROOT, "tools/rules/src/lines.ts"), "utf8"),
  ];
  // The help shows how to walk a board, so a loop's first line is no secret.
  const secret = answers
    .flatMap(linesOf)
    .filter((line) => !/^for \(let (row|col) = /.test(line))
    .filter((line) => line.length > 30 && !given.includes(line) && !line.startsWith("import"));
  expect(secret.length).toBeGreaterThan(50);
  expect([...secret, ROOT].filter((line) => everything.includes(line))).toEqual([]);
  expect(strFromU8(runtime["LICENSES.txt"])).toMatch(/@codemirror\/view.*preact.*quickjs/s);
});

test("it can offer the lab alone", async () => {
  const html = readFileSync(new URL(await writePage("workbench", "lab")), "utf8");
  expect(JSON.parse(partOf(html, "data")).assignments.map(({ groupId }) => groupId)).toEqual(["lab"]);
});

test("it replaces only its own page, and refuses a wrong call in a sentence", async () => {
  const cwd = writeFiles(tempFolder(), { "mine.html": "<p>Mine" });
  for (const [args, words] of [
    [["workbench", "mine.html"], "class2048 did not write it"],
    [["workbench", "lab"], "does not end in .html"],
    [["workbench", "w.html", "9"], 'no group "9"'],
    [["take-home", "t.html"], "--from"],
    [["take-home", "t.html", "--from", "."], "no .ts file"],
  ]) {
    expect(await run(args, { cwd })).toMatchObject({ code: 2, stderr: expect.stringContaining(words) });
  }
  expect(readFileSync(join(cwd, "mine.html"), "utf8")).toBe("<p>Mine");
  for (const _ of ["new", "again"]) expect((await run(["workbench", "w.html"], { cwd })).code).toBe(0);
});
