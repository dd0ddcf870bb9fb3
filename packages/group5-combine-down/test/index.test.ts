import { parseGrid } from "@class2048/grid";
import { expect, test } from "vitest";
import { combineDown } from "../src/index.ts";

// To add a test, copy one and change it.

test("touching equal tiles merge downward", () => {
  const grid = parseGrid(`
    2  4 32  .
    2  4 32  8
    2  4 64  8
    .  4 64  .
  `);
  const expected = parseGrid(`
    .  .   .  .
    2  .  64  .
    4  8   . 16
    .  8 128  .
  `);
  combineDown(grid);
  expect(grid).toEqual(expected);
});
