import { GROUPS, tilesOf } from "@class2048/rules";
import { solutionOf, starterOf } from "@class2048/test-kit";
import { expect, test } from "vitest";
import { edited, gradeFunction, gradeSource } from "./support.ts";

const eachRow = (name, body) => `export function ${name}(grid) { for (const row of grid) { ${body} } }`;
const SLIDE =
  "const t = row.filter(Boolean); while (t.length < row.length) t.unshift(0); row.splice(0, 9, ...t);";
const isOverUnless = (condition) =>
  `export function isOver(g) { return g.every((row, r) => row.every((v, c) => v !== 0 && !(${condition}))); }`;
const TOUCHING = "v === row[c + 1] || v === g[r + 1]?.[c]";

const CASES = [
  ["moveRight", "wrong direction", () => eachRow("moveRight", SLIDE.replace("unshift", "push"))],
  ["moveDown", "wrong direction", () => eachRow("moveDown", SLIDE)],
  ["moveRight", "a line is never touched", () => edited("2", ["let row = 0", "let row = 1"])],
  ["moveDown", "an end is never reached", () => edited("3", ["row >= 0", "row > 0"])],
  ["moveRight", "a tile is lost", () => edited("2", ["freeCol--;", ""])],
  ["moveRight", "tiles reordered", () => eachRow("moveRight", "row.sort((a, b) => a - b);")],
  [
    "moveRight",
    "tiles move one cell only",
    () =>
      eachRow(
        "moveRight",
        "for (let c = 2; c >= 0; c--) if (!row[c + 1]) [row[c], row[c + 1]] = [0, row[c]];",
      ),
  ],
  [
    "moveRight",
    "merged while sliding",
    () =>
      eachRow(
        "moveRight",
        `${SLIDE} if (row[2] === row[3]) row.splice(0, 4, 0, row[0], row[1], 2 * row[3]);`,
      ),
  ],
  [
    "moveRight",
    "lines affect each other",
    () => eachRow("moveRight", `if (!row.includes(0)) return; ${SLIDE}`),
  ],
  ["moveRight", "fails on large tiles", () => edited("2", ["tile !== 0", "tile !== 0 && tile < 2048"])],
  ["moveRight", "undefined in the grid", () => eachRow("moveRight", `${SLIDE} row[3] = String(row[3]);`)],
  [
    "moveRight",
    "the grid changed shape",
    () => eachRow("moveRight", "row.splice(0, 9, ...row.filter(Boolean));"),
  ],
  [
    "moveDown",
    "index out of range",
    () => edited("3", ["let row = grid.length - 1", "let row = grid.length"]),
  ],
  [
    "moveRight",
    "remembers earlier calls",
    () => `let calls = 0; ${eachRow("moveRight", `if (calls++ > 40) continue; ${SLIDE}`)}`,
  ],
  [
    "combineRight",
    "slid while combining",
    () =>
      edited("4", [
        "let col = grid.length - 1;",
        `{ const row0 = grid[row]; ${SLIDE.replaceAll("row", "row0")} } let col = grid.length - 1;`,
      ]),
  ],
  [
    "combineRight",
    "merged across a gap",
    () =>
      edited("4", [
        "let col = grid.length - 1;",
        "const r = grid[row]; if (r[0] === r[2] && !r[1] && !r[3]) r.splice(0, 3, 0, 0, 2 * r[0]); let col = grid.length - 1;",
      ]),
  ],
  [
    "combineRight",
    "tiles cross lines",
    () =>
      edited("4", [
        "let col = grid.length - 1;",
        "if (row < 3 && grid[row][3] === grid[row + 1][0]) { grid[row + 1][0] *= 2; grid[row][3] = 0; } let col = grid.length - 1;",
      ]),
  ],
  [
    "combineRight",
    "merged cell not emptied",
    () => eachRow("combineRight", "for (let c = 3; c > 0; c--) if (row[c] === row[c - 1]) row[c] *= 2;"),
  ],
  ["combineRight", "merged tile not doubled", () => edited("4", ["tile * 2", "tile * tile"])],
  ["combineRight", "wrong direction", () => `${solutionOf("5")}\nexport const combineRight = combineDown;`],
  [
    "combineRight",
    "a pair is missed",
    () => edited("4", ["inHand = 0;", "inHand = 0; if (col < 2 && grid[row][3] > tile && tile) break;"]),
  ],
  [
    "flipHorizontally",
    "wrong direction",
    () => "export const flipHorizontally = (grid) => { grid.reverse(); };",
  ],
  [
    "flipVertically",
    "turned instead of flipped",
    () => "export function flipVertically(grid) { for (const row of grid.reverse()) row.reverse(); }",
  ],
  ["flipHorizontally", "an end is never reached", () => edited("6", ["left < grid.length / 2", "left < 1"])],
  ["isFull", "answer is reversed", () => "export const isFull = (grid) => grid.flat().includes(0);"],
  [
    "isFull",
    "wrong type returned",
    () => "export const isFull = (grid) => (grid.flat().includes(0) ? 0 : 1);",
  ],
  ["isOver", "full is taken for over", () => isOverUnless("false")],
  ["isOver", "a pair goes unseen", () => isOverUnless("v === row[c + 1]")],
  ["isOver", "diagonals taken for neighbours", () => isOverUnless(`${TOUCHING} || v === g[r + 1]?.[c + 1]`)],
  [
    "isOver",
    "row ends taken for neighbours",
    () => isOverUnless(`${TOUCHING} || v === g.flat()[4 * r + c + 1]`),
  ],
  ["isOver", "edges taken for neighbours", () => isOverUnless(`${TOUCHING} || v === row.at(c - 1)`)],
  ["addRandom", "a value never comes up", () => edited("1", ["random() < 0.9", "random() < 90"])],
  ["addRandom", "not random", () => edited("1", ["random() * emptyCells.length", "0"])],
  ["addRandom", "a tile is overwritten", () => edited("1", ["grid[row][col] === 0", "true"])],
  [
    "addRandom",
    "gives up",
    () =>
      "export function addRandom(g, random) { for (let n = 0; n < 100; n++) { const r = Math.floor(random() * 4), c = Math.floor(random() * 4); if (!g[r][c]) { g[r][c] = random() < 0.5 ? 2 : 4; return; } } }",
  ],
  ["makeRandomGrid", "wrong arguments", () => edited("1", ["addRandom(grid, random);", "addRandom(grid);"])],
  [
    "makeRandomGrid",
    "wrong arguments",
    () => edited("1", ["addRandom(grid, random);", "addRandom(grid, random());"]),
  ],
  ["addRandom", "a value never comes up", () => edited("1", ["random() < 0.9", "(row + col) % 2"])],
  [
    "addRandom",
    "gives up",
    () =>
      edited("1", ["random() < 0.9 ? 2 : 4", "[2, 0, 4][1 + Math.sign(Math.floor(random() * 1000) - 900)]"]),
  ],
  [
    "isOver",
    "answer is reversed",
    () =>
      `export const isOver = (g) => !g.flat().includes(0) && g.some((row, r) => row.some((v, c) => ${TOUCHING}));`,
  ],
  [
    "moveRight",
    "= in a test",
    () => eachRow("moveRight", "for (let c = 0; c < 3; c++) if ((row[c + 1] = 0)) row[c] = 0;"),
  ],
  ["moveRight", "cells are wiped", () => eachRow("moveRight", "for (let c = 0; c < 3; c++) row[c + 1] = 0;")],
  [
    "flipHorizontally",
    "remembers earlier calls",
    () =>
      "const out = [[], [], [], []]; export function flipHorizontally(g) { g.forEach((row, r) => { row.forEach((v, c) => { out[r][3 - c] = v; }); g[r] = out[r]; }); }",
  ],
  [
    "addRandom",
    "gives up",
    () =>
      "let state = 1; const draw = (n) => (state = (state * 16807) % 2147483647) % n; export function addRandom(g) { const r = draw(4), c = draw(4); g[r][c] ||= 2 + 2 * draw(2); }",
  ],
  ["makeRandomGrid", "too many tiles", () => edited("1", ["placed < numInitial", "placed <= numInitial"])],
];

test.each(CASES)("%s: %s", async (name, mistake, source) => {
  const { status, findings } = await gradeFunction(name, source());
  expect({ status, mistake: findings[0]?.mistake }).toEqual({ status: "fail", mistake });
});

test("a runaway index is named, though it ends by filling the memory", async () => {
  const { findings } = await gradeFunction("moveRight", edited("2", ["col--", "col++"]));
  expect(findings[0].hint).toMatch(/^Line 8 reads grid\[0\]\[4\]/);
});

test.each([
  ["addRandom", "export function addRandom(g, random) { g[random()][0] = 2; }", "must be a whole number"],
  ["isOver", "export async function isOver() { return true; }", "remove async"],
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

test("a flip that spoils the middle row is not told that it assumes a width of 4", async () => {
  const source = "export function flipVertically(g) { g.reverse(); g[(g.length - 1) / 2]?.fill(0); }";
  const { findings } = await gradeFunction("flipVertically", source);
  expect(findings[0]).toMatchObject({ severity: "warning", mistake: "fails at odd widths" });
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
  expect(findings).toHaveLength(1);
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
      expect({ body, status, score }).toEqual({ body, status: "fail", score: 0 });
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
