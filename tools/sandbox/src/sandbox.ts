import type { Program } from "./compile/compile.ts";
import { crashed, runBatch } from "./engine/batch.ts";
import { type Bridge, startBridge } from "./engine/bridge.ts";
import { makeBudget } from "./engine/budget.ts";
import { startEngine } from "./engine/engine.ts";
import { ENTRY } from "./sources.ts";
import type { Crash, Detail, Target, Trial, TrialResult } from "./types.ts";

const BATCH_SIZE = 500;

export interface Sandbox {
  /** Why the code did not load. Every trial then ends with this crash. */
  loadCrash?: Crash;
  /** What the code printed while it loaded. */
  loadPrints: string[];
  /** Runs the files again, so that their variables start afresh. Far quicker than a new sandbox, but globals stay. */
  reload: () => void;
  /**
   * Loads other code for a file, and says whether that worked. Made for trying many edits, so it stops a loop
   * after a small part of the usual budget.
   */
  swap: (file: string, code: string) => boolean;
  /** Until the next reload, stops a loop after a small part of the usual budget. */
  hurry: () => void;
  /** Runs trials in order. A crash ends the run, and is its last result. */
  run: (target: Target, trials: Trial[], detail?: Detail) => TrialResult[];
  /** False once the engine has been stopped for good. */
  isAlive: () => boolean;
  /** All that the engine has done so far, in its own units of work. */
  workDone: () => number;
}

/**
 * Loads a program into an engine of its own. There is nothing to close: the engine is collected with the sandbox.
 * With `limitsTotal`, it also stops code that is slow on every trial but never endless.
 */
export async function openSandbox(program: Program, { limitsTotal = false } = {}): Promise<Sandbox> {
  const engine = await startEngine(program.host);
  const budget = makeBudget(engine, limitsTotal);
  const bridge = startBridge(engine, budget, program);
  const { loadCrash, loadPrints } = load(bridge, program);

  const run = (target: Target, trials: Trial[], detail: Detail = "plain"): TrialResult[] => {
    const runSome = (some: Trial[]): TrialResult[] => runBatch(bridge, program, target, some, detail);
    const results: TrialResult[] = [];
    while (results.length < trials.length && !results.at(-1)?.outcome.crash) {
      const next = trials.slice(results.length, results.length + BATCH_SIZE);
      const stopped = loadCrash ?? (bridge.fatal && { ...bridge.fatal, notRun: true });
      budget.allowTrials(next.length);
      const batch = stopped ? [{ trial: next[0], outcome: crashed(stopped) }] : runSome(next);
      budget.allowTrials(batch.length - next.length);
      results.push(...batch);
    }
    const last = results.at(-1);
    if (last && !bridge.fatal) addMissingCell(last, runSome);
    return results;
  };

  const reload = (): void => {
    budget.reset();
    const crash = bridge.guard(() => bridge.load());
    bridge.fatal ??= crash;
  };
  const swap: Sandbox["swap"] = (file, code) => {
    budget.reset();
    budget.hurry();
    return bridge.guard(() => bridge.define(file, code) && !bridge.load(0)) === true;
  };
  return {
    loadCrash,
    loadPrints,
    reload,
    swap,
    hurry: budget.hurry,
    run,
    isAlive: () => !loadCrash && !bridge.fatal,
    workDone: budget.workDone,
  };
}

function load(bridge: Bridge, program: Program): Pick<Sandbox, "loadCrash" | "loadPrints"> {
  if (!program.modules.has(ENTRY)) {
    const available = [...program.modules.keys()];
    return { loadCrash: { kind: "missing", detail: ENTRY, inside: [], available }, loadPrints: [] };
  }
  const loaded = bridge.guard(() => {
    for (const [file, module] of program.modules)
      bridge.define(file, "code" in module ? module.code : undefined);
    const loadCrash = bridge.load();
    return { loadCrash, loadPrints: bridge.fatal ? [] : JSON.parse(bridge.readText("prints")) };
  });
  return loaded ?? { loadCrash: bridge.fatal, loadPrints: [] };
}

/** `grid[4][0]` throws before the column is seen, so that takes one more run. */
function addMissingCell({ trial, outcome }: TrialResult, run: (trials: Trial[]) => TrialResult[]): void {
  const { crash, outOfBounds } = outcome;
  if (crash?.kind !== "throw" || !outOfBounds?.some((access) => access.outside === "row")) return;
  const again = run([{ ...trial, setUp: { ...trial.setUp, lendRow: true } }])[0].outcome.outOfBounds ?? [];
  outOfBounds.push(...again.filter((access) => access.outside === "row" && access.indexes.length === 2));
}
