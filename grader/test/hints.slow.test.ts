import { GROUPS, tilesOf } from "@class2048/rules";
import { starterOf } from "@class2048/test-kit";
import { expect, test } from "vitest";
import { edited, gradeFunction, gradeSource } from "./support.ts";

test("a runaway index is named, though it ends by filling the memory", async () => {
  const { findings } = await gradeFunction("moveRight", edited("2", ["col--", "col++"]));
  expect(findings[0].hint).toMatch(/^Line 8 reads grid\[0\]\[4\]/);
});

test.each([
  ["addRandom", "export function addRandom(g, random) { g[random()][0] = 2; }", "must be a whole number"],
  ["isOver", "export async function isOver(g) { return !g.flat().includes(0); }", "remove async"],
  [
    "isFull",
    "export function isFull(g) { g.flat().forEach((v) => { if (!v) return false; }); return true; }",
    "inside forEach",
  ],
  ["moveRight", "export function moveRight() { setTimeout(() => {}); }", "belongs to Node or to a browser"],
  ["moveRight", "await 1;", "Remove that await"],
  ["moveRight", "export function moveRight(g) { const length = g.length; length--; }", "declared with const"],
])("the hint for %s fits `%s`", async (name, source, words) => {
  expect((await gradeFunction(name, source)).findings[0].hint).toContain(words);
});

test("a wrong 4×4 board fails even if only a stretch check saw it", async () => {
  const onlyOnItsBoard = "if (String(emptyCells) === '0,0,1,1,1,2') return; $&";
  const { status, findings } = await gradeFunction(
    "addRandom",
    edited("1", [/const \[row, col\]/, onlyOnItsBoard]),
  );
  expect({ status, severity: findings[0].severity }).toEqual({ status: "fail", severity: "error" });
});

test("when the clock stops a function, the board shown is the one it was stuck on", async () => {
  const source = edited("2", [
    "let freeCol",
    "if (grid[row].includes(1024)) new Array(2e9).indexOf(1); let freeCol",
  ]);
  const { findings } = await gradeFunction("moveRight", source);
  expect(tilesOf(findings[0].input)).toContain(1024);
});

test("a failure that no sweep shows with few tiles is still led by the smallest board", async () => {
  const source = edited("2", [/^}/m, "if (grid[0][3] && grid[1][3] && grid[3][3]) grid[0][3] = 0; }"]);
  const { findings } = await gradeFunction("moveRight", source);
  expect(tilesOf(findings[0].input)).toEqual([2, 2, 2]);
});

test.each(GROUPS.flatMap((group) => group.tasks.map((task) => task.name)))(
  "%s earns 0 for doing nothing or always the same",
  async (name) => {
    for (const body of [
      "",
      "return true;",
      "return false;",
      "for (const row of grid) row.fill(0);",
      "for (const row of grid) row.fill(2);",
    ]) {
      const { status, score } = await gradeFunction(name, `export function ${name}(grid) { ${body} }`);
      // To fill the board with 2s does put a tile in an empty cell.
      const earned = /Random/.test(name) && body.includes("fill(2)") ? 1 : 0;
      expect({ body, status, score }).toEqual({ body, status: "fail", score: earned });
    }
  },
);

test.each(GROUPS)("the starter of group $id is to do", async (group) => {
  const { functions, score } = await gradeSource(group, starterOf(group.id));
  expect(functions.map((each) => each.status)).toEqual(group.tasks.map(() => "todo"));
  expect(score).toBe(0);
});

test.each([
  ["unwritten", ["const emptyCells", 'require("@class2048/grid").todo(); const emptyCells'], "todo"],
  ["wrong", ["random() < 0.9 ? 2 : 4", "8"], "fail"],
])("makeRandomGrid gets a stand-in for an addRandom that is %s", async (_, edit, status) => {
  const { functions } = await gradeSource(GROUPS[0], edited("1", edit));
  expect(functions).toMatchObject([{ status }, { status: "pass", score: 5, standIns: ["addRandom"] }]);
});

test("guessing 10,000 times before it takes the board to be full is right", async () => {
  const source = `export function addRandom(grid, random) {
    for (let tries = 0; tries < 10_000; tries++) {
      const row = Math.floor(random() * grid.length), col = Math.floor(random() * grid.length);
      if (grid[row][col] === 0) return (grid[row][col] = random() < 0.5 ? 2 : 4);
    }
  }
  export function makeRandomGrid(grid, amount, random) { while (amount-- > 0) addRandom(grid, random); }`;
  expect(await gradeSource(GROUPS[0], source)).toMatchObject({ status: "pass", score: 10 });
});

test("the least even spread that the rules accept passes", async () => {
  const quarterShare = [
    "Math.floor(random() * emptyCells.length)",
    "random() < 0.75 ? 0 : Math.floor(random() * emptyCells.length)",
  ];
  for (let seed = 0; seed < 3; seed++) {
    const { status } = await gradeSource(GROUPS[0], edited("1", quarterShare, ["0.9", "0.95"]), { seed });
    expect(status).toBe("pass");
  }
});
