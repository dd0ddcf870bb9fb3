import { parseGrid } from "@class2048/grid";
import { expect, test } from "vitest";
import { testBoards } from "../../../bin/board-tests.js";
import { isFull } from "../src/index.ts";

// One test for each example board, and one for each board in boards.yaml.
// To test another board, add it to boards.yaml. The grader runs it too, and counts it in the bug hunt.
testBoards("group7-game-over");

// For what one board cannot say, copy this test and change it. Only vitest runs these.
test("a full board stops being full when a tile is taken away", () => {
  const grid = parseGrid(`
     4  2 16  2
     4  8 32 64
     8 16 64  2
    16 32  2  8
  `);
  expect(isFull(grid)).toBe(true);
  grid[1][2] = 0;
  expect(isFull(grid)).toBe(false);
});
