import { readFileSync } from "node:fs";
import { join } from "node:path";
import { GROUPS, GROUPS_AND_LAB, rubricOf, TASKS } from "@class2048/rules";
import { baseOf, SAMPLES } from "@class2048/test-kit";
import { expect, test } from "vitest";
import { sumOf } from "../src/index.ts";
import { feedbackOn } from "../src/reports/finding-text.ts";
import { edited, gradeFunction, gradeLab, gradeSource, lostIn, settings } from "./support.ts";

const exported = (name, body) => `export function ${name}(grid, random) { ${body} }`;
const sample = (name) => readFileSync(join(SAMPLES, "attempts", "wrong", `${name}.ts`), "utf8");
const everyCell = (test, end = "return true;") =>
  `for (let r = 0; r < 4; r++) for (let c = 0; c < 4; c++) if (${test}) return false; ${end}`;

test.each(
  TASKS.flatMap((task) => [
    [task.id, "three-cases", task],
    [task.id, "any", task],
  ]),
)(
  "the rubric of %s under %s has four to ten lines that add up, and none weighs less than the last",
  (_, merge, task) => {
    const weights = rubricOf(task, merge).map(({ weight }) => weight);
    expect(weights.length).toBeGreaterThanOrEqual(4);
    expect(weights.length).toBeLessThanOrEqual(10);
    expect([sumOf(weights), Math.min(...weights)]).toEqual([10, weights.at(-1)]);
  },
);

