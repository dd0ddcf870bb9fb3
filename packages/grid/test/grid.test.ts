import fc from "fast-check";
import { expect, test } from "vitest";
import { clearGrid, emptyGrid, formatGrid, GridError, parseGrid, seededRandom } from "../src/index.ts";

const seeded = { seed: 2048, numRuns: 500 };
const tile = fc.constantFrom(0, 0, 2, 4, 128, 2048, 131072);
const anyGrid = fc.integer({ min: 2, max: 8 }).chain((size) => {
  const length = { minLength: size, maxLength: size };
  return fc.array(fc.array(tile, length), length);
});

test("formatGrid draws the handout's frame", () => {
  const lines = formatGrid(parseGrid("2 . . 1024 / . . . . / . . . . / . . . .")).split("\n");
  expect(lines.slice(0, 3)).toEqual(["=".repeat(25), "|   2 |     |     |1024 |", "=".repeat(25)]);
  expect(lines).toHaveLength(9);
});

test("a board reads back the same, however it is written", () => {
  const ways = [
    fc.constantFrom(".", "0", "_", "-"),
    fc.constantFrom(" ", "\t", ",", ", ", "   "),
    fc.constantFrom("\n", "\r\n", "\r", " / ", "\n\n"),
  ];
  const property = fc.property(anyGrid, ...ways, (grid, empty, between, lineEnd) => {
    const typed = grid.map((row) => row.map((cell) => cell || empty).join(between)).join(lineEnd);
    for (const text of [
      typed,
      `\uFEFF${typed}\n`,
      formatGrid(grid),
      JSON.stringify(grid),
      JSON.stringify(grid, null, 2),
    ]) {
      expect(parseGrid(text)).toEqual(grid);
    }
  });
  fc.assert(property, seeded);
});

test("any text is a square of tiles, or a GridError", () => {
  const text = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.string({ unit: fc.constantFrom(..."2240.-_ ,|=[]/\n\t") }),
  );
  const property = fc.property(text, (typed) => {
    let grid = [];
    try {
      grid = parseGrid(typed);
    } catch (error) {
      expect(error).toBeInstanceOf(GridError);
    }
    for (const row of grid)
      expect(row.filter((cell) => cell === 0 || Number.isInteger(Math.log2(cell)))).toHaveLength(grid.length);
  });
  fc.assert(property, { ...seeded, numRuns: 3000 });
});

test.each(["2 . / 4", "2 3 / . .", "1 . / . .", "2 x / . .", "2 . . / . . .", ""])(
  "%j is refused",
  (text) => {
    expect(() => parseGrid(text)).toThrow(GridError);
  },
);

test.each(['"2";"0"\n"0";"4"', "```\n2 .\n. 4\n```", "2 .; . 4", "| 2 | |\n|---|---|\n| | 4 |"])(
  "%j is read",
  (text) => {
    expect(parseGrid(text)).toEqual([
      [2, 0],
      [0, 4],
    ]);
  },
);

test("clearGrid empties the grid in place", () => {
  const grid = parseGrid("2 4 / 8 .");
  clearGrid(grid);
  expect(grid).toEqual(emptyGrid(2));
});

test("seededRandom repeats for a seed, and spreads evenly", () => {
  const draw = (seed) => Array.from({ length: 10_000 }, seededRandom(seed));
  expect(draw(1)).toEqual(draw(1));
  expect(draw(1)).not.toEqual(draw(2));
  for (let tenth = 0; tenth < 10; tenth++) {
    expect(draw(1).filter((value) => Math.floor(value * 10) === tenth).length / 10_000).toBeCloseTo(0.1, 1);
  }
});
