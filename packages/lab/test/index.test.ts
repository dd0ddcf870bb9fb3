import { parseGrid } from "@class2048/grid";
import { expect, test } from "vitest";
import { TwentyFortyEight } from "../src/index.ts";

// To add a test, copy one and change it.

test("a new game has one tile and no score", () => {
  const game = new TwentyFortyEight(4);
  expect(game.numBlanks()).toBe(15);
  expect(game.getScore()).toBe(0);
});

test("moveTo refuses to leave the board", () => {
  const game = new TwentyFortyEight(2);
  game.setBoard(parseGrid("2 . / . 4"));
  expect(game.moveTo(1, 1, 2, 1)).toBe(false);
  expect(game.getBoard()).toEqual(parseGrid("2 . / . 4"));
});

test("one pass moves each tile one cell at most", () => {
  const game = new TwentyFortyEight(4);
  game.setBoard(parseGrid("4 4 2 2 / . . . 4 / . . . . / . . . ."));
  expect(game.moveRight()).toBe(true);
  expect(game.getBoard()).toEqual(parseGrid(". 4 4 4 / . . . 4 / . . . . / . . . ."));
});
