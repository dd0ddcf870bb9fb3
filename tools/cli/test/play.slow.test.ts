import { join } from "node:path";
import { GROUPS } from "@class2048/rules";
import { makeClass, run, SAMPLES, starterOf } from "@class2048/test-kit";
import { expect, test } from "vitest";

const SAMPLE_CLASS = join(SAMPLES, "class");
const MOVES = "left\nup\nright\ndown\n";

async function play(args, input = MOVES) {
  const { code, stdout } = await run(["play", "--json", "--seed", "7", ...args], { input });
  expect(code).toBe(0);
  return stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

const standIns = (turns) =>
  [
    ...new Set(turns.flatMap((turn) => turn.steps.filter((step) => step.standIn).map((step) => step.group))),
  ].sort();

test("the solved class plays every step itself, sandboxed or direct", async () => {
  const turns = await play([]);
  expect(turns).toHaveLength(5);
  expect(turns[0].steps).toMatchObject([{ function: "makeRandomGrid", group: "1" }]);
  const steps = [
    "flipHorizontally",
    "moveRight",
    "combineRight",
    "moveRight",
    "flipHorizontally",
    "isFull",
    "addRandom",
    "isOver",
  ];
  expect(turns[1].steps.map((step) => step.function)).toEqual(steps);
  expect(standIns(turns)).toEqual([]);
  expect(await play(["--direct"])).toEqual(turns);
});

test("the starters are playable to the end of a game", async () => {
  const from = makeClass(Object.fromEntries(GROUPS.map(({ id }) => [id, starterOf(id)])));
  const turns = await play(["--from", from, "--size", "2"], MOVES.repeat(100));
  expect(turns.findIndex((turn) => turn.over)).toBe(turns.length - 1);
  expect(turns.every((turn) => turn.steps.every((step) => step.standIn))).toBe(true);
});

test("stand-ins take only the steps that go wrong, and the game stays the same", async () => {
  const from = makeClass({
    2: "export function moveRight( {",
    5: "export function combineDown() { while (true) {} }",
    6: "new Array(2e9).indexOf(1);",
  });
  const turns = await play(["--from", from]);
  expect(standIns(turns)).toEqual(["2", "5", "6"]);
  expect(turns.map((turn) => turn.grid)).toEqual((await play([])).map((turn) => turn.grid));
});

test("--raw lets a wrong answer stand, but not a crash", async () => {
  const turns = await play(["--from", SAMPLE_CLASS, "--raw"], MOVES.repeat(3));
  const steps = turns.flatMap((turn) => turn.steps);
  expect(steps).toContainEqual(
    expect.objectContaining({ function: "flipHorizontally", standIn: false, reason: "gave a wrong answer" }),
  );
  expect(standIns(turns)).toEqual(["5", "7"]);
});

test("a pipe can undo, and an unknown word changes nothing", async () => {
  const turns = await play([], " LEFT \r\nsideways\nundo\nquit\nup\n");
  expect(turns).toHaveLength(3);
  expect(turns[2].grid).toEqual(turns[0].grid);
});

test.each([
  ["--direct", "--from", SAMPLE_CLASS],
  ["--size", "9"],
  ["--from", "nowhere"],
])("%s %s is a wrong call", async (...args) => {
  const { code, stderr } = await run(["play", ...args]);
  expect(code).toBe(2);
  expect(stderr).not.toMatch(/^\s+at /m);
});
