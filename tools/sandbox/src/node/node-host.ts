import { spawnSync } from "node:child_process";
import { NoMemoryError } from "@class2048/common";
import { startEngine } from "../engine/engine.ts";
import type { Host } from "../types.ts";
import { readEngineFiles } from "./engine-files.ts";

let loading: ReturnType<Host["loadEngine"]> | undefined;

function loadEngine(): ReturnType<Host["loadEngine"]> {
  loading ??= readEngineFiles().then(async ({ wasm, guestCode }) => ({
    wasmModule: await WebAssembly.compile(wasm as Uint8Array<ArrayBuffer>),
    guestCode,
  }));
  return loading;
}

export const NODE_HOST: Host = { loadEngine, stackBytes: 256 * 1024 };

/** Runs a short loop, so that V8 starts to optimise the engine on another core while the caller reads its files. */
export async function warmUp(): Promise<void> {
  try {
    (await startEngine(NODE_HOST)).context.evalCode("for (let turn = 0; turn < 500; turn++);").dispose();
  } catch {
    // The first engine that is needed will say what is wrong.
  }
}

/**
 * For before a thread is started, since Node aborts if it has no room for one. An engine reserves far more
 * address space than a thread, and cannot give it back at will, so another process makes the trial.
 */
export function checkMemory(): void {
  const trial = "new WebAssembly.Memory({ initial: 1, maximum: 1 })";
  const { stderr } = spawnSync(process.execPath, ["-e", trial], { encoding: "utf8" });
  if (/could not allocate|OOM|out of memory/.test(stderr ?? "")) throw new NoMemoryError();
}
