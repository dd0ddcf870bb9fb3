import { parseGrid } from "@class2048/grid";
import { expect, test } from "vitest";
import { moveDown } from "../src/index.ts";

// To add a test, copy one and change it.

test("tiles slide to the bottom", () => {
  const grid = parseGrid(`
    4  2  .  2
    2  .  .  .
    2  .  8  .
    .  . 16  .
  `);
  const expected = parseGrid(`
    .  .  .  .
    4  .  .  .
    2  .  8  .
    2  2 16  2
  `);
  moveDown(grid);
  expect(grid).toEqual(expected);
});
