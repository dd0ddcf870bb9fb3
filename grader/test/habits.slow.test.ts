import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { ROOT } from "@class2048/common";
import { groupOf } from "@class2048/rules";
import { expect, test } from "vitest";
import { codeLines } from "../src/core/explain/source/patterns.ts";
import { SYNTAX_HABITS } from "../src/core/explain/source/syntax-habits.ts";
import { gradeWork } from "../src/index.ts";
import { readWork } from "../src/workspace/read-work.ts";
import { gradeFunction, settings } from "./support.ts";

const sample = (name) => readFileSync(join(ROOT, "fixtures/samples", `${name}.ts`), "utf8");
const RIGHT = sample("slips/int").replace("int r", "let r");

async function causeOf(source, name = "moveRight") {
  const [lead] = (await gradeFunction(name, source)).findings;
  return [lead.location?.line, lead.mistake];
}

test.each([
  ["slips/and", 8, "and, or, not"],
  ["slips/assign-if", 8, "= in a test"],
  ["slips/bodyout", 7, "code outside the function"],
  ["slips/brace", 8, "a missing }"],
  ["slips/comma-all", 9, "a comma between indexes"],
  ["slips/comma-read", 7, "a comma between indexes"],
  ["slips/const", 5, "const that changes"],
  ["slips/dot", 8, "an empty cell is 0"],
  ["slips/endless", 6, "endless loop"],
  ["slips/extra-brace", 12, "an extra }"],
  ["slips/forin", 6, "for…in gives text"],
  ["slips/hash", 5, "# for a comment"],
  ["slips/int-decl", 5, "a type in place of let"],
  ["slips/int", 4, "a type in place of let"],
  ["slips/len", 4, "length from another language"],
  ["slips/lenght", 4, "length misnamed"],
  ["slips/length-call", 4, "length from another language"],
  ["slips/neg", 5, "a negative index"],
  ["slips/nested", 4, "a nested function"],
  ["slips/noexport", 3, "missing export"],
  ["slips/nolet", 4, "a forgotten let"],
  ["slips/print", 5, "printing from another language"],
  ["slips/printGrid", 5, "a missing import"],
  ["slips/pyfor", 4, "a Python for loop"],
  ["slips/range", 4, "range"],
  ["slips/semi", 8, "a ; after a condition"],
  ["slips/size-call", 4, "length from another language"],
  ["slips/size-prop", 4, "length misnamed"],
  ["slips/sysout", 5, "printing from another language"],
  ["slips/todo-after", 15, "a leftover todo()"],
  ["slips/todo-before", 4, "a leftover todo()"],
  ["files/conflict-markers", 4, "git's conflict markers"],
  ["files/lfs-pointer", 1, "a Git LFS pointer"],
  ["files/markdown-fence", 1, "a Markdown fence"],
  ["files/rtf", 1, "rich text"],
  ["files/smart-quotes", 1, "curly quotes"],
])("%s gets line %i: %s", async (name, line, mistake) => {
  expect(await causeOf(sample(name))).toEqual([line, mistake]);
});

test.each([
  ["1a-javanew", "constructor", 10, "a Java or C array"],
  ["1b-nothis", "constructor", 10, "a forgotten this."],
  ["2a-width", "reset", 17, "a parameter of another method"],
  ["3a-random", "placeRandom", 31, "a parameter of another method"],
  ["4a-chain", "moveTo", 41, "a chained comparison"],
  ["5d-one-typo", "moveTo", 52, "a type in place of let"],
  ["5e-ctor-todo", "constructor", 13, "a leftover todo()"],
])("the lab's %s gets its line and cause", async (name, member, line, mistake) => {
  expect(await causeOf(sample(`lab-steps/${name}`), member)).toEqual([line, mistake]);
});

test("a habit in a comment, in a string or with no bearing on the failure does not lead", async () => {
  const harmless =
    'let a = "int r and grid[r, c]", b = grid.size, d = 0 <= r < 4; // elif len(grid)\n    let free';
  const source = RIGHT.replace("let free", harmless);
  expect((await gradeFunction("moveRight", source)).status).toBe("pass");
  const [wrong] = (await gradeFunction("moveRight", source.replace("c >= 0", "c > 0"))).findings;
  expect(wrong.mistake).not.toMatch(/length|chained|comma/);
  expect(await causeOf(source.replace("free--", "free-- 1"))).toEqual([12, "syntax error"]);
});

test("no pattern for code that cannot be read matches a right answer", () => {
  const files = ["right", "lab", "bases", "attempts/right"].flatMap((folder) =>
    readdirSync(join(ROOT, "fixtures/samples", folder), { recursive: true })
      .filter((file) => file.endsWith(".ts"))
      .map((file) => join("fixtures/samples", folder, file)),
  );
  expect(files.length).toBeGreaterThan(20);
  const lines = files.flatMap((file) => codeLines(readFileSync(join(ROOT, file), "utf8")));
  expect(lines.filter((line) => SYNTAX_HABITS.some(([, pattern]) => pattern.test(line)))).toEqual([]);
});

test.each(["src/moveRight.ts", "src/index.ts.txt", "src/index (1).ts", "index.ts"])(
  "work saved as %s is found",
  async (path) => {
    const folder = mkdtempSync(join(tmpdir(), "misplaced-"));
    const starter = readFileSync(join(ROOT, "packages/group2-move-right/starter/index.ts"), "utf8");
    for (const [file, text] of [
      ["src/index.ts", starter],
      ["src/copy.ts", starter],
      [path, RIGHT],
    ]) {
      mkdirSync(dirname(join(folder, file)), { recursive: true });
      writeFileSync(join(folder, file), text);
    }
    const { functions } = (await gradeWork(groupOf("moveRight"), readWork(folder), settings)).result;
    rmSync(folder, { recursive: true });
    expect(functions[0].findings[0].message).toBe(
      `moveRight is written in ${path}, but not in src/index.ts.`,
    );
  },
);
