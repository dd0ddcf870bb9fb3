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

test.each([
  ["moveRight", "never reaches row 0", "let row = 1", () => edited("2", ["let row = 0", "let row = 1"])],
  [
    "moveDown",
    "takes row to 4",
    "let row = grid.length;",
    () => edited("3", ["let row = grid.length - 1", "let row = grid.length"]),
  ],
  ["moveRight", "never true", "tile < 0", () => edited("2", ["tile !== 0", "tile < 0"])],
  [
    "moveRight",
    "reads width",
    "'wid'",
    () => edited("2", ["let col = grid.length - 1", "let col = grid['wid' + 'th'] - 1"]),
  ],
  ["lab.moveUp", "moveTo(3, 0, 0, 0)", "(y, x, 0, x)", () => where("moveUp-aims-at-the-edge")],
  ["isOver", "takes x to", "let x = 0", () => where("isOver-false-hint-at-other-width")],
])("watching %s shows that it %s", async (name, words, text, make) => {
  const source = make();
  const lead = leadOf((await grade(name, source)).result);
  expect(`${lead.clue} ${lead.hint}`).toContain(words);
  expect(lead.location.line).toBe(lineWith(source, text));
});

test("a write that loses a tile is told, but is too weak to name the line to change", async () => {
  const source = edited("2", ["freeCol--;", ""]);
  const lead = leadOf((await grade("moveRight", source)).result);
  expect(lead.clue).toMatch(/^On this board, line \d+ writes \d+ over the \d+/);
  expect(lead.location).toBeUndefined();
});

test("a random function is told which numbers go wrong", async () => {
  const source = edited("1", ["random() < 0.9 ? 2 : 4", "random() < 0.8 ? 2 : 3"]);
  expect(leadOf((await grade("addRandom", source)).result).clue).toMatch(
    /second number from random\(\) was about 0.8\d or more/,
  );
});

test.each([
  ["lab.placeRandom", "placeRandom-draw-from-zero-count-from-one"],
  ["lab.placeRandom", "placeRandom-keeps-going-after-placing"],
  ["addRandom", "addRandom-retries-on-full-board"],
  ["lab.moveTo", "moveTo-no-neighbour-test"],
  ["isOver", "isOver-two-mistakes-hide-both-hints"],
  ["combineDown", "combineDown-gap-counted-as-run"],
])("%s: the line of %s is found", async (name, file) => {
  const source = where(file);
  const lead = leadOf(await (await grade(name, source)).search());
  expect(lead.location?.line).toBe(Number(/line (\d+)/.exec(source)[1]));
});

test("a search says where and never what, repeats exactly, and changes no mark", async () => {
  const source = edited("2", ["freeCol--", "freeCol -= 2"]);
  const { result, search } = await grade("moveRight", source);
  const found = await search();
  expect(leadOf(found)).toMatchObject({
    location: { line: lineWith(source, "-= 2") },
    clue: "One small change on this line is enough.",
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
  expect(Object.keys(lead).sort()).toEqual(["hint", "kind", "message", "mistake", "severity"]);
});
