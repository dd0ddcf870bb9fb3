import { parseGrid } from "@class2048/grid";
import { expect, test } from "vitest";
import { combineRight } from "../src/index.ts";

// To add a test, copy one and change it.

test("touching equal tiles merge to the right", () => {
  const grid = parseGrid(`
     8  8  8  8
     .  2  2  2
     4  4  8  .
    32 32 64 64
  `);
  const expected = parseGrid(`
    .  . 16  16
    .  .  2   4
    .  8  8   .
    . 64  . 128
  `);
  combineRight(grid);
  expect(grid).toEqual(expected);
});
