// "Adding a task" in docs/architecture.md, for each family that it names.
import { emptyGrid, parseGrid } from "@class2048/grid";
import {
  cellsOf,
  GROUPS_AND_LAB,
  huntBugs,
  mapLines,
  mirrored,
  packed,
  paired,
  RULES,
  TASKS,
  tilesOf,
  withTile,
} from "@class2048/rules";
import { expect, onTestFinished, test } from "vitest";
import { gradeSource, lostIn } from "./support.ts";

const byLine = (family, toward, change) => ({
  family,
  toward,
  answer: (grid) => ({ grid: mapLines(grid, toward, change) }),
});
const question = (ask) => ({ family: "question", answer: (grid) => ({ grid, returns: ask(grid) }) });
const EMPTY = "const free = ROWS.flatMap((row, r) => row.flatMap((v, c) => (v ? [] : [[r, c]])));";
const FULL = parseGrid("2 4 2 4 / 4 2 4 2 / 2 4 2 4 / 4 2 4 2");
// A prediction's values are not looked at, since only right ones get as far as the hunt.
const CALLS = [
  emptyGrid(),
  ...["2 2 2 . / . . . . / 4 . 4 2 / 4 4 2 2", "4 2 2 . / . . . 2 / . . . . / . 2 . 4"].map((text) =>
    parseGrid(text),
  ),
  ...cellsOf(4).flatMap((cell) => [0, 8, 2048].map((tile) => withTile(FULL, cell, tile))),
].map((grid) => ({ grid, args: [], prediction: { grid, returns: true } }));

// Each body is right with the whole grid for ROWS, and wrong with its last row left out.
test.each([
  [
    "moveLeft",
    byLine("slide", "left", packed),
    "alike",
    "for (const row of ROWS) row.sort((a, b) => !a - !b);",
  ],
  [
    "combineLeft",
    byLine("combine", "left", paired),
    "alike",
    "for (const row of ROWS) for (let c = 0, end; c < row.length; c = end) { const v = row[c]; for (end = c; row[end] === v; ) end++; for (let at = c; at < end; at++) row[at] = v * Math.max(0, Math.min(2, end - c - 2 * (at - c))); }",
  ],
  ["mirror", byLine("flip", "right", mirrored), "alike", "for (const row of ROWS) row.reverse();"],
  [
    "hasWon",
    question((grid) => tilesOf(grid).some((tile) => tile >= 2048)),
    "rows",
    "return ROWS.flat().some((v) => v >= 2048);",
  ],
  ["hasEight", question((grid) => tilesOf(grid).includes(8)), "rows", "return ROWS.flat().includes(8);"],
  ["highest", question((grid) => Math.max(...grid.flat())), "rows", "return Math.max(...ROWS.flat());"],
  [
    "addEight",
    {
      family: "random",
      answer: (grid) => ({ grid, newTiles: { count: Number(grid.flat().includes(0)), values: [8, 16] } }),
    },
    "anyCell",
    `${EMPTY} const [r, c] = free[Math.floor(random() * free.length)] ?? []; if (free.length) grid[r][c] = random() < 0.5 ? 8 : 16;`,
  ],
])("%s is judged by its own rule", async (name, rule, line, body) => {
  const task = { id: name, name, points: 10, parameters: [] };
  const group = { id: "8", package: "group8", title: "Eighth", tasks: [task] };
  RULES[name] = rule;
  TASKS.unshift(task);
  GROUPS_AND_LAB.push(group);
  onTestFinished(() => {
    delete RULES[name];
    TASKS.shift();
    GROUPS_AND_LAB.pop();
  });
  const grade = async (code) =>
    (await gradeSource(group, `export function ${name}(grid, random) { ${code} }`)).functions[0];

  const right = await grade(body.replace("ROWS", "grid"));
  expect(right).toMatchObject({ status: "pass", score: 10 });
  expect(right.ownBoards.missing.length).toBeGreaterThanOrEqual(4);
  expect(huntBugs(name, CALLS).missed).toEqual([]);
  const wrong = await grade(body.replace("ROWS", "grid.slice(0, -1)"));
  expect(lostIn(wrong, name)).toContain(line);
  expect(wrong.score).toBeGreaterThanOrEqual(5);
  expect(wrong.findings[0].mistake).not.toMatch(/empty cell|large tiles|blanks/);
  for (const nothing of ["", "return false;", "return true;"]) expect((await grade(nothing)).score).toBe(0);
});
