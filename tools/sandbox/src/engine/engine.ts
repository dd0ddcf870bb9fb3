import { NoMemoryError, unlessThrown } from "@class2048/common/user-error";
import variant from "@jitl/quickjs-wasmfile-release-sync";
import { newQuickJSWASMModuleFromVariant, newVariant, type QuickJSContext } from "quickjs-emscripten-core";
import type { Host } from "../types.ts";
import type { Heap, Slot } from "./heap.ts";
import { PAGE_BYTES, restore, runGuest, type Snapshot } from "./snapshot.ts";

const MEMORY_PAGES = { initial: 256, maximum: 512 };
/** About 700 nested calls. With more, endless recursion overflows a browser worker's own stack first. */
const STACK_BYTES = 128 * 1024;

/** It is given the slot of its first argument, and the others follow that. The guest gets 1 or undefined. */
export type HostFunction = (heap: Heap, first: Slot) => boolean;

/** QuickJS in a WebAssembly memory of its own: no files, network or process to reach. */
export interface Engine {
  context: QuickJSContext;
  /** The work that it may still do. Below zero it traps, and cannot be used again. */
  fuel: { value: number };
  hasFilledMemory: () => boolean;
}

/**
 * Takes over the library's calls of host functions. It would make a handle for every argument, which takes longer
 * than most trials, and would swallow an error.
 */
function callWithoutHandles(quickJs: object, context: QuickJSContext, memory: WebAssembly.Memory): void {
  const heap: Heap = { words: new Int32Array(memory.buffer), plainShape: 0 };
  const { cToHostCallbacks } = (quickJs as { callbacks: { cToHostCallbacks: object } }).callbacks;
  const callFunction = (
    _asyncify: unknown,
    _context: number,
    _this: number,
    _count: number,
    address: number,
    id: never,
  ): number => {
    // A memory that grows leaves its old views empty.
    if (heap.words.length === 0) heap.words = new Int32Array(memory.buffer);
    const call = context.runtime.hostRefs.get(id) as HostFunction;
    // QuickJS frees the value that it is given.
    return call(heap, address >> 2) ? context.newNumber(1).value : 0;
  };
  Object.assign(cToHostCallbacks, { callFunction });
}

let snapshot: Snapshot | undefined;

export async function startEngine(host: Host): Promise<Engine> {
  const { wasmModule, guestCode } = await host.loadEngine();
  // QuickJS's own memory limit does not cap the total, but the size of its memory does.
  const wasmMemory = unlessThrown(() => new WebAssembly.Memory(MEMORY_PAGES));
  if (!wasmMemory) throw new NoMemoryError();
  let fuel = { value: 0 };
  const instantiateWasm = (imports: WebAssembly.Imports, done: (made: object) => void): void => {
    const instance = new WebAssembly.Instance(wasmModule, imports);
    fuel = instance.exports.fuel as WebAssembly.Global;
    done(instance);
  };
  const emscriptenModule = {
    instantiateWasm,
    wasmMemory,
    printErr: (): void => {},
    locateFile: String,
    // The path of the running script would go on the heap, and move all that follows it.
    thisProgram: "quickjs",
  } as object;
  const quickJs = await newQuickJSWASMModuleFromVariant(newVariant(variant, { emscriptenModule }));
  const context = quickJs.newContext();
  callWithoutHandles(quickJs, context, wasmMemory);
  const hasFilledMemory = (): boolean =>
    wasmMemory.buffer.byteLength > 0.9 * MEMORY_PAGES.maximum * PAGE_BYTES;
  if (!snapshot || !restore(context, wasmMemory, snapshot))
    snapshot = runGuest(context, wasmMemory, guestCode);
  context.runtime.setMaxStackSize(host.stackBytes ?? STACK_BYTES);
  return { context, fuel, hasFilledMemory };
}
