import { formatGrid, parseGrid } from "@class2048/grid";
import { expect, test } from "vitest";
import { testBoards } from "../../../bin/board-tests.js";
import { moveRight } from "../src/index.ts";

// One test for each example board, and one for each board in boards.yaml.
// To test another board, add it to boards.yaml. The grader runs it too, and counts it in the bug hunt.
testBoards("group2-move-right");

// For what one board cannot say, copy this test and change it. Only vitest runs these.
// formatGrid draws a board as text, so that a failure shows whole boards.
test("a second slide changes nothing", () => {
  const grid = parseGrid(`
    4  2  .  2
    2  .  .  .
    2  .  8  .
    .  . 16  .
  `);
  moveRight(grid);
  const afterOne = formatGrid(grid);
  moveRight(grid);
  expect(formatGrid(grid)).toBe(afterOne);
});
