import { emptyGrid, parseGrid, seededRandom } from "@class2048/grid";
import { expect, test } from "vitest";
import { addRandom, makeRandomGrid } from "../src/index.ts";

// To add a test, copy one and change it.

test("addRandom adds one tile", () => {
  const grid = parseGrid(`
    .  .  2  .
    .  .  .  .
    .  2  4  .
    2  .  .  4
  `);
  addRandom(grid, seededRandom(1));
  const tiles = grid.flat().filter((cell) => cell !== 0);
  expect(tiles).toHaveLength(6);
});

test("makeRandomGrid places as many tiles as it is asked for", () => {
  const grid = emptyGrid();
  makeRandomGrid(grid, 3, seededRandom(1));
  const tiles = grid.flat().filter((cell) => cell !== 0);
  expect(tiles).toHaveLength(3);
});
