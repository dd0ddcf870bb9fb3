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
  /** Overwrites the zeros of an array that the guest has just made. */
  writeNumbers: (slot: Slot, numbers: number[]) => void;
  writeGrid: (slot: Slot, grid: Grid) => void;
  readInteger: (slot: Slot) => number | undefined;
  /** An integer, a boolean or "undefined". */
  readSimple: (slot: Slot) => Shown | undefined;
  isDenseArray: (slot: Slot) => boolean;
  /** A square of integers, whose rows are different arrays with no other properties. */
  readGrid: (slot: Slot, size: number) => Grid | undefined;
}

export function openHeap(memory: WebAssembly.Memory): Heap {
  let view = new Int32Array(memory.buffer);
  /** The shape of an array with nothing but a length. */
  let plainShape = 0;

  const words = (): Int32Array => {
    // A memory that grows leaves its old views empty.
    if (view.length === 0) view = new Int32Array(memory.buffer);
    return view;
  };
  const wordOf = (slot: Slot, word: number): number => view[(view[slot] >> 2) + word];
  const isDenseArray = (slot: Slot): boolean =>
    words()[slot + 1] === TAG.object && (wordOf(slot, WORD.kind) & KIND.mask) === KIND.denseArray;
  const readInteger = (slot: Slot): number | undefined =>
    words()[slot + 1] === TAG.integer ? view[slot] : undefined;

  /** The first item of a plain array of just this length. */
  const itemsOf = (slot: Slot, length: number): Slot | undefined =>
    isDenseArray(slot) &&
    wordOf(slot, WORD.shape) === plainShape &&
    wordOf(slot, WORD.count) === length &&
    readInteger(wordOf(slot, WORD.properties) >> 2) === length
      ? wordOf(slot, WORD.items) >> 2
      : undefined;

  const itemsToWrite = (slot: Slot, length: number): Slot => {
    if (plainShape === 0 && isDenseArray(slot)) plainShape = wordOf(slot, WORD.shape);
    const items = itemsOf(slot, length);
    if (items === undefined)
      throw new Error("This build of QuickJS does not lay out arrays as heap.ts expects.");
    return items;
  };
  const writeNumbers = (slot: Slot, numbers: number[], length: number = numbers.length): void => {
    const items = itemsToWrite(slot, length);
    for (let at = 0; at < length; at++) view[items + at * SLOT_WORDS] = numbers[at];
  };
  const writeGrid: Heap["writeGrid"] = (slot, grid) => {
    const rows = itemsToWrite(slot, grid.length);
    for (let row = 0; row < grid.length; row++) writeNumbers(rows + row * SLOT_WORDS, grid[row], grid.length);
  };

  const readGrid: Heap["readGrid"] = (slot, size) => {
    const rows = itemsOf(slot, size);
    if (rows === undefined) return undefined;
    const grid: Grid = new Array(size);
    for (let row = 0, at = rows; row < size; row++, at += SLOT_WORDS) {
      const cells = itemsOf(at, size);
      if (cells === undefined) return undefined;
      for (let above = rows; above < at; above += SLOT_WORDS) if (view[above] === view[at]) return undefined;
      const line: number[] = new Array(size);
      for (let col = 0, cell = cells; col < size; col++, cell += SLOT_WORDS) {
        if (view[cell + 1] !== TAG.integer) return undefined;
        line[col] = view[cell];
      }
      grid[row] = line;
    }
    return grid;
  };

  const readSimple: Heap["readSimple"] = (slot) => {
    const tag = words()[slot + 1];
    if (tag === TAG.undefined) return "undefined";
    return tag === TAG.boolean ? view[slot] !== 0 : readInteger(slot);
  };

  return { writeNumbers, writeGrid, readInteger, readSimple, isDenseArray, readGrid };
}
