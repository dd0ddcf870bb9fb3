import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "@class2048/common";
import { emptyGrid, parseGrid, seededRandom } from "@class2048/grid";
import {
  catches,
  cellsOf,
  GROUPS,
  groupOf,
  huntBugs,
  LAB,
  MERGES,
  plantedBugs,
  RULES,
  SIZES,
  TASKS,
  taskWithId,
  tilesOf,
  withTile,
} from "@class2048/rules";
import { pathOf, releasedText, solutionOf, starterOf } from "@class2048/test-kit";
import { describe, expect, test } from "vitest";
import {
  predictedCalls,
  readFixtures,
  withCaseAdded,
  withCaseRemoved,
  withCaseRenamed,
  withPredictedCase,
  withPrediction,
} from "../src/core/index.ts";
import { describeCoverage } from "../src/reports/summary.ts";
import { gradeSource, settings } from "./support.ts";

const STUCK = parseGrid("2 4 8 16 / 32 64 128 256 / 4 2 16 8 / 64 32 256 128");

function predicted({ id }, { grid, args }) {
  const { newTiles, ...answer } = RULES[id].answer(grid, args);
  if (newTiles) return { grid, args, prediction: { tiles: tilesOf(answer.grid).length + newTiles.count } };
  return { grid, args, prediction: RULES[id].family === "question" ? { returns: answer.returns } : answer };
}

/** Many calls, all 4 wide but in the lab. */
function manyCalls(task) {
  const random = seededRandom(1);
  const pick = (items) => items[Math.floor(random() * items.length)];
  const scattered = (width, tiles) => emptyGrid(width).map((row) => row.map(() => pick(tiles)));
  if (task.id === "makeRandomGrid")
    return Array.from({ length: 20 }, (_, asked) => ({ grid: emptyGrid(), args: [asked] }));
  if (task.id === "lab.constructor") return SIZES.map((width) => ({ grid: emptyGrid(width), args: [] }));
  const grids = [
    emptyGrid(),
    ...cellsOf(4).flatMap((cell) => [0, ...STUCK.flat()].map((tile) => withTile(STUCK, cell, tile))),
    ...Array.from({ length: 300 }, () =>
      scattered(
        task.part ? pick([2, 4, 5]) : 4,
        pick([
          [0, 0, 0, 0, 2],
          [0, 2, 4],
        ]),
      ),
    ),
  ];
  return grids.map((grid) => ({ grid, args: task.parameters.map(() => pick([-1, 0, 0, 1, 1, 2])) }));
}

describe.each(TASKS)("the planted bugs of $id", (task) => {
  const bugs = plantedBugs(task.id);
  const read = (file) => readFileSync(join(ROOT, pathOf(groupOf(task.id).id, file)), "utf8");

  test("are four to eight, and the task's own examples do not catch them all", () => {
    expect(new Set(bugs.map(({ name }) => name)).size).toBe(bugs.length);
    expect(bugs.length).toBeGreaterThanOrEqual(4);
    expect(bugs.length).toBeLessThanOrEqual(8);
    const quoted = [...read("README.md").matchAll(/pnpm try (\w+) "([^"]+)"([ \d]*)/g)]
      .filter(([, name]) => name === task.name)
      .map(([, , board, args]) => ({
        task,
        grid: parseGrid(board),
        args: args.match(/\d/g)?.map(Number) ?? [],
      }));
    const examples = [...settings.fixtures, ...readFixtures(read("boards.yaml")).cases, ...quoted];
    const calls = examples.filter((each) => each.task === task).map((each) => predicted(task, each));
    const { caught, missed } = huntBugs(task.id, calls);
    expect(caught).not.toEqual([]);
    expect(missed).not.toEqual([]);
  });

  test("differ from each other, and some boards.yaml catches them all under either merge", () => {
    const calls = manyCalls(task).map((each) => predicted(task, each));
    const catchers = bugs.map((bug) => calls.map((call) => catches(task.id, call, bug)));
    expect(new Set(catchers.map(String)).size).toBe(bugs.length);
    expect(bugs.filter((_, at) => new Set(catchers[at]).size < 2)).toEqual([]);
    const text = catchers
      .map((each) => calls[each.indexOf(true)])
      .reduce((file, call) => withCaseAdded(file, "mine", { ...call, task }, call.prediction), "");
    for (const merge of MERGES)
      expect(huntBugs(task.id, predictedCalls(readFixtures(text, merge), task)).missed).toEqual([]);
  });
});

test.each([
  ["combineRight", "2 2 . . / . . . . / . . . . / . . . .", ["skips the first row"]],
  [
    "combineRight",
    "4 2 2 . / 2 . 2 . / . . . . / . . . .",
    ["merges across a gap", "merges a new tile again", "skips the first row"],
  ],
  ["moveDown", ". . . . / . . . . / . 2 . . / . . . .", ["stops at an empty column"]],
  [
    "lab.moveLeft",
    "2 4 / 2 2",
    ["never merges", "returns false when tiles only merge", "skips the last row"],
  ],
  ["lab.moveLeft", "2 2 2 / . . . / . . .", ["never merges", "skips the first row"]],
  ["addRandom", "2 . 2 / 4 4 4 / 8 8 8", ["never picks the first row"]],
])("%s on %s catches only the bugs that it shows", (id, board, names) => {
  const call = predicted({ id }, { grid: parseGrid(board), args: [] });
  expect(huntBugs(id, [call]).caught.map(({ name }) => name)).toEqual(names);
});

