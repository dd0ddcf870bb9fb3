import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { findTask, RULES, tilesOf } from "@class2048/rules";
import { SAMPLES } from "@class2048/test-kit";
import { expect, test } from "vitest";
import { gradeFunction } from "./support.ts";

const MISTAKES = {
  "addRandom-hangs-when-full": "no plan for a full board",
  "addRandom-never-last-empty": "a cell is never picked",
  "addRandom-round-bias": "uneven spread",
  "combineDown-chain-merge": "merged twice",
  "combineDown-phantom-column": "write outside the grid",
  "combineRight-cases-fall-through": "merged twice",
  "combineRight-textbook-pairs": "right only after a slide",
  "combineRight-triple-wrong-end": "wrong end of three",
  "flipHorizontally-returns-a-copy": "returned a copy",
  "flipHorizontally-swaps-twice": "nothing changes",
  "flipVertically-shallow-copy": "half is overwritten",
  "isFull-last-row-wins": "an empty cell goes unseen",
  "isOver-mutates-board": "a question changed the board",
  "isOver-three-by-three": "a pair goes unseen",
  "makeRandomGrid-aliased-rows": "rows are one array",
  "makeRandomGrid-collisions": "too few tiles",
  "moveDown-hole-above": "tiles reordered",
  "moveRight-clears-the-copy": "a tile is copied",
  "moveRight-one-sweep": "tiles stop short",
  "moveRight-writes-index-minus-one": "write outside the grid",
};

const attempts = (kind) =>
  readdirSync(join(SAMPLES, "attempts", kind)).map((file) => file.replace(".ts", ""));
const grade = (kind, name) =>
  gradeFunction(name.split("-")[0], readFileSync(join(SAMPLES, "attempts", kind, `${name}.ts`), "utf8"));

test.each(attempts("right"))("%s gets full marks", async (name) => {
  const { status, score, maxScore } = await grade("right", name);
  expect({ status, score }).toEqual({ status: "pass", score: maxScore });
});

test.each(attempts("wrong"))("%s is caught and explained", async (name) => {
  const { status, score, maxScore, findings } = await grade("wrong", name);
  const onlyWarns = name === "addRandom-round-bias";
  expect(status).toBe(onlyWarns ? "pass" : "fail");
  expect(score < maxScore).toBe(!onlyWarns);
  expect(findings[0]).toMatchObject({ severity: onlyWarns ? "warning" : "error", mistake: MISTAKES[name] });
  for (const finding of findings) expect(finding.hint).not.toBe("");
  if (RULES[findTask(name.split("-")[0]).id].toward)
    expect(tilesOf(findings[0].input).length).toBeLessThanOrEqual(4);
});

test("a harmless read outside the grid is a note with its line", async () => {
  const { findings } = await grade("right", "moveRight-probe-past-end");
  expect(findings).toMatchObject([{ severity: "note", location: { file: "src/index.ts", line: 5 } }]);
  expect(findings[0].message).toMatch(/^Line 5 reads grid\[\d\]\[4\], but columns go from 0 to 3/);
});

test("another width is only a warning, and loses the badge", async () => {
  const { badges, findings } = await grade("right", "combineRight-three-cases");
  expect(badges).toEqual([]);
  expect(findings[0]).toMatchObject({ severity: "warning", mistake: "width fixed at 4" });
});
