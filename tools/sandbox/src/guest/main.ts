// This folder runs inside the engine, beside the student's code. It only observes: what it
// reports is judged outside, so tampering with it cannot earn a point.
import type { Reply, Request } from "../wire.ts";
import { OUTCOME_HEADER } from "../wire.ts";
import { setUpEnvironment } from "./environment.ts";
import { explain, type Limit } from "./explain.ts";
import { define, forgetModules, requireFile } from "./modules.ts";
import { packOutcome, showGrid } from "./result.ts";
import { record, seedRandom, startRecording } from "./record.ts";
import { makeRunner } from "./runner.ts";
import { allowStandIns, standIn } from "./stand-ins.ts";
import { hooks, stopSteps } from "./steps.ts";

const { apply } = Reflect;

let exported: Record<string, unknown> = {};
let outcomes = new Int32Array(0);
let extras: Reply["extras"] = {};

function load(entry: string, loopCount: number, standIns: string): void {
  allowStandIns(standIns.split(" "));
  record.turns = new Array<number>(loopCount).fill(0);
  forgetModules();
  seedRandom(1);
  startRecording("trace", Infinity);
  exported = requireFile(entry) as Record<string, unknown>;
}

function unpackGrid(n: Int32Array, start: number, size: number): number[][] {
  let at = start;
  // Literals are several times faster than arrays that grow, and nearly every board is 4×4.
  // biome-ignore format: a row on each line
  if (size === 4) return [
    [n[at++], n[at++], n[at++], n[at++]],
    [n[at++], n[at++], n[at++], n[at++]],
    [n[at++], n[at++], n[at++], n[at++]],
    [n[at++], n[at++], n[at++], n[at++]],
  ];
  const grid: number[][] = [];
  for (let row = 0; row < size; row++, at += size)
    grid[row] = apply(Array.of, undefined, n.subarray(at, at + size));
  return grid;
}

function run(requestText: string, buffer: ArrayBuffer): void {
  const { target, detail, count, setUps }: Request = JSON.parse(requestText);
  const input = new Int32Array(buffer);
  outcomes = new Int32Array(input.length + count * OUTCOME_HEADER);
  extras = {};
  guest.progress = 0;
  startRecording("plain");
  const runTrial = makeRunner(exported, target, detail);

  let read = 0;
  let written = 0;
  for (let index = 0; index < count; index++) {
    const size = input[read++];
    const seed = input[read++];
    const args: number[] = [];
    for (let left = input[read++]; left > 0; left--) args.push(input[read++]);
    const grid = unpackGrid(input, read, size);
    record.grid = grid;
    read += size * size;
    startRecording(detail);
    // The record fills as the trial runs, so it is there even if the trial is stopped.
    if (detail !== "plain") extras[index] = record.extras;
    const unusual = packOutcome(runTrial(grid, args, seed, setUps[index]), size, detail, outcomes, written);
    if (unusual) extras[index] = { ...extras[index], ...unusual };
    written += OUTCOME_HEADER + size * size;
    guest.progress = index + 1;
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
  outcomes: (): ArrayBuffer => outcomes.buffer,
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