describe("grading a boards.yaml", () => {
  const BOARD = "2 2 . . / . . . . / 2 4 8 16 / 2 4 . 8";
  const RIGHT = `moveRight:\n  - board: ${BOARD}\n    expected: . . 2 2 / . . . . / 2 4 8 16 / . 2 4 8\n`;
  const grade = async (boards, source = starterOf("2")) =>
    (await gradeSource(GROUPS[1], source, { boards })).functions[0];

  test("right predictions earn the badge before there is code, and no points", async () => {
    expect(await grade(RIGHT)).toMatchObject({
      score: 0,
      badges: ["well tested"],
      ownBoards: { missing: [] },
    });
  });

  test("a wrong prediction is shown, catches nothing and costs nothing", async () => {
    const wrong = RIGHT.replace(". . 2 2", ". . . 4");
    for (const [source, score] of [
      [starterOf("2"), 0],
      [solutionOf("2"), 10],
    ]) {
      const result = await grade(wrong, source);
      expect(result).toMatchObject({ score, ownBoards: { covered: [] } });
      expect(result.findings.find(({ kind }) => kind === "own-board").location.line).toBe(3);
    }
  });

  test("a stored board with no prediction opens, catches nothing, and the report says what to add", async () => {
    const { files } = JSON.parse(releasedText("20a51c8", "workbench-storage/class2048.workbench.draft.2"));
    const result = await grade(files["boards.yaml"], solutionOf("2"));
    expect(result).toMatchObject({ findings: [], ownBoards: { boards: 1, covered: [] } });
    expect(describeCoverage(result)).toMatch(/0 of 8 planted bugs.*long way to go.*"expected:"/);
  });

  test("only the part that is predicted counts", async () => {
    const boards =
      "lab.moveUp:\n- board: 2 4 / . .\n  expected: 2 4 / . .\nlab.moveLeft:\n- board: 2 4 / . .\n  returns: no";
    const { functions } = await gradeSource(LAB, starterOf("lab"), { boards });
    const covered = (wanted) => functions.find(({ name }) => name === wanted).ownBoards.covered;
    expect(["moveUp", "moveLeft"].map(covered)).toEqual([[], ["always returns true"]]);
  });

  test.each([
    ["2", "expects 2 tiles, but by the rules the board ends with 3 tiles"],
    ["some", "expects some, but"],
  ])("tiles: %s is a wrong prediction", (tiles, message) => {
    const { problems } = readFixtures(`addRandom:\n  - board: 2 2 / . .\n    tiles: ${tiles}`);
    expect(problems).toMatchObject([{ line: 3, message: expect.stringContaining(message) }]);
  });
});

describe("editing a hand-written boards.yaml", () => {
  const PARTS = {
    top: "# Ours.\nversion: 1\n\nmoveRight: # Ana's\n",
    first: '\t- name: "one: two" # why\n\t  board: |\n\t     - 16\n\t    128 -\n',
    between: "\n  # The next is wrong.\n",
    wrong: "  - expected: 2 . / . .\n    board: 2 . / . .\n",
    flow: '  - { board: "4 . / . .", name: flow }\n',
    end: "isFull: []\n# The end.\n",
  };
  const TEXT = Object.values(PARTS).join("");
  const names = (text) => readFixtures(text).listed.map(({ name }) => name);

  test.each([
    [0, "first"],
    [1, "wrong"],
    [2, "flow"],
  ])("removing case %i takes only its lines", (at, part) => {
    expect(withCaseRemoved(TEXT, at)).toBe(TEXT.replace(PARTS[part], ""));
  });

  test.each(["plain", 'a: "b" # $& c', "007", "- x", "Zoë"])("any case can be named %s", (name) => {
    for (const at of [0, 1, 2]) {
      const renamed = withCaseRenamed(TEXT, at, name);
      expect(names(renamed)[at]).toBe(name);
      for (const kept of ["# why", PARTS.top, PARTS.between, PARTS.end]) expect(renamed).toContain(kept);
    }
  });

  test("a prediction is added, or replaced, in place", () => {
    const added = withPrediction(TEXT, 0, { grid: parseGrid("16 . / . .") });
    expect(readFixtures(added).problems).toHaveLength(2);
    const mended = withPrediction(added, 0, { grid: parseGrid(". 16 / . 128") });
    expect(mended).toBe(TEXT.replace(PARTS.first, `$&\t  expected: |\n\t      .  16\n\t      . 128\n`));
  });

  test("adding a case and removing it leaves the file as it was", () => {
    const given = { task: taskWithId("isFull"), grid: STUCK, args: [] };
    expect(withCaseRemoved(withPredictedCase(TEXT, given, { returns: true }), 3)).toBe(TEXT);
    expect(withPredictedCase("isFull: [", given, { returns: true })).toBeUndefined();
  });

  test("a case joins its function's list, however that is indented", () => {
    const given = { task: taskWithId("isFull"), grid: STUCK, args: [] };
    const shipped = readFileSync(join(ROOT, pathOf("7", "boards.yaml")), "utf8");
    const add = (text) => withPredictedCase(text, given, { returns: true });
    expect(names(add(add(shipped)))).toEqual(["no empty cell", "board 2", "board 3", "no move is left"]);
    expect(withCaseRemoved(add(shipped), 1)).toBe(shipped);
    expect(add(shipped).match(/^isFull:/gm)).toHaveLength(1);
    expect(add("isFull:\n- board: 2 2 / 2 2")).toContain("2 2\n\n- name: board 2\n  board: |");
    expect(names(add('isFull: [{ board: "2 2 / 2 2" }]'))).toEqual(["line 1", "board 2"]);
  });

  test("an edit that would take another case with it is refused", () => {
    expect(withCaseRemoved('isFull: [{ board: "2 2 / 2 2" }, { board: "2 . / . ." }]', 0)).toBeUndefined();
  });
});
