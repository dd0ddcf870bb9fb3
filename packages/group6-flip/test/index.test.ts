import { parseGrid } from "@class2048/grid";
import { expect, test } from "vitest";
import { flipHorizontally, flipVertically } from "../src/index.ts";

// To add a test, copy one and change it.

test("flipHorizontally swaps left and right", () => {
  const grid = parseGrid(`
    4  2  .  2
    2  .  .  .
    2  .  8  .
    .  . 16  .
  `);
  const expected = parseGrid(`
    2  .  2  4
    .  .  .  2
    .  8  .  2
    . 16  .  .
  `);
  flipHorizontally(grid);
  expect(grid).toEqual(expected);
});

test("flipVertically swaps top and bottom", () => {
  const grid = parseGrid(`
    4  2  .  2
    2  .  .  .
    2  .  8  .
    .  . 16  .
  `);
  const expected = parseGrid(`
    .  . 16  .
    2  .  8  .
    2  .  .  .
    4  2  .  2
  `);
  flipVertically(grid);
  expect(grid).toEqual(expected);
});
