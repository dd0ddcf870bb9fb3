import type { Random } from "./types.ts";

/** Like `Math.random`, but the same seed always gives the same numbers, which is what a test needs. */
export function seededRandom(seed: number): Random {
  let counter = seed | 0;
  return (): number => {
    // A counter with a large odd step, scrambled by MurmurHash3's finishing constants.
    counter = (counter + 0x9e3779b9) | 0;
    let bits = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 4294967296;
  };
}
