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

/** The engine can compile in the background, while the caller has other work to do. */
export function warmUp(): void {
  loadEngine().catch(() => {});
}