test.each([
  ["moveRight", "a row is skipped", ["alike"], () => edited("2", ["let row = 0", "let row = 1"])],
  ["moveRight", "the far column is skipped", ["reaches"], () => edited("2", ["col >= 0", "col > 0"])],
  [
    "moveRight",
    "it crashes after the last row",
    ["safe"],
    () => edited("2", ["row < grid.length", "row <= grid.length"]),
  ],
  ["moveRight", "it never goes on from the first row", ["alike", "safe"], () => edited("2", ["row++", ""])],
  [
    "moveDown",
    "it starts below the board",
    ["safe"],
    () => edited("3", ["let row = grid.length - 1", "let row = grid.length"]),
  ],
  [
    "moveDown",
    "it packs against a row that is not there",
    ["safe"],
    () => edited("3", ["Row = grid.length - 1", "Row = grid.length"]),
  ],
  [
    "moveRight",
    "it pushes tiles over the edge",
    ["safe"],
    () =>
      exported(
        "moveRight",
        "for (const row of grid) for (let n = 0; n < 3; n++) for (let c = 0; c < 4; c++) if (row[c] && !row[c + 1]) [row[c], row[c + 1]] = [0, row[c]];",
      ),
  ],
  ["moveRight", "one sweep is all it makes", ["several"], () => sample("moveRight-one-sweep")],
  [
    "moveRight",
    "a tile that stays is erased",
    ["keeps"],
    () => edited("2", [/(grid\[row\]\[col\] = 0;)\s*(.*)/, "$2 $1"]),
  ],
  ["moveRight", "large tiles become 4s", ["keeps"], () => edited("2", ["= tile;", "= Math.min(tile, 4);"])],
  [
    "moveRight",
    "only a rare board is wrong",
    ["rest"],
    () => edited("2", ["tile !== 0", "tile !== 0 && tile !== 65536"]),
  ],
  ["combineRight", "it is the textbook merge", ["cells"], () => sample("combineRight-textbook-pairs")],
  ["combineRight", "three merge at the wrong end", ["three"], () => sample("combineRight-triple-wrong-end")],
  ["flipVertically", "a column is skipped", ["alike"], () => edited("6", ["let col = 0", "let col = 1"])],
  [
    "flipVertically",
    "it swaps twice",
    ["reversed"],
    () => edited("6", ["top < grid.length / 2", "top < grid.length"]),
  ],
  [
    "flipVertically",
    "it swaps whole rows twice",
    ["reversed"],
    () =>
      exported(
        "flipVertically",
        "for (let r = 0; r < 4; r++) [grid[r], grid[3 - r]] = [grid[3 - r], grid[r]];",
      ),
  ],
  [
    "moveRight",
    "it packs one cell short of the edge",
    ["reaches", "keeps", "safe"],
    () => edited("2", ["Col = grid.length - 1", "Col = grid.length - 2"]),
  ],
  [
    "moveDown",
    "a crash after the first column hides a second mistake",
    ["keeps", "alike", "safe"],
    () => edited("3", ["row >= 0", "row >= -1"], ["grid[row][col] = 0", "grid[row][row] = 0"]),
  ],
  [
    "moveRight",
    "each tile moves one cell",
    ["reaches", "several"],
    () => readFileSync(join(SAMPLES, "where", "moveRight-one-step-only.ts"), "utf8"),
  ],
  ["isFull", "a row is skipped", ["rows"], () => edited("7", ["let row = 0", "let row = 1"])],
  [
    "isFull",
    "a row is skipped, beside a harmless read past each row",
    ["rows"],
    () => edited("7", ["let row = 0", "let row = 1"], ["col < grid.length", "col <= grid.length"]),
  ],
  [
    "isFull",
    "it reads past each row",
    ["safe"],
    () => exported("isFull", everyCell("!grid[r][c] || !grid[r][c + 1]")),
  ],
  [
    "isFull",
    "the last return is missing",
    ["returns"],
    () => exported("isFull", everyCell("!grid[r][c]", "")),
  ],
  ["isOver", "the last row and column are skipped", ["everywhere"], () => sample("isOver-three-by-three")],
  [
    "isOver",
    "no neighbours are compared",
    ["sideBySide", "stacked"],
    () => exported("isOver", everyCell("!grid[r][c]")),
  ],
  [
    "isOver",
    "only rows are compared",
    ["stacked"],
    () => exported("isOver", everyCell("!grid[r][c] || grid[r][c] === grid[r][c + 1]")),
  ],
  [
    "isOver",
    "columns are compared with no bound",
    ["safe"],
    () =>
      exported(
        "isOver",
        everyCell("!grid[r][c] || grid[r][c] === grid[r][c + 1] || grid[r][c] === grid[r + 1][c]"),
      ),
  ],
  ["addRandom", "it hangs on a full board", ["noRoom"], () => sample("addRandom-hangs-when-full")],
  ["addRandom", "the last cell is never picked", ["anyCell"], () => sample("addRandom-never-last-empty")],
  [
    "makeRandomGrid",
    "it places one too many",
    ["count"],
    () => edited("1", ["placed < numInitial", "placed <= numInitial"]),
  ],
])("when %s is wrong as %s, it loses only %j", async (name, _, tests, source) => {
  const result = await gradeFunction(name, source());
  expect(lostIn(result, name)).toEqual(tests);
  expect(result.score).toBeGreaterThanOrEqual(result.maxScore / 2);
  expect(result.findings[0].input).toBeDefined();
});

function examplesOnly(name) {
  const known = settings.fixtures.filter(({ task }) => task.id === name).map(({ grid }) => String(grid));
  return `${baseOf(GROUPS.find(({ tasks }) => tasks.some(({ id }) => id === name)).id).replace(`export function ${name}`, "function right")}
    ${exported(name, `return ${JSON.stringify(known)}.includes(String(grid)) && right(grid);`)}`;
}

test.each([
  ["moveRight", "for (const row of grid) row.reverse();"],
  ["moveRight", "for (const row of grid) row.unshift(row.pop());"],
  ["moveRight", "for (const row of grid) row[3] = 2;"],
  ["combineRight", "for (const row of grid) row[3] *= 2;"],
  ["combineRight", "for (const row of grid) row.unshift(row.pop());"],
  ["flipHorizontally", "for (const row of grid) row.sort();"],
  ["flipHorizontally", "for (const row of grid) row.reverse().fill(2);"],
  ["flipHorizontally", "for (const row of grid) row.unshift(row.pop());"],
  ["isFull", "return grid[0][0] !== 0;"],
  ["isOver", "return grid.flat().reduce((a, b) => a + b) > 100;"],
  ["isOver", "return Math.random() < 0.5;"],
  ["isFull", "return Math.random() < 0.5;"],
  ["addRandom", "grid[0][0] ||= 2;"],
  ["addRandom", "const row = grid.find((r) => r.includes(0)); if (row) row[row.indexOf(0)] = 2;"],
  ...["moveDown", "combineDown", "isOver"].map((name) => [name, undefined]),
])("junk or a hard-coded %s earns at most a quarter: %s", async (name, body) => {
  const result = await gradeFunction(name, body ? exported(name, body) : examplesOnly(name));
  expect(lostIn(result, name).length).toBeGreaterThan(0);
  expect(result.score).toBeLessThanOrEqual(result.maxScore / 4);
});

