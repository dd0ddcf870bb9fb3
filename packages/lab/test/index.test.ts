import { formatGrid, parseGrid } from "@class2048/grid";
import { expect, test } from "vitest";
import { testBoards } from "../../../bin/board-tests.js";
import { TwentyFortyEight } from "../src/index.ts";

// One test for each example board, and one for each board in boards.yaml.
// To test another board, add it to boards.yaml. The grader runs it too, and counts it in the bug hunt.
testBoards("lab");

// For what one board cannot say, copy this test and change it. Only vitest runs these.
// formatGrid draws a board as text, so that a failure shows whole boards.
test("merges chain over three passes", () => {
  const game = new TwentyFortyEight(4);
  game.setBoard(parseGrid("2 2 4 . / . . . . / . . . . / . . . ."));
  game.moveRight();
  game.moveRight();
  game.moveRight();
  const expected = parseGrid(". . . 8 / . . . . / . . . . / . . . .");
  expect(formatGrid(game.getBoard())).toBe(formatGrid(expected));
  expect(game.getScore()).toBe(8);
});
