import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { ROOT } from "@class2048/common";
import { groupOf } from "@class2048/rules";
import { expect, test } from "vitest";
import { codeLines, matchLines } from "../src/core/explain/source/patterns.ts";
import { SYNTAX_HABITS } from "../src/core/explain/source/syntax-habits.ts";
import { gradeGroup } from "../src/index.ts";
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
  ["slips/comma-all", 7, "a comma between indexes"],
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

// Each is put on a line of its own, before the statement on line 5.
test.each([
  ["int[][] copy = new int[4][4];", "a type in place of let"],
  ["let copy = new int[4][4];", "a Java or C array"],
  ["let row[4];", "a Java or C array"],
  ["vector<int> row;", "a name from another language"],
  ["ArrayList<Integer> row = new ArrayList<>();", "a type in place of let"],
  ["let row = {0, 0};", "braces for an array"],
  ["public static void help(int[] row) {}", "a Java or C function header"],
  ["function help(int a) {}", "a typed parameter"],
  ["def help(row):", "def for a function"],
  ["if (r) {} elif (r) {}", "elif"],
  ["if (not r) {}", "and, or, not"],
  ["if (r == 1 or r == 2) {}", "and, or, not"],
  ["let a = True;", "True or False"],
  ["let a = None;", "None or NULL"],
  ["for (int x : grid[r]) {}", "a Java for-each loop"],
  ["for (let x : grid[r]) {}", "a Java for-each loop"],
  ["if (r == 0):", "a colon for a block"],
  ["if r == 0 {}", "a condition without brackets"],
  ["if (r > 0) && (r < 2) {}", "a condition without brackets"],
  ["for (let i = 0; i < r // 2; i++) {}", "// for division"],
  ["[].append(1);", "a method from another language"],
  ["grid.get(r);", "a method from another language"],
  ["cout << r;", "printing from another language"],
  ["std::cout << r;", "printing from another language"],
  ['printf("%d", r);', "printing from another language"],
  ["Math.Floor(r);", "a misspelt name"],
  ["let a = Math.random.nextInt(4);", "random from another language"],
  ["self.grid = 1;", "self for this"],
  ["this.grid[r] = 1;", "this outside a class"],
  ["if (r =< 3) {}", "a reversed operator"],
  ["if (r => 3) continue;", "a reversed operator"],
  ["let a = grid[r][::-1];", "a Python slice"],
  ["let a = [x for x in grid[r]];", "a list comprehension"],
  ["for (let i = 0, i < 4, i++) {\n}", "commas in a for"],
  ["let a = (int) r;", "a Java or C cast"],
  ["let a = abs(r);", "Math left out"],
  ["let a = gird[r];", "a misspelt name"],
  ["let a = grid(r);", "round brackets for an index"],
  ["if (grid[r][0 == 0) {}", "an unpaired bracket"],
  ["if ((r == 0) {}", "an unpaired bracket"],
  ["if (r == 0)) {}", "an unpaired bracket"],
  ['console.log("r);', "a quote never closed"],
  ["let a = r – 1;", "a long dash"],
  ["#slide it", "# for a comment"],
  ["let r2 = 1; let r2 = 2;", "declared twice"],
  ["If (r) {}", "a capital letter"],
  ["let a = 1 +* 2;", "syntax error"],
  ["if (r == 9); else {} else {}", "else without if"],
  ["grid.forEach((row) => { int a = 0; });", "a type in place of let"],
  ["if (r = 0 && r + 1 = 2) {}", "nothing to assign to"],
])("%s is named: %s", async (slip, mistake) => {
  expect(await causeOf(RIGHT.replace("let free", `${slip}\n    let free`))).toEqual([5, mistake]);
});

test.each([
  ["grid[r][c] = 0", "grid[r][c] == 0", 9, "== in place of ="],
  ["free--", "free - 1", 11, "a result thrown away"],
  ["free--", "free =- 1", 11, "a reversed operator"],
  ["t != 0", "t !== null", 8, "an empty cell is 0"],
  ["free = 3", "free = 6 // 2;", 5, "// for division"],
  ["free = 3", "free = 7 / 2", 5, "whole-number division"],
  ["t != 0) {", "t != 0)", 8, "a missing {"],
  ["    }\n  }\n}", "  }\n}", 6, "a missing }"],
  ["\n  }\n}", "\n  }", 3, "a missing }"],
  ["function moveRight", "function moveright", 3, "a misspelt name"],
  ["grid[r][c] = 0;\n        grid[r][free] = t", "grid[r][c], grid[r][free] = 0, t", 9, "a Python swap"],
])("%j as %j is named", async (from, to, line, mistake) => {
  expect(await causeOf(RIGHT.replace(from, to))).toEqual([line, mistake]);
});

test("random without brackets is named", async () => {
  const source = "export function addRandom(grid, random) {\n grid[Math.floor(random * 4)][0] = 2;\n}";
  expect(await causeOf(source, "addRandom")).toEqual([2, "a call without brackets"]);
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
  const slips = files.flatMap(
    (file) => matchLines(SYNTAX_HABITS, file, codeLines(readFileSync(join(ROOT, file), "utf8"))) ?? [],
  );
  expect(slips).toEqual([]);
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
    const { functions } = await gradeGroup(groupOf("moveRight"), readWork(folder), settings);
    rmSync(folder, { recursive: true });
    expect(functions[0].findings[0].message).toBe(
      `moveRight is written in ${path}, but not in src/index.ts.`,
    );
  },
);
