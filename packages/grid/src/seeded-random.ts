import type { Random } from "./types.ts";

/** Like `Math.random`, but the same seed always gives the same numbers, which is what a test needs. */
export function seededRandom(seed: number): Random {
  // `| 0` keeps each constant a 32-bit integer, which the sandbox's engine works with more quickly.
  const { imul } = Math;
  let counter = seed | 0;
  return (): number => {
    // A counter with a large odd step, scrambled by MurmurHash3's finishing constants.
    counter = (counter + (0x9e3779b9 | 0)) | 0;
    let bits = imul(counter ^ (counter >>> 16), 0x85ebca6b | 0);
    bits = imul(bits ^ (bits >>> 13), 0xc2b2ae35 | 0);
    return ((bits ^ (bits >>> 16)) >>> 0) / 4294967296;
  };
}
