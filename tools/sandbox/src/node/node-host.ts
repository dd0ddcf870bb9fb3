import { startEngine } from "../engine/engine.ts";
import type { Host } from "../host.ts";
import { readEngineFiles } from "./engine-files.ts";
import { fullCompiler } from "./full-compiler.ts";

let loading: ReturnType<Host["loadEngine"]> | undefined;

function loadEngine(): ReturnType<Host["loadEngine"]> {
  loading ??= readEngineFiles().then(async ({ wasm, ...guest }) => ({
    wasmModule: await WebAssembly.compile(wasm as Uint8Array<ArrayBuffer>),
    ...guest,
  }));
  return loading;
}

export const NODE_HOST: Host = { loadEngine, fullCompiler, stackBytes: 256 * 1024 };

/** Runs a moment of code, which sets V8 optimising the interpreter on another core while the caller has other work to do. */
export async function warmUp(): Promise<void> {
  try {
    (await startEngine(NODE_HOST)).context.evalCode("for (let turn = 0; turn < 500; turn++);").dispose();
  } catch {
    // The first engine that is needed will say what is wrong.
  }
}
