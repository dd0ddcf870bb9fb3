import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "@class2048/common";
import { gradeWork, loadSettings } from "@class2048/grader";
import { codeIn, helpFor, readHelp } from "@class2048/grader/core";
import { GROUPS_AND_LAB, groupOf, TASKS, taskWithId } from "@class2048/rules";
import { baseOf, pathOf, runProgram, starterOf, tempFolder, writeFiles } from "@class2048/test-kit";
import { expect, test } from "vitest";
import { putOutline } from "../src/page/help/put-outline.ts";

const settings = loadSettings({});

function withOutline(source, task) {
  const group = groupOf(task.id);
  const help = helpFor(
    readHelp(readFileSync(join(ROOT, pathOf(group.id, "README.md")), "utf8"), group),
    task,
  );
  return putOutline(source, task, codeIn(help[2].markdown)).text;
}

const allOutlines = (group) => group.tasks.reduce(withOutline, starterOf(group.id));

async function graded(group, source, tasks, merge) {
  const work = { sources: { files: { "src/index.ts": source } } };
  return (await gradeWork(group, work, { ...settings, merge }, tasks)).result;
}

test.each(TASKS.map(({ id }) => id))(
  "the outline of %s earns nothing, even among right functions",
  async (id) => {
    const [task, group] = [taskWithId(id), groupOf(id)];
    const { functions } = await graded(group, withOutline(baseOf(group.id), task), [task]);
    const result = functions.find(({ name }) => name === task.name);
    expect(result).toMatchObject({ status: "todo", score: 0 });
    expect(result.findings[0].mistake).toBe("a gap in an outline");
  },
);

test("the outlines pass the type checker", async () => {
  const folder = writeFiles(tempFolder(), {
    ...Object.fromEntries(GROUPS_AND_LAB.map((group) => [`${group.package}.mts`, allOutlines(group)])),
    "tsconfig.json": JSON.stringify({
      extends: join(ROOT, "tsconfig.base.json"),
      compilerOptions: {
        typeRoots: [join(ROOT, "node_modules", "@types")],
        paths: { "@class2048/grid": [join(ROOT, "packages/grid/src/index.ts")] },
      },
    }),
  });
  const tsc = join(ROOT, "node_modules", "typescript", "bin", "tsc");
  expect(await runProgram(process.execPath, [tsc, "-p", folder])).toMatchObject({ code: 0, stdout: "" });
});

