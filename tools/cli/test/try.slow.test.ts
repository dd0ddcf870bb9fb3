import { join } from "node:path";
import { baseOf, makeClass, run, SAMPLES, starterOf, tempFolder, writeFiles } from "@class2048/test-kit";
import { runInProcess } from "@class2048/test-kit/in-process";
import { expect, test } from "vitest";

const wordsOf = (command) =>
  command
    .match(/"[^"]*"|\S+/g)
    .slice(1)
    .map((word) => word.replaceAll('"', ""));
const labWith = (from, to) => makeClass({ lab: baseOf("lab").replace(from, to) });

test("a board comes from an argument, a file or stdin, and prints are shown", async () => {
  const from = makeClass({
    2: baseOf("2").replace("let freeCol", 'console.log("row", row); let freeCol'),
  });
  const cwd = writeFiles(tempFolder(), { "my board.txt": "\uFEFF2,0\r\n4,4\r\n" });
  const tryWith = (args, input) => run(["try", "moveRight", ...args, "--from", from], { cwd, input });
  const typed = await tryWith(["2 . / 4 4"]);
  expect(typed.code).toBe(0);
  expect(typed.stdout).toMatch(/> row 1\n✓ Right/);
  expect(await tryWith(["my board.txt"])).toEqual(typed);
  expect(await tryWith(["- 2 / 4 4"])).toMatchObject({ code: 0 });
  expect(await tryWith([], "[[2,0],[4,4]]")).toEqual(typed);
});

test.each([
  ["the sample class", [], () => join(SAMPLES, "class")],
  [
    "a cell never picked",
    ["addRandom"],
    () => makeClass({ 1: baseOf("1").replace("* emptyCells.length", "* (emptyCells.length - 1)") }),
  ],
  [
    "a variable that outlives its call",
    ["isFull"],
    () => makeClass({ 7: "let full = true; export const isFull = (g) => (full &&= !g.flat().includes(0));" }),
  ],
  [
    "a field that outlives its call",
    ["numBlanks"],
    () => labWith("return blanks;", "return (this.blanks ??= blanks);"),
  ],
  [
    "a score that two games share",
    ["constructor"],
    () =>
      labWith(
        /(export class.*?this.score =) 0;(.*)Math.max\(this.score,/s,
        "let high; $1 high = 0;$2high = Math.max(high,",
      ),
  ],
  ["a constructor with no default", ["constructor"], () => labWith(" = Math.random", "")],
  ["a move from off the board", ["moveTo"], () => labWith("row >= 0 && ", "")],
  [
    "a summed score",
    ["moveTo"],
    () => labWith("Math.max(this.score, tile + target)", "this.score + 2 * target"),
  ],
])("the printed command reproduces %s", async (_, targets, folder) => {
  const { groups } = JSON.parse(
    (await runInProcess(["grade", ...targets, "--from", folder(), "--format", "json"])).stdout,
  );
  const leads = groups
    .flatMap((group) => group.functions)
    .filter((each) => each.status === "fail")
    .map((each) => each.findings[0]);
  expect(leads).not.toEqual([]);
  for (const { command, message } of leads) {
    const { code, stdout } = await runInProcess(wordsOf(command));
    expect(code).toBe(1);
    expect(stdout.replace(/\s+/g, " ")).toContain(message);
  }
});

test("a method is tried with a stand-in while the constructor is unwritten", async () => {
  const { stdout } = await run([
    "try",
    "moveTo",
    "2 2 / . .",
    "0",
    "0",
    "-1",
    "0",
    "--from",
    makeClass({ lab: starterOf("lab") }),
  ]);
  expect(stdout).toMatch(/moveTo\(0, 0, -1, 0\).* is not written yet.*stand-in for the constructor/s);
});

test("the lab's moveRight is not group 2's", async () => {
  const { code, stdout } = await run(["try", "lab", "moveRight", "2 2 / . ."]);
  expect(code).toBe(0);
  expect(stdout).toContain("moveRight() returned true.\nThe score is 4.");
});

test.each([
  [["moveRight", "2 . / 4"], /row 1 has 1 cell/],
  [["moveRight", "2", ".", "/", ".", "."], /in quotes/],
  [["moveRight", "board.txt"], /no such file/],
  [["moveTo", "2 . / . .", "0"], /fromRow, fromCol, toRow, toCol/],
  [["slide"], /Choose from/],
])("%j is a wrong call", async (args, message) => {
  const { code, stderr } = await runInProcess(["try", ...args]);
  expect(code).toBe(2);
  expect(stderr).toMatch(message);
});

test("in a pipe, --steps lists the writes with their lines", async () => {
  const from = makeClass({ 2: "export function moveRight(grid) {\n  grid[0][2] = grid[0][0];\n}" });
  const { code, stdout } = await run(["try", "moveRight", "2 . / . .", "--steps", "--from", from]);
  expect(code).toBe(1);
  expect(stdout).toContain(
    "line 2: grid[0][2] = grid[0][0];\n  set [0][2] from undefined to 2 (outside the grid)",
  );
  expect(stdout).toContain("Not right yet");
});
