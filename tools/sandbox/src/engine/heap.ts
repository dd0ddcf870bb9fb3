// Reads and writes plain values where QuickJS keeps them, which is many times quicker than any code inside it.
// The layout is that of the pinned 32-bit build. Anything that is not exactly as expected reads as `undefined`.
import type { Grid } from "@class2048/grid";
import type { Shown } from "../types.ts";

/** The index of a value's first word in the memory. That is its number or address, and the second is its tag. */
export type Slot = number;
export const SLOT_WORDS = 2;

const TAG = { object: -1, integer: 0, boolean: 1, undefined: 3 };
/** The words of an object. Its shape stands for its prototype and the names of its properties, other than indexes. */
const WORD = { kind: 1, shape: 5, properties: 6, items: 9, count: 10 };
/** An object's class and flags, without the collector's byte. A dense array has no holes, getters or frozen items. */
const KIND = { mask: ~0xff, denseArray: 0x20d00 };

export interface Heap {
  /** The engine's memory, as it is during this call of a host function. */
  words: Int32Array;
  /** The shape of an array with nothing but a length, which the first array written to shows. */
  plainShape: number;
}

export function isDenseArray({ words }: Heap, slot: Slot): boolean {
  return (
    words[slot + 1] === TAG.object && (words[(words[slot] >> 2) + WORD.kind] & KIND.mask) === KIND.denseArray
  );
}

export function readInteger({ words }: Heap, slot: Slot): number | undefined {
  return words[slot + 1] === TAG.integer ? words[slot] : undefined;
}

/** An integer, a boolean or "undefined". */
export function readSimple(heap: Heap, slot: Slot): Shown | undefined {
  const tag = heap.words[slot + 1];
  if (tag === TAG.undefined) return "undefined";
  return tag === TAG.boolean ? heap.words[slot] !== 0 : readInteger(heap, slot);
}

/** The first item of a plain array of just this length, or else 0. */
function itemsOf(heap: Heap, slot: Slot, length: number): Slot {
  if (!isDenseArray(heap, slot)) return 0;
  const { words } = heap;
  const array = words[slot] >> 2;
  heap.plainShape ||= words[array + WORD.shape];
  const isPlain =
    words[array + WORD.shape] === heap.plainShape &&
    words[array + WORD.count] === length &&
    readInteger(heap, words[array + WORD.properties] >> 2) === length;
  return isPlain ? words[array + WORD.items] >> 2 : 0;
}

function itemsToWrite(heap: Heap, slot: Slot, length: number): Slot {
  const items = itemsOf(heap, slot, length);
  if (!items) throw new Error("This build of QuickJS does not lay out arrays as heap.ts expects.");
  return items;
}

/** Overwrites the zeros of an array that the guest has just made. */
export function writeNumbers(heap: Heap, slot: Slot, numbers: number[], length: number): void {
  if (length === 0) return;
  const items = itemsToWrite(heap, slot, length);
  for (let at = 0; at < length; at++) heap.words[items + at * SLOT_WORDS] = numbers[at];
}

export function writeGrid(heap: Heap, slot: Slot, grid: Grid): void {
  if (grid.length === 0) return;
  const rows = itemsToWrite(heap, slot, grid.length);
  for (let row = 0; row < grid.length; row++)
    writeNumbers(heap, rows + row * SLOT_WORDS, grid[row], grid.length);
}

/** A square of integers, whose rows are different arrays with no other properties. */
export function readGrid(heap: Heap, slot: Slot, size: number): Grid | undefined {
  const { words } = heap;
  const rows = itemsOf(heap, slot, size);
  if (!rows) return undefined;
  const grid: Grid = new Array(size);
  for (let row = 0, at = rows; row < size; row++, at += SLOT_WORDS) {
    const cells = itemsOf(heap, at, size);
    if (!cells) return undefined;
    for (let above = rows; above < at; above += SLOT_WORDS) if (words[above] === words[at]) return undefined;
    const line: number[] = new Array(size);
    for (let col = 0, cell = cells; col < size; col++, cell += SLOT_WORDS) {
      if (words[cell + 1] !== TAG.integer) return undefined;
      line[col] = words[cell];
    }
    grid[row] = line;
  }
  return grid;
}
