import { emptyGrid, seededRandom } from "@class2048/grid";
import { expect, test } from "vitest";
import { testBoards } from "../../../bin/board-tests.js";
import { addRandom } from "../src/index.ts";

// One test for each example board, and one for each board in boards.yaml.
// To test another board, add it to boards.yaml. The grader runs it too, and counts it in the bug hunt.
testBoards("group1-random");

// For what one board cannot say, copy this test and change it. Only vitest runs these.
test("three calls of addRandom add three tiles", () => {
  const grid = emptyGrid();
  const random = seededRandom(1);
  addRandom(grid, random);
  addRandom(grid, random);
  addRandom(grid, random);
  const tiles = grid.flat().filter((cell) => cell !== 0);
  expect(tiles).toHaveLength(3);
});
