// The host's side of one batch of trials: it gives the guest each board, and takes each outcome as the trial ends.
import type { Detail, Outcome, Target, Trial } from "../types.ts";
import { type Request, TRIAL_HEADER } from "../wire.ts";
import type { HostFunction } from "./engine.ts";
import {
  isDenseArray,
  readGrid,
  readInteger,
  readSimple,
  SLOT_WORDS,
  writeGrid,
  writeNumbers,
} from "./heap.ts";

interface Batch {
  /** For `run` in guest/main.ts. */
  request: [string, ArrayBuffer];
  /** `Give` and `Take` of wire.ts. */
  give: HostFunction;
  take: HostFunction;
  /** It has a gap where the guest was asked to describe the outcome. */
  outcomes: Outcome[];
}

export function makeBatch(target: Target, trials: Trial[], detail: Detail): Batch {
  const request: Request = { target, detail, count: trials.length, setUps: {} };
  const headers = new Int32Array(trials.length * TRIAL_HEADER);
  trials.forEach(({ grid, args, seed, setUp }, index) => {
    headers[index * TRIAL_HEADER] = grid.length;
    headers[index * TRIAL_HEADER + 1] = seed;
    headers[index * TRIAL_HEADER + 2] = args.length;
    if (setUp) request.setUps[index] = setUp;
  });
  const outcomes: Outcome[] = [];
  let index = -1;

  const give: HostFunction = (heap, first) => {
    const { grid, args } = trials[++index];
    writeGrid(heap, first, grid);
    writeNumbers(heap, first + SLOT_WORDS, args, args.length);
    return false;
  };

  const take: HostFunction = (heap, first) => {
    const grid = readGrid(heap, first, trials[index].grid.length);
    const second = first + SLOT_WORDS;
    // Many answers return their grid, and only a traced run needs to see it.
    const returned =
      detail !== "trace" && isDenseArray(heap, second) ? "an object" : readSimple(heap, second);
    if (grid === undefined || returned === undefined) return true;
    if (!target.owner) outcomes[index] = { grid, returned };
    else {
      const before = readInteger(heap, second + SLOT_WORDS);
      const after = readInteger(heap, second + 2 * SLOT_WORDS);
      if (before === undefined || after === undefined) return true;
      outcomes[index] = { grid, returned, numbers: [before, after] };
    }
    return false;
  };

  return { request: [JSON.stringify(request), headers.buffer], give, take, outcomes };
}
