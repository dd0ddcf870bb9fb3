import { readFileSync } from "node:fs";
import { join } from "node:path";
import { findTask, groupOf } from "@class2048/rules";
import { NODE_HOST } from "@class2048/sandbox";
import { SAMPLES } from "@class2048/test-kit";
import { expect, test } from "vitest";
import { gradeInStages } from "../src/core/index.ts";
import { loadSettings } from "../src/workspace/load-settings.ts";
import { edited } from "./support.ts";

const settings = loadSettings({});
const leadOf = ({ functions }) => functions[0].findings[0];
const where = (name) => readFileSync(join(SAMPLES, "where", `${name}.ts`), "utf8");

function grade(name, source, extra, host = NODE_HOST) {
  const task = findTask(name);
  const work = { sources: { files: { "src/index.ts": source } } };
  return gradeInStages(host, groupOf(task.id), work, { ...settings, ...extra }, [task]);
}

function lineWith(source, text) {
  return source.split("\n").findIndex((line) => line.includes(text)) + 1;
}

const LOOP = /^A loop is missing/;
const TEST = /A test is missing here/;

test.each([
  ["addRandom-full-board-gives-NaN", 5, /The board is full/],
  ["addRandom-guard-before-loop", 5, TEST],
  ["addRandom-guard-missing", 8, TEST],
  ["addRandom-retries-on-full-board", 6, TEST],
  ["addRandom-unpacks-other-names", 9, /the object has no top/],
  ["combineDown-gap-counted-as-run", undefined, /a tile was lost/],
  ["combineRight-also-slides", 11, /Sliding is another group's job/],
  ["combineRight-harmless-dead-code", 10, /inside its own cells/],
  ["isFull-callback-returns-nothing", 3, /Put return in front/],
  ["isFull-returns-after-first-cell", 5, /this return ends the function/],
  ["isOver-never-asks-if-full", 11, /has 8 empty cells/],
  ["isOver-returns-after-first-row", 8, /in the wrong place/],
  ["isOver-right-helper-blamed", 6, /compares a whole row/],
  ["isOver-second-check-missing", 9, TEST],
  ["isOver-two-mistakes-hide-both-hints", 8, /not the only thing to mend/],
  ["lab-reset-adds-rows", 24, /in row 4/, "lab.reset"],
  ["lab-three-mistakes-in-moveTo", 67, TEST, "lab.moveTo"],
  ["lab-width-never-stored", 6, /unless it is stored/, "lab.constructor"],
  ["makeRandomGrid-forgets-random", 8, /check what you pass it/],
  ["moveDown-no-loop-yet", undefined, /no loop yet/],
  ["moveRight-cyrillic-letter", 7, /Cyrillic/],
  ["moveRight-full-width-not", 5, /full-width/],
  ["moveRight-list-outside-function", 2, /declared outside the function/],
  ["moveRight-one-step-only", 3, LOOP],
  ["moveRight-one-sweep", 4, LOOP],
  ["moveRight-splices-while-walking", 4, /changes the length of line/],
  ["moveRight-works-on-own-board", 4, /uses board/],
  ["moveTo-no-neighbour-test", 39, TEST],
  ["moveUp-aims-at-the-edge", 64, /moveTo\(3, 0, 0, 0\), which is refused/],
  ["placeRandom-draw-from-zero-count-from-one", 32, /This line needs a change/],
  ["placeRandom-keeps-going-after-placing", 36, /This line needs a change/],
  ["addRandom-gives-up", 9, LOOP],
  ["combineDown-copy-not-stored", 15, /statement is missing/],
  ["moveRight-not-padded", 10, /statement is missing/],
  ["moveRight-result-thrown-away", 10, /needs a change/],
  ["makeRandomGrid-capped-at-width", 15, /needs a change/],
  ["reset-sets-loop-variable", 22, /changes nothing in the board/],
  ["moveUp-ignores-moveTo", 56, /needs a change/],
])("%s is shown line %s", async (file, line, words, name = file.split("-")[0]) => {
  const lead = leadOf(await (await grade(name, where(file))).search());
  expect(lead.location?.line).toBe(line);
  expect(`${lead.clue ?? ""} ${lead.hint}`).toMatch(words);
});

test.each([
  ["addRandom-03", 8, /needs a change/],
  ["addRandom-05", 18, /needs a change/],
  ["flipVertically-04", 25, /needs a change/],
  ["moveRight-04", 22, /statement is missing/],
  ["makeRandomGrid-05", 30, /More tiles are asked for than fit/],
  ["lab.moveRight-02", 134, /this return ends/],
])("%s of the second set like real work is shown line %s", async (file, line, words) => {
  const source = readFileSync(join(SAMPLES, "held-out", "real-work-2", `${file}.ts`), "utf8");
  const lead = leadOf(await (await grade(file.split("-")[0], source)).search());
  expect([lead.location?.line, `${lead.clue} ${lead.hint}`]).toEqual([line, expect.stringMatching(words)]);
});

test.each([
  ["moveDown", "makes row 4", ["let row = grid.length - 1;", "let row = grid.length;"]],
  ["moveRight", "makes col NaN", ["let col = grid.length - 1", "let col = grid['wid' + 'th'] - 1"]],
  ["lab.moveUp", "this return ends", ["moved = true;", "return true; // early"]],
])("watching %s shows that it %s", async (name, words, edit) => {
  const source = edited(groupOf(findTask(name).id).id, edit);
  const lead = leadOf((await grade(name, source)).result);
  expect(`${lead.clue} ${lead.hint}`).toContain(words);
  expect(lead.location.line).toBe(lineWith(source, edit[1]));
});

test.each([
  ["a loop that skips a row", ["let row = 0", "let row = 1"]],
  ["a test that is never true", ["tile !== 0", "tile < 0"]],
])("%s gets its line only once the search bears it out", async (_, edit) => {
  const source = edited("2", edit);
  const { result, search } = await grade("moveRight", source);
  expect(leadOf(result).location).toBeUndefined();
  expect(leadOf(await search()).location.line).toBe(lineWith(source, edit[1]));
});

test("three guesses that happen to mend a function name no line", async () => {
  const source = `export const isFull = (grid) => !grid.flat().includes(0);
    export function isOver(grid) {
      if (!isFull(grid)) return false;
      let hasPair = false;
      grid.forEach((cells, r) => cells.forEach((v, c) => {
        if (v === cells[c - 1] || (r > 0 && v === grid[r - 1][c])) hasPair = true;
      }));
      return hasPair;
    }`;
  expect(leadOf(await (await grade("isOver", source)).search()).location?.line).toBeOneOf([undefined, 8]);
});

test("a sum that goes to the wrong cell is not called a wrong value", async () => {
  const source = where("combineRight-also-slides").replace(/.*= grid\[y\]\[x\];\n.*\n/, "");
  const { hint } = leadOf((await grade("combineRight", source)).result);
  expect(hint).toContain("the other did not get their sum");
});

test("the sample lab's wrong test for neighbours is shown its own line", async () => {
  const path = join(SAMPLES, "submissions", "lab", "Zoe Sample_52_assignsubmission_file", "index.ts");
  const lead = leadOf(await (await grade("moveTo", readFileSync(path, "utf8"))).search());
  expect(lead.location?.line).toBe(61);
  expect(`${lead.clue ?? ""} ${lead.hint}`).toMatch(/This line needs a change/);
});

test("a pass that keeps only the last answer of moveTo is shown that line", async () => {
  const source = edited("lab", [
    /if \((this.moveTo\(row, col, row - 1, col\))\) \{\s+moved = true;\s+\}/,
    "moved = $1;",
  ]);
  const lead = leadOf(await (await grade("lab.moveUp", source)).search());
  expect(lead.location.line).toBe(lineWith(source, "moved = this.moveTo"));
});

test("the line that touches a cell off the board is not blamed for a missing bound", async () => {
  const lead = leadOf((await grade("lab.moveTo", edited("lab", ["row >= 0 && ", ""]))).result);
  expect(lead.hint).toContain("All four numbers need checking");
  expect(lead.location).toBeUndefined();
});

test("a search says where and never what, repeats exactly, and changes no mark", async () => {
  const source = edited("2", ["freeCol--", "freeCol -= 2"]);
  const { result, search } = await grade("moveRight", source);
  const found = await search();
  expect(leadOf(found)).toMatchObject({
    location: { line: lineWith(source, "-= 2") },
    clue: "This line needs a change. With that mended, every board comes out right.",
  });
  expect(leadOf(found).spot).toBeUndefined();
  expect(found.score).toBe(result.score);
  expect(await search()).toEqual(found);
  expect(await search(async () => true)).toEqual(result);
});

test("a search stops early on code that fills the memory, since each try costs an engine", async () => {
  let engines = 0;
  const loadEngine = () => {
    engines++;
    return NODE_HOST.loadEngine();
  };
  const hog = "const all = []; for (;;) all.push(new ArrayBuffer(8e6));";
  const source = edited("2", ["let freeCol", `${hog}\n$&`]);
  const { result, search } = await grade("moveRight", source, {}, { ...NODE_HOST, loadEngine });
  expect(leadOf(result).kind).toBe("memory");
  engines = 0;
  await search();
  expect(engines).toBeGreaterThan(1);
  expect(engines).toBeLessThanOrEqual(4);
});

test("a failure on hidden boards alone gets no line and no clue", async () => {
  const source = edited("2", ["let freeCol", "if (grid[row][0] === 2 ** 25) return; $&"]);
  const hidden = { ...settings.fixtures.find(({ task }) => task.id === "moveRight"), answer: undefined };
  hidden.grid = hidden.grid.with(0, [2 ** 25, 0, 0, 0]);
  const lead = leadOf(await (await grade("moveRight", source, { hiddenFixtures: [hidden] })).search());
  expect(Object.keys(lead).sort()).toEqual(["check", "hint", "kind", "message", "mistake", "severity"]);
});

test("a loop over a copy is not said to depend on the length of the original", async () => {
  const source = where("moveRight-splices-while-walking").replace("of line.entries", "of [...line].entries");
  expect(source).toContain("[...line]");
  expect(leadOf((await grade("moveRight", source)).result).clue ?? "").not.toContain("changes the length");
});

test("a loop that ends as soon as it has removed an item is not said to skip any", async () => {
  const source = where("moveRight-splices-while-walking").replace("line.splice(at, 1);", "{ $& break; }");
  expect(source).toContain("break;");
  expect(leadOf((await grade("moveRight", source)).result).clue ?? "").not.toContain("changes the length");
});

test("a return inside forEach is marked, and not the loop around it", async () => {
  const source = `export function isFull(grid) {
    grid.flat().forEach((tile) => {
      if (!tile) return false;
    });
    return true;
  }`;
  expect(leadOf((await grade("isFull", source)).result).location.line).toBe(3);
});

test("a return that only has to go is not said to need a change", async () => {
  const source = edited("7", ["    }\n  }\n  return true;", "    }\n  return true;\n  }\n  return true;"]);
  expect(leadOf(await (await grade("isFull", source)).search()).clue).toContain("should not be there at all");
});

test("a loop that is always left early is not blamed for what it never reaches", async () => {
  const lead = leadOf(await (await grade("isFull", where("isFull-helper-answers-at-once"))).search());
  expect(lead.location?.line).toBeOneOf([undefined, 7, 8, 10]);
});
