// Copying an engine's memory is many times quicker than running the guest code again.
// A snapshot is the address of the context, then the static data, and then the used pages of the heap.
import type { QuickJSContext } from "quickjs-emscripten-core";

export const PAGE_BYTES = 65_536;
const HEADER_BYTES = 4;
/** Static data is in the first pages of the memory, then comes the stack, and then the heap. */
const STATIC_BYTES = 2 * PAGE_BYTES;
const HEAP_START = 81 * PAGE_BYTES;

function addressOf(context: QuickJSContext): number {
  return (context as unknown as { ctx: { value: number } }).ctx.value;
}

/** Runs the guest code in a new engine, and gives a snapshot of that. */
export function runGuest(context: QuickJSContext, memory: WebAssembly.Memory, guestCode: string): Uint8Array {
  context.unwrapResult(context.evalCode(guestCode, "guest.js")).dispose();
  let end = HEAP_START;
  while (new BigInt64Array(memory.buffer, end, PAGE_BYTES / 8).some(Boolean)) end += PAGE_BYTES;
  const snapshot = new Uint8Array(HEADER_BYTES + STATIC_BYTES + end - HEAP_START);
  new DataView(snapshot.buffer).setUint32(0, addressOf(context));
  snapshot.set(new Uint8Array(memory.buffer, 0, STATIC_BYTES), HEADER_BYTES);
  snapshot.set(new Uint8Array(memory.buffer, HEAP_START, end - HEAP_START), HEADER_BYTES + STATIC_BYTES);
  return snapshot;
}

/** False if the context's address differs, as it does when the name of the browser's language has another length. */
export function restore(context: QuickJSContext, memory: WebAssembly.Memory, snapshot: Uint8Array): boolean {
  if (new DataView(snapshot.buffer, snapshot.byteOffset).getUint32(0) !== addressOf(context)) return false;
  const bytes = new Uint8Array(memory.buffer);
  bytes.set(snapshot.subarray(HEADER_BYTES, HEADER_BYTES + STATIC_BYTES));
  bytes.set(snapshot.subarray(HEADER_BYTES + STATIC_BYTES), HEAP_START);
  return true;
}
