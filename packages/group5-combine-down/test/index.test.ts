import { parseGrid } from "@class2048/grid";
import { expect, test } from "vitest";
import { testBoards } from "../../../bin/board-tests.js";
import { combineDown } from "../src/index.ts";

// One test for each example board, and one for each board in boards.yaml.
// To test another board, add it to boards.yaml. The grader runs it too, and counts it in the bug hunt.
testBoards("group5-combine-down");

// For what one board cannot say, copy this test and change it. Only vitest runs these.
test("a new tile can merge on the next call", () => {
  const grid = parseGrid(`
    2 . . .
    2 . . .
    4 . . .
    . . . .
  `);
  combineDown(grid);
  combineDown(grid);
  const tiles = grid.flat().filter((cell) => cell !== 0);
  expect(tiles).toEqual([8]);
});
