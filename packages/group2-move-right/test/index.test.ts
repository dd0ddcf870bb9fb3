import { parseGrid } from "@class2048/grid";
import { expect, test } from "vitest";
import { moveRight } from "../src/index.ts";

// To add a test, copy one and change it.

test("tiles slide to the right edge", () => {
  const grid = parseGrid(`
    4  2  .  2
    2  .  .  .
    2  .  8  .
    .  . 16  .
  `);
  const expected = parseGrid(`
    .  4  2  2
    .  .  .  2
    .  .  2  8
    .  .  . 16
  `);
  moveRight(grid);
  expect(grid).toEqual(expected);
});
