import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "@class2048/common";
import { groupWithId, LAB, TASKS, taskWithId } from "@class2048/rules";
import { NODE_HOST } from "@class2048/sandbox";
import { makeClass, pathOf, run, starterOf } from "@class2048/test-kit";
import { runInProcess } from "@class2048/test-kit/in-process";
import { expect, test } from "vitest";
import {
  exampleIn,
  forMerge,
  helpFor,
  needsHelp,
  readHelp,
  runExample,
  withoutHelp,
  withTry,
} from "../src/core/index.ts";
import { loadHelp } from "../src/workspace/task-help.ts";

const hint = (...words) => runInProcess(["hint", ...words]);
const details = (summary, text = "Text.") =>
  `<details>\n<summary>${summary}</summary>\n\n${text}\n\n</details>\n`;

// What each example must come to, by its text in the README: the value returned, or else the board.
const RESULTS = {
  addRandom: /returned [248]\./,
  makeRandomGrid: /finished/,
  moveRight: "8,8,0,2,0,2,0,0,0",
  moveDown: "8,2,0,8,0,0,0,2,0",
  combineRight: /returned 3\./,
  combineDown: /returned 3\./,
  flipHorizontally: "4,2,16,8,2,0,4,0,0,0,0,0,0,8,0,0",
  flipVertically: "4,2,0,0,2,0,0,8,16,4,0,0,8,0,0,0",
  isFull: /returned true\./,
  isOver: /returned 4\./,
  "lab.constructor": "4,4,4,8,8,8,4,4,4",
  "lab.reset": "4,0,8,0,16,0,4,4,0",
  "lab.numBlanks": /returned 18\./,
  "lab.placeRandom": /returned (2|4|8|16)\./,
  "lab.moveTo": /returned 8\./,
};

test.each(TASKS.map(({ id }) => id))("%s has three steps, and its example runs", async (id) => {
  const help = loadHelp(taskWithId(id));
  expect(help.map(({ step }) => step)).toEqual([1, 2, 3]);
  const { walk, ending } = await runExample(exampleIn(help[0].markdown).example, NODE_HOST);
  expect(walk.steps.length).toBeGreaterThan(5);
  expect(`${ending} ${walk.steps.at(-1).grid}`).toMatch(RESULTS[id] ?? "returned true. 8,0,4,0,4,0,0,8,0");
});

test.each([
  ["export function a( {", /syntax error/],
  ["function a() {}", /exports no function/],
  ["export function a() { for (;;) {} }", /endless loop/],
  ["export function a(grid) { grid[5][0] = 2; }", /a threw TypeError/],
])("an example that is reworded to %s says why it cannot run", async (code, why) => {
  const grid = [
    [2, 0],
    [0, 0],
  ];
  await expect(runExample({ code, grid }, NODE_HOST)).rejects.toThrow(why);
});

test("hint prints one step, the first unless told, and names the next", async () => {
  const [plain, first, second, third] = [
    await hint("isOver"),
    await hint("isOver", "1"),
    await hint("isover", "2"),
    await hint("isOver", "3"),
  ];
  expect(plain).toEqual(first);
  expect([first.code, second.code, third.code]).toEqual([0, 0, 0]);
  expect(first.stdout).toMatch(/countRises.*hint isOver --steps.*hint isOver 2/s);
  expect(second.stdout).toMatch(/^isOver, step 2 of 3: the plan\n\n1\. .*hint isOver 3/s);
  expect(first.stdout + second.stdout).not.toMatch(/todo\(|```|<details/);
  expect(third.stdout).toContain("    export function isOver(");
  expect((await hint("lab.reset", "--steps")).stdout).toMatch(
    /the example, line 4.*set \[0\]\[0\] from 2 to 4.*has finished/s,
  );
});

test("a name that the lab shares is the group's, unless the lab is named", async () => {
  expect((await hint("moveRight", "3")).stdout).toMatch(/export function moveRight.*hint lab.moveRight 3/s);
  const labs = await hint("lab.moveRight", "3");
  expect(labs.stdout).toContain("moveRight(): boolean");
  expect(await hint("lab", "moveRight", "3")).toEqual(labs);
  expect((await hint("constructor")).stdout).toContain("lab.constructor, step 1");
});

test.each([
  [[], "Name a function"],
  [["2"], "Name a function"],
  [["lab"], "hint lab.constructor"],
  [["moveRihgt"], "Did you mean moveRight?"],
  [["moveRight", "4"], "Give 1, 2 or 3"],
  [["moveRight", "two"], "Give 1, 2 or 3"],
])("hint %j is refused", async (words, advice) => {
  expect(await hint(...words)).toEqual({ code: 2, stdout: "", stderr: expect.stringContaining(advice) });
});

test("in a package's folder, hint suggests that group's function", async () => {
  const { stderr } = await run(["hint"], { cwd: join(ROOT, "packages", "group7-game-over") });
  expect(stderr).toContain("hint isFull");
});

test("steps may be reworded, shared, removed or commented out", () => {
  const other = details("Why two steps?");
  const readme = [
    details("<b>`ISFULL`</b> – Step 2 – Schritt für Schritt"),
    details("Step 1").replace("<details>", "<details open>"),
    `<!--\n${details("isFull, step 3")}-->`,
    details("isOver, step 2", ""),
    details("isOver, step 3").replace("</details>", ""),
    other,
  ].join("\n");
  const group = groupWithId("7");
  const help = readHelp(readme, group);
  expect(group.tasks.map((task) => helpFor(help, task).map(({ step }) => step))).toEqual([
    [1, 2],
    [1, 3],
  ]);
  expect(help[0].title).toBe("Schritt für Schritt");
  expect(withoutHelp(readme, group).match(/<summary>.*/g)).toEqual([other.split("\n")[1]]);
  expect(withoutHelp(readFileSync(join(ROOT, pathOf(LAB.id, "README.md")), "utf8"), LAB)).not.toContain(
    "todo(",
  );
});

test("a README keeps the passage for its merge", () => {
  const readme = "A <!-- merge: three-cases -->\nusual\n<!-- merge: any\nfree\n--> Z";
  expect([forMerge(readme, undefined), forMerge(readme, "any")]).toEqual(["A usual Z", "A free Z"]);
});

test("help is offered for no code, and for the third try with one failure", () => {
  const offers = (...versions) => {
    let tries = {};
    return versions.map(([status, mistake]) => {
      const result = { name: "moveRight", status, score: 0, findings: [{ mistake }] };
      tries = withTry(tries, [result]);
      return needsHelp(result, tries);
    });
  };
  const [a, b, broken] = [
    ["fail", "a"],
    ["fail", "b"],
    ["error", "c"],
  ];
  expect(offers(["todo"], a, a, broken, a, ["pass"])).toEqual([true, false, false, false, true, false]);
  expect(offers(a, a, b, a)).toEqual([false, false, false, false]);
});

test("grade offers help for a starter on the screen, and keeps it out of the record", async () => {
  const from = makeClass({ 2: starterOf("2") });
  expect((await runInProcess(["grade", "2", "--from", from])).stdout).toMatch(/Help: \S+ hint moveRight\n/);
  expect((await runInProcess(["grade", "2", "--from", from, "--format", "json"])).stdout).not.toContain(
    '"help"',
  );
});
