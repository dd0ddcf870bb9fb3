// The host's side of one batch of trials: it gives the guest each board, and takes each outcome as the trial ends.
import type { Program } from "../compile/compile.ts";
import type { Crash, Detail, Outcome, Target, Trial, TrialResult } from "../types.ts";
import { type Reply, type Request, TRIAL_HEADER } from "../wire.ts";
import type { Bridge } from "./bridge.ts";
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
import { readExtras } from "./stacks.ts";

export function crashed(crash: Crash | undefined): Outcome {
  return { grid: [], returned: "undefined", crash };
}

/** Calls `run` in guest/main.ts, with the `Give` and `Take` of wire.ts. */
export function runBatch(
  bridge: Bridge,
  program: Program,
  target: Target,
  trials: Trial[],
  detail: Detail,
): TrialResult[] {
  const request: Request = { target, detail, count: trials.length, setUps: {} };
  const headers = new Int32Array(trials.length * TRIAL_HEADER);
  trials.forEach(({ grid, args, seed, setUp }, index) => {
    headers[index * TRIAL_HEADER] = grid.length;
    headers[index * TRIAL_HEADER + 1] = seed;
    headers[index * TRIAL_HEADER + 2] = args.length;
    if (setUp) request.setUps[index] = setUp;
  });
  /** It has a gap where the guest was asked to describe the outcome. */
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

  const ran = bridge.guard(() => {
    const crash = bridge.run(JSON.stringify(request), headers.buffer, give, take);
    if (bridge.fatal) return undefined;
    const left = crash ? bridge.readText("gridLeft") : "[]";
    return { crash, left, reply: bridge.readText("reply") };
  });
  if (!ran) return [{ trial: trials[bridge.progress()] ?? trials[0], outcome: crashed(bridge.fatal) }];

  const { crash, left, reply } = ran;
  const { done, extras }: Reply = JSON.parse(reply);
  if (crash) outcomes[done] = { ...crashed(crash), grid: JSON.parse(left) };
  return trials.slice(0, crash ? done + 1 : done).map((trial, at) => ({
    trial,
    outcome: extras[at] ? { ...outcomes[at], ...readExtras(program, extras[at]) } : outcomes[at],
  }));
}
