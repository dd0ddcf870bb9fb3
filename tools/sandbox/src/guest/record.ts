import { type Random, seededRandom } from "@class2048/grid";
import type { Detail } from "../types.ts";
import type { Extras, RawCrash } from "../wire.ts";

export const MAX_PRINT_CALLS = 10_000;
const MAX_LINES = 40;
const MAX_LINE_LENGTH = 160;
/** On 4×4, 150 tries at a row and a column: bad luck that comes once in 16,000 turns. On 8×8, once in 100. */
const UNLUCKY_DRAWS_PER_ROW = 75;

/** What is known about the trial that is running. */
export const record = {
  extras: {} as Extras,
  printsLeft: 0,
  clockReads: 0,
  /** The board that it was given. */
  grid: [] as number[][],
  turns: [] as number[],
  throwStack: "",
  duringSetUp: false,
  seed: 1,
  repeats: 0,
  /** Made on the first draw, since most functions never draw. */
  stream: undefined as Random | undefined,
};

/** The array behind each watcher that watch.ts has made. */
export const originals = new WeakMap<object, unknown[]>();

export function original<Value>(value: Value): Value {
  return (originals.get(value as object) ?? value) as Value;
}

export function startRecording(detail: Detail, mostPrints: number): void {
  record.printsLeft = mostPrints;
  record.clockReads = 0;
  record.throwStack = "";
  record.duringSetUp = false;
  record.turns.fill(0);
  if (detail === "trace") record.extras = { outOfBounds: [], prints: [] };
  else if (detail !== "plain") record.extras = { outOfBounds: [] };
  else if (record.extras.outOfBounds) record.extras = {};
}

/** `unluckyRows` is the height of the board, if the numbers are to repeat for a while. */
export function seedRandom(seed: number, unluckyRows: number): void {
  record.seed = seed;
  record.repeats = unluckyRows * UNLUCKY_DRAWS_PER_ROW;
  record.stream = undefined;
}

function makeStream(): Random {
  const next = seededRandom(record.seed);
  if (record.repeats === 0) return next;
  const repeated = next();
  let repeatsLeft = record.repeats;
  return (): number => (repeatsLeft-- > 0 ? repeated : next());
}

/** Stands in for both `random` and `Math.random`, and follows the seed even where code has kept it. */
export const random: Random = () => {
  record.stream ??= makeStream();
  return record.stream();
};

/** The text is made only if it will be kept: formatting is slow, and takes almost no steps. */
export function print(makeText: () => string): void {
  if (--record.printsLeft < 0) throw stop("flood", "10,000");
  const { prints } = record.extras;
  if (!prints || prints.length > MAX_LINES) return;
  for (const line of makeText().split("\n", MAX_LINES + 1)) {
    if (prints.length > MAX_LINES) return;
    const cut = line.length > MAX_LINE_LENGTH ? `${line.slice(0, MAX_LINE_LENGTH)}…` : line;
    prints.push(prints.length === MAX_LINES ? `… (only the first ${MAX_LINES} lines are kept)` : cut);
  }
}

/** The errors that the sandbox itself has thrown. Students' code cannot forge one. */
export const stops = new WeakMap<object, Omit<RawCrash, "stack">>();

export function stop(
  kind: RawCrash["kind"],
  detail: string = "",
  available?: string[],
  owner?: string,
): Error {
  const error = new Error(detail);
  stops.set(error, { kind, detail: detail.slice(0, 200), available: available?.slice(0, 100), owner });
  return error;
}
