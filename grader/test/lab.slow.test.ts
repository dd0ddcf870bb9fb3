import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { LAB } from "@class2048/rules";
import { SAMPLES, solutionOf, starterOf } from "@class2048/test-kit";
import { expect, test } from "vitest";
import { gradeLab, gradeSource, lostIn, namesWith } from "./support.ts";

const PASSES = ["moveUp", "moveDown", "moveLeft", "moveRight"];
const APART = "Math.abs(fromRow - toRow) + Math.abs(fromCol - toCol)";
const body = (name, code) => [new RegExp(`(  ${name}\\(.*\\{\\n)[^]*?\\n  \\}`), `$1${code}\n  }`];
const unwritten = (name) => body(name, 'require("@class2048/grid").todo();');
const GUESS =
  "const r = Math.floor(this.random() * this.boardWidth), c = Math.floor(this.random() * this.boardWidth);";

const MISTAKES = [
  ["diagonal moves", ["moveTo"], [APART, "Math.max(Math.abs(fromRow - toRow), Math.abs(fromCol - toCol))"]],
  ["a cell moves into itself", ["moveTo"], [`${APART} !== 1`, `${APART} > 1`]],
  ["long jumps", ["moveTo"], [`${APART} !== 1`, "(fromRow === toRow) === (fromCol === toCol)"]],
  [
    "one past the edge",
    ["moveTo"],
    ["row >= 0 && row < this.boardWidth", "row >= 0 && row <= this.boardWidth"],
  ],
  ["a bound is not checked", ["moveTo"], ["!this.isOnBoard(fromRow, fromCol) || ", ""]],
  ["a bound is not checked", ["moveTo"], [" || !this.isOnBoard(toRow, toCol)", ""]],
  ["empty source not checked", ["moveTo"], ["tile === 0 || ", ""]],
  ["a legal move is refused", ["moveTo"], ["col >= 0 &&", "col > 0 &&"]],
  ["a pass stops after one tile", ["moveUp"], ["moved = true;", "return true;"]],
  [
    "a pass stops after one tile",
    ["moveLeft"],
    ["if (this.moveTo(row, col, row, col - 1))", "if (moved || this.moveTo(row, col, row, col - 1))"],
  ],
  [
    "a pass scans from the wrong end",
    ["moveRight"],
    ["let col = this.boardWidth - 2; col >= 0; col--", "let col = 0; col < this.boardWidth; col++"],
  ],
  ["wrong direction", ["moveUp"], ["row, col, row - 1, col", "row - 1, col, row, col"]],
  ["a pass always returns the same", PASSES, [/return moved;/g, "return false;"]],
  [
    "a pass forgets that it moved",
    ["moveUp"],
    ["moved = true;\n        }", "moved = true; } else moved = false;"],
  ],
  [
    "score sums merges",
    ["moveTo"],
    ["this.score = Math.max(this.score, tile + target);", "if (target) this.score += tile + target;"],
  ],
  ["score is not updated", PASSES, ["this.score = Math.max(this.score, tile + target);", ""]],
  ["score does not start at 0", ["reset"], ["this.score = 0;", "this.score = 2;"]],
  ["score does not start at 0", ["constructor"], ["this.reset();", "this.reset(); this.score = 2;"]],
  ["score does not start at 0", ["reset"], ["this.score = 0;", ""]],
  [
    "score survives reset",
    ["reset"],
    [
      "this.score = Math.max(this.score, tile + target);",
      "this.score = this.high = Math.max(this.high ?? 0, tile + target);",
    ],
  ],
  ["width fixed at 4", ["constructor"], ["this.boardWidth = boardWidth;", "this.boardWidth = 4;"]],
  [
    "width fixed at 4",
    ["reset"],
    ["emptyGrid(this.boardWidth)", "emptyGrid(4)"],
    body(
      "placeRandom",
      "const free = this.board.flatMap((row, r) => row.flatMap((v, c) => (v ? [] : [[r, c]]))); if (free.length) { const [r, c] = free[Math.floor(this.random() * free.length)]; this.board[r][c] = 2; }",
    ),
  ],
  ["width fixed at 4", ["reset"], ["emptyGrid(this.boardWidth)", "emptyGrid(4)"]],
  [
    "width fixed at 4",
    ["moveTo"],
    ["row < this.boardWidth && col >= 0 && col < this.boardWidth", "row < 4 && col >= 0 && col < 4"],
  ],
  [
    "games share state",
    ["constructor"],
    ["  boardWidth: number;", "  static width: number;"],
    [/this\.boardWidth/g, "TwentyFortyEight.width"],
  ],
  ["a tile is overwritten", ["placeRandom"], body("placeRandom", `${GUESS} this.board[r][c] = 2;`)],
  ["gives up", ["placeRandom"], body("placeRandom", `${GUESS} if (!this.board[r][c]) this.board[r][c] = 2;`)],
  [
    "a cell is never picked",
    ["placeRandom"],
    ["* this.numBlanks())", "* Math.max(0, this.numBlanks() - 1))"],
  ],
  [
    "no plan for a full board",
    ["placeRandom"],
    ["let blanksToSkip", 'if (!this.numBlanks()) throw new Error("full"); let blanksToSkip'],
  ],
  [
    "gives up",
    ["placeRandom"],
    body(
      "placeRandom",
      `for (let n = 0; n < 200; n++) { ${GUESS} if (!this.board[r][c]) { this.board[r][c] = 2; return; } }`,
    ),
  ],
  [
    "remembers earlier calls",
    PASSES,
    [/let moved = false;/g, ""],
    [/moved = true/g, "this.moved = true"],
    [/return moved/g, "return !!this.moved"],
  ],
  [
    "remembers earlier calls",
    ["numBlanks"],
    ["let blanks = 0;", "this.blanks ??= 0;"],
    ["blanks++", "this.blanks++"],
    ["return blanks", "return this.blanks"],
  ],
  [
    "remembers earlier calls",
    ["placeRandom"],
    ["let blanksToSkip", "if ((this.over ||= !this.numBlanks())) return; let blanksToSkip"],
  ],
  [
    "not random",
    ["placeRandom"],
    ["this.random = random;", "const once = random(); this.random = () => once;"],
  ],
  [
    "remembers earlier calls",
    ["moveUp"],
    ["let moved = false;", "if (this.score >= 2048) return false; let moved = false;"],
  ],
  [
    "remembers earlier calls",
    ["moveTo"],
    body("numBlanks", "return this.blanks;"),
    body("setBoard", "this.board = board; this.blanks = board.flat().filter((cell) => !cell).length;"),
    ["this.board = emptyGrid(this.boardWidth);", "this.setBoard(emptyGrid(this.boardWidth));"],
    ["this.board[row][col] = 2;", "$& this.blanks--;"],
  ],
  [
    "games share state",
    ["constructor"],
    ["export class", "let high; $&"],
    ["this.score = 0;", "this.score = high = 0;"],
    ["this.score = Math.max(this.score,", "this.score = high = Math.max(high,"],
  ],
  ["a parameter is not stored", ["constructor"], ["this.random = random;", ""]],
  [
    "a parameter is not stored",
    ["constructor"],
    ["this.boardWidth = boardWidth;", ""],
    ["this.reset();", "this.board = emptyGrid(boardWidth); this.placeRandom();"],
  ],
  ["random has no default", ["constructor"], [" = Math.random", ""]],
  [
    "nothing changes",
    ["reset"],
    body("reset", "this.score = 0;"),
    ["this.reset();", "this.board = emptyGrid(boardWidth); this.placeRandom();"],
  ],
  [
    "counts tiles, not blanks",
    ["numBlanks"],
    ["=== 0) {\n          blanks++", "!== 0) {\n          blanks++"],
  ],
];

