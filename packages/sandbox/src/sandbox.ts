import type { Program } from "./compile.ts";
import { startEngine } from "./engine.ts";
import { packTrials, unpackOutcomes } from "./packing.ts";
import { type Session, startSession } from "./session.ts";
import { ENTRY } from "./sources.ts";
import { readExtras } from "./stacks.ts";
import type { Attempt, Crash, Detail, Outcome, Target, Trial } from "./types.ts";
import type { Reply } from "./wire.ts";

const BATCH_SIZE = 500;
/** All that a rationed sandbox may use: about a hundred times what a plain solution needs. */
const RATION = { ticks: 10_000, milliseconds: 8000 };

export interface Sandbox {
  /** Why the code did not load. Every trial then ends with this crash. */
  loadCrash?: Crash;
  /** What the code printed while it loaded. */
  loadPrints: string[];
  /** Runs trials in order. A crash ends the run, and is its last attempt. */
  run: (target: Target, trials: Trial[], detail?: Detail) => Attempt[];
  /** False once the engine has been stopped for good. */
  isAlive: () => boolean;
}

/**
 * Loads a program into an engine of its own. There is nothing to close: the engine is collected with the sandbox.
 * A rationed sandbox also stops code that is slow on every trial but never endless.
 */
export async function openSandbox(program: Program, { rationed = false } = {}): Promise<Sandbox> {
  const session = startSession(await startEngine(), program);
  for (const [file, module] of program.modules) {
    session.define(file, "code" in module ? module.code : undefined);
  }
  const loadCrash: Crash | undefined = program.modules.has(ENTRY)
    ? session.attempt("load", ENTRY, program.loops.length)
    : { kind: "missing", detail: ENTRY, inside: [], available: [...program.modules.keys()] };
  const loadPrints: string[] = session.fatal ? [] : JSON.parse(session.readText("prints"));
  let spentMs = 0;

  const run = (target: Target, trials: Trial[], detail: Detail = "plain"): Attempt[] => {
    const attempts: Attempt[] = [];
    let next = 0;
    while (next < trials.length && !attempts.at(-1)?.outcome.crash) {
      if (rationed && (session.ticks() > RATION.ticks || spentMs > RATION.milliseconds)) {
        session.fatal ??= { kind: "slow", detail: "", inside: [] };
      }
      const stopped = loadCrash ?? session.fatal;
      if (stopped) return [...attempts, { trial: trials[next], outcome: crashed(stopped) }];
      const startedAt = performance.now();
      attempts.push(...runBatch(session, program, target, trials.slice(next, next + BATCH_SIZE), detail));
      spentMs += performance.now() - startedAt;
      next = attempts.length;
    }
    return attempts;
  };
  return { loadCrash, loadPrints, run, isAlive: () => !loadCrash && !session.fatal };
}

function crashed(crash: Crash): Outcome {
  return { grid: [], returned: "undefined", crash };
}

/** Runs as many of the trials as fit in one slice of time. */
function runBatch(
  session: Session,
  program: Program,
  target: Target,
  trials: Trial[],
  detail: Detail,
): Attempt[] {
  const crash = session.attempt("run", ...packTrials(target, trials, detail));
  if (session.fatal)
    return [{ trial: trials[session.progress()] ?? trials[0], outcome: crashed(session.fatal) }];

  const { done, extras }: Reply = JSON.parse(session.readText("reply"));
  const outcomes = unpackOutcomes(target, trials.slice(0, done), session.readBytes("outcomes"));
  if (crash) outcomes.push(crashed(crash));
  return outcomes.map((outcome, index) => ({
    trial: trials[index],
    outcome: extras[index] ? { ...outcome, ...readExtras(program, extras[index]) } : outcome,
  }));
}
