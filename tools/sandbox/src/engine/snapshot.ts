// Copying an engine's memory is many times quicker than running the guest code again.
import type { QuickJSContext } from "quickjs-emscripten-core";

export const PAGE_BYTES = 65_536;
/** Static data is in the first pages of the memory, then comes the stack, and then the heap. */
const STATIC_BYTES = 2 * PAGE_BYTES;
const HEAP_START = 81 * PAGE_BYTES;

export interface Snapshot {
  contextAddress: number;
  statics: Uint8Array;
  /** The used pages. */
  heap: Uint8Array;
}

function addressOf(context: QuickJSContext): number {
  return (context as unknown as { ctx: { value: number } }).ctx.value;
}

/** Runs the guest code in a new engine, and gives a snapshot of that. */
export function runGuest(context: QuickJSContext, memory: WebAssembly.Memory, guestCode: string): Snapshot {
  context.unwrapResult(context.evalCode(guestCode, "guest.js")).dispose();
  let end = HEAP_START;
  while (new BigInt64Array(memory.buffer, end, PAGE_BYTES / 8).some(Boolean)) end += PAGE_BYTES;
  const bytes = new Uint8Array(memory.buffer);
  return {
    contextAddress: addressOf(context),
    statics: bytes.slice(0, STATIC_BYTES),
    heap: bytes.slice(HEAP_START, end),
  };
}

/** False if the context's address differs, as it does when the name of the browser's language has another length. */
export function restore(context: QuickJSContext, memory: WebAssembly.Memory, snapshot: Snapshot): boolean {
  if (snapshot.contextAddress !== addressOf(context)) return false;
  const bytes = new Uint8Array(memory.buffer);
  bytes.set(snapshot.statics);
  bytes.set(snapshot.heap, HEAP_START);
  return true;
}