test.each(MISTAKES.map(([mistake, failing, ...edits]) => ({ mistake, failing, edits })))(
  "$mistake is reported at $failing",
  async ({ mistake, failing, edits }) => {
    const lab = await gradeLab(...edits);
    expect(namesWith(lab, "fail")).toEqual(failing);
    expect(lab.functions.find((each) => each.status === "fail").findings[0].mistake).toBe(mistake);
    expect(namesWith(lab, "blocked")).toEqual([]);
  },
);

const NO_SCORE = ["this.score = Math.max(this.score, tile + target);", ""];
const NO_RETURN = ["return moved;", "return false;"];

const BOUNDS = "!this.isOnBoard(fromRow, fromCol) || !this.isOnBoard(toRow, toCol)";

test.each([
  ["reset", ["score"], [["this.score = 0;", ""]]],
  ["constructor", ["score"], [["this.reset();", "$& this.score = 2;"]]],
  ["constructor", ["withoutRandom"], [[" = Math.random", ""]]],
  [
    "constructor",
    ["shares"],
    [
      ["export class", "let width;\nexport class"],
      [/this\.boardWidth/g, "width"],
    ],
  ],
  ["moveUp", ["score"], [NO_SCORE]],
  ["moveUp", ["returns"], [NO_RETURN]],
  ["moveUp", ["returns", "score"], [NO_RETURN, NO_SCORE]],
  ["moveUp", ["returns"], [["return moved;", "return moved && this.boardWidth !== 7;"]]],
  [
    "reset",
    ["anyCell", "score"],
    [body("reset", "this.board = emptyGrid(this.boardWidth); this.board[0][0] = 2;")],
  ],
  ["moveTo", ["right"], [["col < this.boardWidth;\n  }", "col <= this.boardWidth;\n  }"]]],
  ["moveTo", ["left"], [["col >= 0 &&", "col > 0 &&"]]],
  ["moveTo", ["top", "bottom", "left", "right"], [[BOUNDS, "false"]]],
  ["moveTo", ["rest"], [["    return true;", ""]]],
  ["moveTo", ["step"], [["this.board[fromRow][fromCol] = 0;", ""]]],
  [
    "moveTo",
    ["bottom", "apart", "emptySource", "different"],
    [
      ["row >= 0 && row <", "row >= 0 && row <="],
      [`${APART} !== 1`, `${APART} > 1`],
      ["tile === 0 || (target !== 0 && target !== tile)", "false"],
    ],
  ],
])("%s loses just %j (%#)", async (name, tests, edits) => {
  const member = (await gradeLab(...edits)).functions.find((each) => each.name === name);
  expect(lostIn(member, `lab.${name}`).sort()).toEqual(tests.toSorted());
  expect(member.findings.filter(({ check }) => check).every(({ input }) => input)).toBe(true);
  expect(member.score).toBeGreaterThanOrEqual(member.maxScore / 2);
});

