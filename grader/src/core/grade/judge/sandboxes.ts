import { openSandbox, type Program, type Sandbox } from "@class2048/sandbox/core";
import { type Caller, makeProbe, type Probe } from "./probe.ts";

/** A program, and how to call it. Starting an engine takes time, so it keeps one for as long as that one lives. */
export interface Runnable {
  program: Program;
  caller: Caller;
  /** The code as just loaded. */
  fresh: () => Promise<Probe>;
  /** An engine that nothing else will run in, so that nothing can be carried out of it. */
  apart: () => Promise<Probe>;
  /** The same code, called in another way. */
  calledBy: (caller: Caller) => Runnable;
}

export function makeRunnable(program: Program, caller: Caller, kept: { sandbox?: Sandbox } = {}): Runnable {
  const open = (): Promise<Sandbox> => openSandbox(program, { limitsTotal: true });
  const fresh = async (): Promise<Probe> => {
    if (kept.sandbox?.isAlive()) kept.sandbox.reload();
    // Code that will not load fails the same way each time, and may take a second to do so.
    if (!kept.sandbox?.isAlive() && !kept.sandbox?.loadCrash) kept.sandbox = await open();
    return makeProbe(kept.sandbox, caller);
  };
  return {
    program,
    caller,
    fresh,
    apart: async () => makeProbe(await open(), caller),
    calledBy: (other) => makeRunnable(program, other, kept),
  };
}