const slide = (landing) => [
  "grid.length - 1",
  "grid[row][col] !== 0",
  "const tile = grid[row][col]; grid[row][col] = 0",
  `${landing} = tile`,
  "landing - 1",
];
const combine = (cell) => [
  "grid.length - 1",
  `end - length >= 0 && ${cell("end - length")} === tile`,
  `for (let at = 0; at < length; at++) ${cell("end - at")} = 0`,
  `const pairs = Math.floor(length / 2); for (let at = 0; at < pairs; at++) ${cell("end - at")} = 2 * tile`,
  `if (length % 2 === 1) ${cell("end - pairs")} = tile`,
  "end - length",
];
const flip = (at, other) => [
  `${at} < grid.length / 2`,
  `grid.length - 1 - ${at}`,
  `[grid[row][col], ${other}] = [${other}, grid[row][col]]`,
];
const pass = (at, step, to) => [
  step > 0 ? "0" : "this.board.length - 1",
  `${at} >= 0 && ${at} < this.board.length`,
  `if (this.moveTo(row, col, ${to})) anyMoved = true`,
  `${at} + ${step}`,
  "this.score = Math.max(...this.board.flat())",
];
const [FROM, TO] = ["this.board[fromRow][fromCol]", "this.board[toRow][toCol]"];
// What each gap says to write, in order.
const FILLINGS = {
  1: [
    "grid[row].forEach((tile, col) => tile === 0 && places.push([row, col]))",
    "places.length === 0",
    "places[Math.floor(random() * places.length)]",
    "random() < 0.5 ? 2 : 4",
    "grid[place[0]][place[1]] = tile",
    "count < numInitial",
    "addRandom(grid, random)",
  ],
  2: slide("grid[row][landing]"),
  3: slide("grid[landing][col]"),
  4: combine((at) => `grid[row][${at}]`),
  5: combine((at) => `grid[${at}][col]`),
  6: [...flip("col", "grid[row][partner]"), ...flip("row", "grid[partner][col]")],
  7: [
    "if (grid[row][col] === 0) return false",
    "true",
    "!isFull(grid)",
    "false",
    "if (grid[row][col + 1] === grid[row][col]) return false",
    "if (grid[row + 1]?.[col] === grid[row][col]) return false",
    "true",
  ],
  lab: [
    "this.board.push(Array(boardWidth).fill(0))",
    "0",
    "this.random = random",
    "this.placeRandom()",
    "this.board[row].fill(0)",
    "0",
    "this.placeRandom()",
    "0",
    "count += this.board[row].filter((tile) => tile === 0).length",
    "this.numBlanks()",
    "blanks === 0",
    "Math.floor(this.random() * blanks)",
    "if (this.board[row][col] === 0 && seen++ === wanted) { this.board[row][col] = 2; return; }",
    "[fromRow, fromCol, toRow, toCol].some((at) => at < 0 || at >= this.board.length)",
    "Math.abs(fromRow - toRow) + Math.abs(fromCol - toCol) !== 1",
    `${FROM} === 0`,
    `if (${TO} === 0) { ${TO} = ${FROM}; ${FROM} = 0; return true; }`,
    `if (${TO} === ${FROM}) { ${TO} *= 2; ${FROM} = 0; return true; }`,
    ...pass("row", 1, "row - 1, col"),
    ...pass("row", -1, "row + 1, col"),
    ...pass("col", 1, "row, col - 1"),
    ...pass("col", -1, "row, col + 1"),
  ],
};

test.each([...GROUPS_AND_LAB.map(({ id }) => [id, "three-cases"]), ["4", "any"], ["5", "any"]])(
  "doing what the gaps say passes %s, with merge: %s",
  async (id, merge) => {
    const group = GROUPS_AND_LAB.find((each) => each.id === id);
    const fillings = [...FILLINGS[id]];
    const source = allOutlines(group).replace(/todo\("[^"]*"\)/g, () => fillings.shift());
    expect([(await graded(group, source, undefined, merge)).status, fillings]).toEqual(["pass", []]);
  },
);

const IMPORT = 'import { todo } from "@class2048/grid";\n';
const OTHER = '\n// isFull() {\nexport function isOver(grid) {\n  return isFull(grid) && "}";\n}\n';
const put = (source, id = "isFull") => putOutline(source, taskWithId(id), "NEW {\n}").text;

test.each([
  "export function isFull(grid: Grid): boolean { if (a) { return `}`; } }",
  "export const isFull = (grid: Grid): boolean => {\n  return true;\n};",
  "function isFull(grid) {\nreturn true;\n}",
  "export function isFull(grid) {\n  for (int i = 0; i < 4; i++) {\n    a();\n  }\n}",
])("it replaces only the function, in %j", (own) => {
  expect(put(`${IMPORT}/** Mine. */\n${own}${OTHER}`)).toBe(`${IMPORT}/** Mine. */\nNEW {\n}${OTHER}`);
});

test("it brings back a deleted import or function, and indents a method", () => {
  expect(put("const a = 1;\n")).toBe(`${IMPORT}const a = 1;\n\nNEW {\n}\n`);
  const lab = (method) =>
    `${IMPORT}class A { reset() {} }\nexport class TwentyFortyEight {\n  ${method}\n  b() {}\n}`;
  expect(put(lab("public reset(): void { this.b(); }"), "lab.reset")).toBe(lab("NEW {\n  }"));
});

test.each([
  `export function isFull(grid) {\n  if (a) {\n}\n${OTHER}`,
  `export function isFull() {}\nexport function isFull() {}`,
  `function outer() {\nexport function isFull() {}`,
])("it refuses where it could take other code: %j", (source) => {
  expect(() => put(source)).toThrow("Nothing was changed");
});