test.each([
  [
    "private",
    [/this\.(board|score|boardWidth|random)\b/g, "this.#$1"],
    [/^ {2}(board|score|boardWidth|random):/gm, "  #$1:"],
  ],
  [
    "renamed",
    [/this\.(board|score|boardWidth|random)\b/g, "this.my_$1"],
    [/^ {2}(board|score|boardWidth|random):/gm, "  private my_$1:"],
  ],
])("fields that are %s change no mark", async (_, ...renames) => {
  const mistakes = [
    ["let blanks = 0", "let blanks = 1"],
    ["this.score = 0;", ""],
    ["col >= 0 &&", "col > 0 &&"],
  ];
  const marksOf = ({ functions }) => functions.map(({ checks }) => checks);
  expect(marksOf(await gradeLab(...mistakes, ...renames))).toEqual(marksOf(await gradeLab(...mistakes)));
});

test("a constructor that never stores the width fails, though the methods that use it wait for a helper", async () => {
  const lab = await gradeLab(
    ["this.boardWidth = boardWidth;", ""],
    ["this.reset();", "this.board = emptyGrid(boardWidth); this.placeRandom();"],
    [
      "emptyGrid(this.boardWidth)",
      "Array.from({ length: this.boardWidth }, () => Array(this.boardWidth).fill(0))",
    ],
    ...["numBlanks", "placeRandom", "moveTo", ...PASSES].map(unwritten),
  );
  expect([lostIn(lab.functions[0], "lab.constructor"), namesWith(lab, "pass")]).toEqual([
    ["stores"],
    ["reset"],
  ]);
});

const others = readdirSync(join(SAMPLES, "lab")).map((file) => [
  file,
  readFileSync(join(SAMPLES, "lab", file), "utf8"),
]);

test.each([["the solution", solutionOf("lab")], ...others])("%s gets full marks", async (_, source) => {
  expect(await gradeSource(LAB, source)).toMatchObject({ status: "pass", score: 100 });
});

test.each([
  ["binds a method", [["this.reset();", "this.placeRandom = this.placeRandom.bind(this); this.reset();"]]],
  [
    "scores only the merges of its passes",
    [
      ["this.score = Math.max(this.score, tile + target);", "this.made = target && tile + target;"],
      [/moved = true;/g, "$& this.score = Math.max(this.score, this.made);"],
    ],
  ],
])("a class that %s gets full marks", async (_, edits) => {
  expect(await gradeLab(...edits)).toMatchObject({ status: "pass", score: 100 });
});

test("every member of the starter is to do", async () => {
  const lab = await gradeSource(LAB, starterOf("lab"));
  expect(namesWith(lab, "todo")).toHaveLength(9);
  expect(lab.score).toBe(0);
});

