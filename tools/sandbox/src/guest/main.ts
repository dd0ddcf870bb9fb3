// This folder runs inside the engine, beside the student's code. It only observes: what it
// reports is judged outside, so tampering with it cannot earn a point.
import { type Give, type Reply, type Request, type Take, TRIAL_HEADER } from "../wire.ts";
import { blankGrids, blankLists } from "./blanks.ts";
import { setUpEnvironment } from "./environment.ts";
import { explain, type Limit } from "./explain.ts";
import { define, loadFile } from "./modules.ts";
import { MAX_PRINT_CALLS, record, seedRandom, startRecording } from "./record.ts";
import { describeResult, result, showGrid } from "./result.ts";
import { makeRunner } from "./runner.ts";
import { allowStandIns, standIn } from "./stand-ins.ts";
import { hooks, stopSteps } from "./steps.ts";

let exported: Record<string, unknown> = {};
let extras: Reply["extras"] = {};

function load(entry: string, loopCount: number, standIns: string): void {
  allowStandIns(standIns.split(" "));
  record.turns = new Array<number>(loopCount).fill(0);
  seedRandom(1, 0);
  startRecording("trace", Infinity);
  exported = loadFile(entry) as Record<string, unknown>;
}

function run(requestText: string, buffer: ArrayBuffer, give: Give, take: Take): void {
  const { target, detail, count, setUps }: Request = JSON.parse(requestText);
  const headers = new Int32Array(buffer);

  extras = {};
  guest.progress = 0;
  startRecording("plain", MAX_PRINT_CALLS);
  const runTrial = makeRunner(exported, target, detail);

  for (let index = 0, at = 0; index < count; at += TRIAL_HEADER) {
    const size = headers[at];
    const grid = blankGrids[size]();
    const args = blankLists[headers[at + 2]]();
    give(grid, args);
    record.grid = grid;
    startRecording(detail, MAX_PRINT_CALLS);
    // The record fills as the trial runs, so it is there even if the trial is stopped.
    if (detail !== "plain") extras[index] = record.extras;
    runTrial(grid, args, headers[at + 1], setUps[index]);
    if (take(result.grid, result.returned, result.before, result.after))
      extras[index] = { ...extras[index], ...describeResult(size, target, detail) };
    if (result.extras) [extras[index], result.extras] = [{ ...extras[index], ...result.extras }, undefined];
    guest.progress = ++index;
  }
}

const guest = {
  progress: 0,
  define,
  load,
  run,
  explain: (error: unknown, limit: Limit): string => {
    stopSteps();
    return JSON.stringify(explain(error, limit));
  },
  gridLeft: (): string => JSON.stringify(showGrid(record.grid)),
  prints: (): string => JSON.stringify(record.extras.prints ?? []),
  reply: (): string => JSON.stringify({ done: guest.progress, extras } satisfies Reply),
};

// The host takes its own handle on this before any student's code runs, and then it is gone.
Object.defineProperty(globalThis, "$guest", {
  configurable: true,
  get: (): typeof guest => {
    Reflect.deleteProperty(globalThis, "$guest");
    return guest;
  },
});
Object.assign(globalThis, { $standIn: standIn, $t: Object.freeze(hooks) });
setUpEnvironment();
