import { makeMatch } from "@class2048/game";
import { emptyGrid, seededRandom } from "@class2048/grid";
import { DIRECTIONS } from "@class2048/rules";
import fc from "fast-check";
import { expect, test } from "vitest";
import { type Tile, tilesOfStep, tilesOfTurn } from "../src/game/motion.ts";

const fourOf = <Item>(item: fc.Arbitrary<Item>) => fc.array(item, { minLength: 4, maxLength: 4 });

function drawn(tiles: Tile[], end: "from" | "to") {
  const grid = emptyGrid(4);
  for (const tile of tiles)
    if (end === "to" || tile.kind === "plain") grid[tile[end][0]][tile[end][1]] = tile.value;
  return grid;
}

test("every animation starts on the board before and ends on the board after", () => {
  const match = makeMatch({}, seededRandom(1));
  const property = fc.property(
    fourOf(fourOf(fc.constantFrom(0, 2, 4, 8))),
    fc.constantFrom(...DIRECTIONS),
    (grid, direction) => {
      const turn = match.move({ grid, score: 0, won: false, over: false }, direction);
      const tiles = tilesOfTurn(turn);
      expect([drawn(tiles, "from"), drawn(tiles, "to")]).toEqual([grid, turn.grid]);
      expect(tiles.reduce((sum, tile) => sum + (tile.kind === "merged" ? tile.value : 0), 0)).toBe(
        turn.score,
      );
      turn.steps.forEach((step, at) => {
        const ofStep = tilesOfStep(turn, at);
        expect([drawn(ofStep, "from"), drawn(ofStep, "to")]).toEqual([
          turn.steps[at - 1]?.grid ?? grid,
          step.grid,
        ]);
      });
    },
  );
  fc.assert(property, { seed: 2048, numRuns: 500 });
});
