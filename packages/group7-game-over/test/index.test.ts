import { parseGrid } from "@class2048/grid";
import { expect, test } from "vitest";
import { isFull, isOver } from "../src/index.ts";

// To add a test, copy one and change it.

test("a board with no empty cell is full", () => {
  const grid = parseGrid(`
     4  2 16  2
     4  8 32 64
     8 16 64  2
    16 32  2  8
  `);
  expect(isFull(grid)).toBe(true);
});

test("a full board with a stacked pair is not over", () => {
  const grid = parseGrid(`
     4  2 16  2
     4  8 32 64
     8 16 64  2
    16 32  2  8
  `);
  expect(isOver(grid)).toBe(false);
});