test.each([
  ["flipHorizontally", ""],
  ["flipHorizontally", "for (const row of grid) for (let c = 0; c < 4; c++) row[c] = row[c];"],
  ["combineRight", "for (const row of grid) for (let c = 0; c < 4; c++) row[c] *= 2;"],
  ["isFull", "return grid[-1][0] !== 0;"],
])("%s earns nothing for none of its job: %s", async (name, body) => {
  expect((await gradeFunction(name, exported(name, body))).score).toBe(0);
});

test("a count that starts at 1 does not hide a column that it skips", async () => {
  const { functions } = await gradeLab(["blanks = 0", "blanks = 1"], ["let col = 0", "let col = 1"]);
  expect(lostIn(functions[2], "lab.numBlanks")).toEqual(["plain", "columns"]);
});

test("each line that is lost has a board of its own", async () => {
  const source = edited(
    "2",
    ["let row = 0", "let row = 1"],
    ["col >= 0", "col > 0"],
    ["= tile;", "= Math.min(tile, 4);"],
  );
  const result = await gradeFunction("moveRight", source);
  expect(lostIn(result, "moveRight")).toEqual(["reaches", "keeps", "alike"]);
  expect(new Set(result.findings.filter(({ check }) => check).map(({ input }) => String(input))).size).toBe(
    3,
  );
});

test("text tells a line that does not count yet from one that a board goes against", async () => {
  const source = readFileSync(join(SAMPLES, "where", "combineRight-also-slides.ts"), "utf8");
  const text = feedbackOn(await gradeFunction("combineRight", source));
  expect(text).toMatch(/○ 0\/1 +Stays on the board/);
  expect(text).toMatch(/✗ 0\/1 +The tiles add up/);
  expect(text).toContain("Lines with ○ count once");
});

test("the config's points are shared out to a hundredth, and still add up", async () => {
  const result = await gradeFunction("moveRight", sample("moveRight-one-sweep"), {
    scoring: { moveRight: { points: 3.33 } },
  });
  expect([lostIn(result, "moveRight"), result.score, result.maxScore]).toEqual([["several"], 2.67, 3.33]);
});

test.each([
  ["unwritten", "export function moveRight() { require('@class2048/grid').todo(); }"],
  ["broken", "export function moveRight( {"],
  ["asking for its own stand-in", exported("moveRight", '$standIn("moveRight", 0, [grid]);')],
])("a function that is %s loses every line", async (_, source) => {
  expect(lostIn(await gradeFunction("moveRight", source), "moveRight")).toHaveLength(7);
});

test("a helper written as a const gets a stand-in too", async () => {
  const source = baseOf("7").replace(
    /export function isFull.*?\n}/s,
    "export const isFull = (grid) => true;",
  );
  const { functions } = await gradeSource(GROUPS[6], source);
  expect(functions).toMatchObject([{ score: 0 }, { status: "pass", standIns: ["isFull"] }]);
});

test.each([
  ["isFull", "return false;"],
  ["isFull", "return true;"],
  ["isOver", "return false;"],
  ["isFull", "return grid[0][0] !== 4 && !grid.flat().includes(0);"],
])("%s that has earned nothing is still shown a board: %s", async (name, body) => {
  const { findings } = await gradeFunction(name, `export function ${name}(grid) { ${body} }`);
  expect(findings[0]).toMatchObject({ severity: "error", input: expect.any(Array) });
});

test.each(GROUPS_AND_LAB)(
  "a file of group $id that cannot be read is an error of every function",
  async (group) => {
    const { functions, score } = await gradeSource(group, "export function (");
    expect([score, ...new Set(functions.map(({ status }) => status))]).toEqual([0, "error"]);
  },
);
