import { copyGrid, emptyGrid, seededRandom } from "@class2048/grid";
import { allowsGrid, allowsReturn, DIRECTIONS, GROUPS, RULES } from "@class2048/rules";
import fc from "fast-check";
import { expect, test } from "vitest";
import { classFunctions } from "../src/class-functions.ts";
import { makeMove } from "../src/game.ts";
import { makeMatch } from "../src/index.ts";

const seeded = { seed: 2048, numRuns: 400 };
const tileSets = fc.constantFrom([0, 2], [0, 0, 2, 4, 8], [2, 4, 8, 16, 32, 64, 128, 256, 1024]);
const anyGrid = fc.tuple(fc.integer({ min: 2, max: 8 }), tileSets).chain(([size, tiles]) => {
  const length = { minLength: size, maxLength: size };
  return fc.array(fc.array(fc.constantFrom(...tiles), length), length);
});

/** The original game's way: tiles travel one at a time, and each cell merges once. */
function originalMove(start, direction) {
  const grid = copyGrid(start);
  const [down, across] = { up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1] }[direction];
  const order = down + across > 0 ? [...grid.keys()].reverse() : [...grid.keys()];
  const merged = new Set();
  let score = 0;
  for (let [row, col] of order.flatMap((r) => order.map((c) => [r, c]))) {
    let tile = grid[row][col];
    grid[row][col] = 0;
    while (tile && grid[row + down]?.[col + across] === 0) [row, col] = [row + down, col + across];
    if (tile && grid[row + down]?.[col + across] === tile && !merged.has(`${row + down} ${col + across}`)) {
      [row, col, tile] = [row + down, col + across, 2 * tile];
      merged.add(`${row} ${col}`);
      score += tile;
    }
    grid[row][col] = tile;
  }
  return { grid, score };
}

test.each(GROUPS.flatMap((group) => group.tasks))("the solution of $id agrees with the rules", ({ id }) => {
  const property = fc.property(anyGrid, fc.nat(70), (board, number) => {
    const [given, args] = id === "makeRandomGrid" ? [emptyGrid(board.length), [number]] : [board, []];
    const grid = copyGrid(given);
    const returned = classFunctions[id](grid, ...args, seededRandom(number));
    const answer = RULES[id].answer(given, args);
    expect(allowsGrid(answer, grid) && allowsReturn(answer, returned)).toBe(true);
  });
  fc.assert(property, seeded);
});

test("whole moves are the original game's, by the solutions and by the stand-ins alike", () => {
  const property = fc.property(anyGrid, fc.constantFrom(...DIRECTIONS), (grid, direction) => {
    const game = { grid, score: 0, won: false, over: false };
    const original = originalMove(grid, direction);
    const moved = String(original.grid) !== String(grid);
    const answer = moved ? RULES.addRandom.answer(original.grid, []) : { grid };
    for (const next of [
      makeMove(classFunctions, game, direction, seededRandom(1)),
      makeMatch({}, seededRandom(1)).move(game, direction),
    ]) {
      expect(allowsGrid(answer, next.grid)).toBe(true);
      expect(next.score).toBe(original.score);
      expect(next.over).toBe(
        moved && DIRECTIONS.every((way) => String(originalMove(next.grid, way).grid) === String(next.grid)),
      );
    }
  });
  fc.assert(property, seeded);
});

test("a 2048 tile wins, and play goes on", () => {
  const game = {
    grid: [
      [1024, 1024],
      [0, 0],
    ],
    score: 0,
    won: false,
    over: false,
  };
  expect(makeMove(classFunctions, game, "left", seededRandom(1))).toMatchObject({
    won: true,
    over: false,
    score: 2048,
  });
});
