// What crosses between the host and the engine. The host writes and reads ordinary boards in the engine's memory,
// since that is fast and, unlike JSON, hides nothing. Whatever is unusual about a trial goes as JSON.
import type { Crash, Detail, Outcome, OutOfBounds, SetUp, Target } from "./types.ts";

export interface Request {
  target: Target;
  detail: Detail;
  count: number;
  setUps: Record<number, SetUp>;
}

/** Beside the request go three numbers for each trial: its size, its seed and the number of its args. */
export const TRIAL_HEADER = 3;

/** The host fills these with the next trial's numbers. */
export type Give = (grid: number[][], args: number[]) => void;
/** The host reads what the trial left. If it cannot, it returns 1, and the guest describes that among the extras. */
export type Take = (grid: unknown, returned: unknown, before: unknown, after: unknown) => 1 | undefined;

export type RawOutOfBounds = Omit<OutOfBounds, "location"> & { stack: string };
export type Extras = Partial<Omit<Outcome, "outOfBounds" | "crash">> & { outOfBounds?: RawOutOfBounds[] };

export interface Reply {
  done: number;
  extras: Record<number, Extras>;
}

export type RawCrash = Omit<Crash, "location" | "inside"> & {
  stack: string;
  /** How often each loop went round during the trial. */
  turns?: number[];
};
