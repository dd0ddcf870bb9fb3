// How much a student's code may do. Everything here is counted, never timed, so it is the same on every machine.
import type { Engine } from "./engine.ts";

/**
 * The engine ticks once in 10,000 calls and loop turns. Work is in the engine's own units, built-ins included.
 * A solution needs a few thousand for a board.
 */
const LIMITS = {
  oneCall: { ticks: 100, work: 100_000_000 },
  /** Code that has looped once will loop again on the next check, and is not waited for as long. */
  afterALoop: { ticks: 10, work: 10_000_000 },
  hurried: { ticks: 2, work: 2_000_000 },
  /** A file may test itself as it loads. */
  loading: { ticks: 2000, work: 200_000_000 },
};
const ALL_CALLS = { atFirst: 250_000_000, each: 600_000 };
/** What may be done between two ticks. Only a built-in that is stuck uses it up. */
const FUEL = { usual: 150_000_000, hurried: 3_000_000 };

export type Limit = "loop" | "stuck" | "slow";

export interface Budget {
  /** Before each call into the engine. Loading has a limit of its own, and is no part of the total. */
  startCall: (isLoading?: boolean) => void;
  /** On each tick, with a way to ask which trial is running. True if it must stop. */
  tick: (currentTrial: () => number) => boolean;
  /** The limit that the last call reached, if any. */
  reached: () => Limit | undefined;
  noteLoop: () => void;
  /** Until the next reset, stops any call that is not quick. */
  hurry: () => void;
  /** Before a batch, adds to what all calls together may do. After it, takes back the trials that did not run. */
  allowTrials: (amount: number) => void;
  /** Takes a trial that crashed off the total, so that it cannot make a later one fail as slow. */
  refundTrial: () => void;
  /** Starts afresh, for code that has been loaded again. */
  reset: () => void;
  workDone: () => number;
}

/** With `limitsTotal`, it also stops code that is slow on every trial, but never slow enough on one. */
export function makeBudget({ fuel }: Engine, limitsTotal: boolean): Budget {
  let work = 0;
  let workAllowed = ALL_CALLS.atFirst;
  let forATrial = LIMITS.oneCall;
  let loading = false;
  let batchSize = 0;
  let trial = { index: -1, ticks: 0, workBefore: 0 };
  let limit: Limit | undefined;
  /** The fuel that was left when the work was last counted. */
  let counted = 0;

  const countWork = (): number => {
    const spent = counted - fuel.value;
    counted = fuel.value;
    work += spent;
    if (loading) workAllowed += spent;
    return work;
  };
  const refuel = (): void => {
    counted = forATrial === LIMITS.hurried && !loading ? FUEL.hurried : FUEL.usual;
    fuel.value = counted;
  };
  const tick: Budget["tick"] = (currentTrial) => {
    countWork();
    refuel();
    const index = currentTrial();
    if (index !== trial.index) trial = { index, ticks: 0, workBefore: work };
    const allowed = loading ? LIMITS.loading : forATrial;
    const notYetEarned = Math.max(0, batchSize - index) * ALL_CALLS.each;
    if (++trial.ticks > allowed.ticks || work - trial.workBefore > allowed.work) limit = "loop";
    // The trial that is running is left out, since it may yet prove to be an endless loop.
    else if (limitsTotal && batchSize > 0 && trial.workBefore > workAllowed - notYetEarned) limit = "slow";
    return limit !== undefined;
  };
  refuel();
  return {
    tick,
    startCall: (isLoading = false) => {
      trial = { index: -1, ticks: 0, workBefore: countWork() };
      loading = isLoading;
      refuel();
      limit = undefined;
    },
    reached: () => (fuel.value < 0 ? "stuck" : limit),
    noteLoop: () => {
      if (forATrial === LIMITS.oneCall) forATrial = LIMITS.afterALoop;
    },
    hurry: () => {
      forATrial = LIMITS.hurried;
    },
    allowTrials: (amount) => {
      batchSize = amount;
      workAllowed += amount * ALL_CALLS.each;
    },
    refundTrial: () => {
      const spent = countWork() - trial.workBefore;
      if (!loading) workAllowed += spent + ALL_CALLS.each;
    },
    reset: () => {
      workAllowed = countWork() + ALL_CALLS.atFirst;
      forATrial = LIMITS.oneCall;
    },
    workDone: countWork,
  };
}
