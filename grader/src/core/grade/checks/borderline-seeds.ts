import { type Random, seededRandom } from "@class2048/grid";
import { times } from "./boards.ts";
import { nextSeed } from "./check.ts";

/** In thousandths: both ends, and each side of the round numbers that people compare a draw with. */
const BORDERS = [0, 999, ...[100, 200, 250, 500, 750, 800, 900].flatMap((round) => [round - 1, round])];
/** A row, a column and a value. */
const DRAWS = 3;

/** Seeds that put each of the first draws on each border, where `<` for `<=` leaves a case out. */
export function borderlineSeeds(random: Random): number[] {
  // Each is a turn and a border, as one number.
  const wanted = new Set(times(DRAWS, (turn) => BORDERS.map((border) => turn * 1000 + border)).flat());
  const seeds: number[] = [];
  while (wanted.size > 0) {
    const before = wanted.size;
    const seed = nextSeed(random);
    const draw = seededRandom(seed);
    for (let turn = 0; turn < DRAWS; turn++) wanted.delete(turn * 1000 + Math.floor(draw() * 1000));
    if (wanted.size < before) seeds.push(seed);
  }
  return seeds;
}
