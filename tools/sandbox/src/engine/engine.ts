import { NoMemoryError } from "@class2048/common/user-error";
import variant from "@jitl/quickjs-wasmfile-release-sync";
import { newQuickJSWASMModuleFromVariant, newVariant, type QuickJSContext } from "quickjs-emscripten-core";
import type { Host } from "../host.ts";
import type { Heap, Slot } from "./heap.ts";

const PAGE_BYTES = 65_536;
const MEMORY_PAGES = { initial: 256, maximum: 512 };
/** Static data is in the first pages of the memory, then comes the stack, and then the heap. */
const STATIC_PAGES = [0, 1];
const FIRST_HEAP_PAGE = 81;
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

/** The used pages of an engine's memory, just after the guest code has run. Every engine is the same up to there. */
const snapshots = new Map<string, { start: number; bytes: Uint8Array }[]>();

/** Copying the memory of the first engine is many times quicker than running the guest code again. */
function startGuest(context: QuickJSContext, memory: WebAssembly.Memory, guestCode: string): void {
  const known = snapshots.get(guestCode);
  if (known) {
    for (const { start, bytes } of known) new Uint8Array(memory.buffer).set(bytes, start);
    return;
  }
  context.unwrapResult(context.evalCode(guestCode, "guest.js")).dispose();
  const isUsed = (page: number): boolean =>
    new BigInt64Array(memory.buffer, page * PAGE_BYTES, PAGE_BYTES / 8).some(Boolean);
  const pages = [...STATIC_PAGES];
  for (let page = FIRST_HEAP_PAGE; isUsed(page); page++) pages.push(page);
  const used = pages.map((page) => page * PAGE_BYTES);
  snapshots.set(
    guestCode,
    used.map((start) => ({ start, bytes: new Uint8Array(memory.buffer.slice(start, start + PAGE_BYTES)) })),
  );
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

function reserveMemory(): WebAssembly.Memory {
  try {
    return new WebAssembly.Memory(MEMORY_PAGES);
  } catch {
    throw new NoMemoryError();
  }
}

export async function startEngine(host: Host): Promise<Engine> {
  const { wasmModule, guestCode } = await host.loadEngine();
  // QuickJS's own memory limit does not cap the total, but the size of its memory does.
  const wasmMemory = reserveMemory();
  let fuel = { value: 0 };
  const instantiateWasm = (
    imports: WebAssembly.Imports,
    done: (made: WebAssembly.Instance) => void,
  ): void => {
    const instance = new WebAssembly.Instance(wasmModule, imports);
    fuel = instance.exports.fuel as WebAssembly.Global;
    done(instance);
  };
  const emscriptenModule = {
    instantiateWasm,
    wasmMemory,
    printErr: (): void => {},
    locateFile: String,
  } as object;
  const quickJs = await newQuickJSWASMModuleFromVariant(newVariant(variant, { emscriptenModule }));
  const context = quickJs.newContext();
  context.runtime.setMaxStackSize(host.stackBytes ?? STACK_BYTES);
  startGuest(context, wasmMemory, guestCode);
  callWithoutHandles(quickJs, context, wasmMemory);
  const hasFilledMemory = (): boolean =>
    wasmMemory.buffer.byteLength > 0.9 * MEMORY_PAGES.maximum * PAGE_BYTES;
  return { context, fuel, hasFilledMemory };
}