const step = (name) => gradeSource(LAB, readFileSync(join(SAMPLES, "lab-steps", `${name}.ts`), "utf8"));

test("parts 1 and 2 earn their points before part 3 is written, and say how", async () => {
  const lab = await gradeLab(...["numBlanks", "placeRandom", "moveTo", ...PASSES].map(unwritten));
  expect(lab.score).toBe(25);
  for (const member of lab.functions.slice(0, 2))
    expect(member).toMatchObject({
      status: "pass",
      standIns: ["placeRandom"],
      findings: [{ kind: "stand-in" }],
    });
});

test("shared rows are caught in part 1", async () => {
  const { functions } = await step("1c-fill");
  expect(functions[0]).toMatchObject({ status: "fail" });
  expect(functions[0].findings[0].mistake).toBe("rows are one array");
});

test("a lab with no bounds check loses half of moveTo, and nothing else", async () => {
  const lab = await step("5a-nobounds");
  expect([lab.score, namesWith(lab, "fail")]).toEqual([85, ["moveTo"]]);
});

test("a todo() left in the constructor holds up no method", async () => {
  const lab = await step("5e-ctor-todo");
  expect([lab.score, namesWith(lab, "todo")]).toEqual([85, ["constructor"]]);
});

test("an unwritten reset or moveTo costs only its own points", async () => {
  const lab = await gradeLab(unwritten("reset"), unwritten("moveTo"));
  expect([lab.score, namesWith(lab, "todo")]).toEqual([60, ["reset", "moveTo"]]);
});

test("an off-by-one in placeRandom costs only part of its own points", async () => {
  const lab = await gradeLab(["blanksToSkip === 0", "blanksToSkip === 1"]);
  expect(namesWith(lab, "fail")).toEqual(["placeRandom"]);
  expect(lab.score).toBeGreaterThan(90);
});

test("of two members that only call each other, neither passes", async () => {
  const viaFlip = (other) =>
    `this.board.reverse(); const moved = this.${other}(); this.board.reverse(); return moved;`;
  const lab = await gradeLab(body("moveUp", viaFlip("moveDown")), body("moveDown", viaFlip("moveUp")));
  expect(namesWith(lab, "fail")).toEqual(["moveUp", "moveDown"]);
});

test("a moveTo that knows only the examples earns at most a quarter", async () => {
  const known = "if (fromRow !== 0 || fromCol !== 0) return false; $&";
  const lab = await gradeLab(["if (!this.isOnBoard(fromRow", known]);
  expect(lab.functions[4].score).toBeLessThanOrEqual(7.5);
});

test("a member's own mistake is not hidden behind an unrelated one of its helper", async () => {
  const lab = await gradeLab(
    [`${APART} !== 1`, `${APART} > 1`],
    ["return moved;", "return false;"],
    ["let blanksToSkip", "while (!this.numBlanks()); let blanksToSkip"],
    ["this.reset();", "this.reset(); this.placeRandom();"],
  );
  expect(namesWith(lab, "fail")).toEqual(["constructor", "placeRandom", "moveTo", "moveUp"]);
});

test("a misspelt method is reported once, as a method", async () => {
  const lab = await gradeLab(["numBlanks(): number", "numblanks(): number"]);
  const [finding] = lab.functions.find((each) => each.name === "numBlanks").findings;
  expect(finding.message).toMatch(/is not a method of TwentyFortyEight. There is a numblanks/);
  expect(finding.hint).not.toMatch(/export/);
  expect(lab.score).toBe(90);
});

test("a constructor that crashes is the one failure", async () => {
  const lab = await gradeLab(["this.reset();", "this.board[0][0] = 2;"]);
  expect(namesWith(lab, "fail")).toEqual(["constructor"]);
  expect(lab.score).toBe(85);
});

test("a method that fails where the constructor's fields had to be guessed is blocked", async () => {
  const lab = await gradeLab(
    unwritten("constructor"),
    body("numBlanks", "return this.cells - this.board.flat().filter(Boolean).length;"),
  );
  expect(lab.functions[2]).toMatchObject({ status: "blocked", waitingFor: "constructor" });
  expect(namesWith(lab, "pass")).toContain("moveTo");
});

test("members that do nothing earn nothing", async () => {
  const lab = await gradeLab(
    ...["moveTo", ...PASSES].map((name) => body(name, "return false;")),
    body("placeRandom", ""),
    body("numBlanks", "return 0;"),
  );
  expect(lab.functions.slice(2).map((each) => each.score)).toEqual([0, 0, 0, 0, 0, 0, 0]);
});
