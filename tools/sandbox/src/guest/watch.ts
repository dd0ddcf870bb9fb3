import type { Grid } from "@class2048/grid";
import type { Detail } from "../types.ts";
import type { RawOutOfBounds } from "../wire.ts";
import { forgiving, takeRowBelow } from "./forgive.ts";
import { original, originals, record, stop } from "./record.ts";
import { noteUse } from "./steps.ts";

const MAX_KEPT = 12;
/** Reading the stack is slow, and an endless loop would do it for ever. */
const MAX_LOOKS = 200;
/** An index this far outside the grid is taken for an endless loop. */
const RUNAWAY_INDEX = 2000;
const INDEX = /^(-?\d.*|NaN|undefined|-?Infinity)$/;

/** The place in the code that last asked for a row that is not there. */
let lastMissingRow = "";

/** Takes the watchers off a grid, and off any rows that the code has moved about. */
export function unwatch(value: unknown): unknown {
  const grid = original(value);
  if (!Array.isArray(grid)) return grid;
  for (let row = 0; row < grid.length && row < 10; row++) {
    if (originals.has(grid[row])) grid[row] = original(grid[row]);
  }
  const below = takeRowBelow();
  return below.length > 0 ? [...grid, below] : grid;
}

function keepAccess(access: RawOutOfBounds): void {
  const { outOfBounds } = record.extras;
  const isNew = !outOfBounds?.some(({ action, stack }) => action === access.action && stack === access.stack);
  if (isNew && outOfBounds && outOfBounds.length < MAX_KEPT) outOfBounds.push(access);
}

/** A dummy for a missing row. Its first use records the column, and ends the trial. */
function dummyRow(row: string, stack: string): object {
  const use = (action: RawOutOfBounds["action"], key: string | symbol): never => {
    const isColumn = typeof key === "string" && INDEX.test(key);
    record.extras.outOfBounds = isColumn ? [{ action, indexes: [row, key], outside: "row", stack }] : [];
    throw stop("throw");
  };
  return new Proxy([], { get: (_, key) => use("reads", key), set: (_, key) => use("writes", key) });
}

/** JavaScript hides an index that is out of range. This grid behaves the same, but notes each one. */
export function watch(grid: Grid, detail: Detail, lendsRow: boolean = false): Grid {
  if (detail === "walled" || detail === "padded" || detail === "once") return forgiving(grid, detail);
  const onlyBounds = detail === "bounds";
  const watchers = new Map<unknown[], unknown[]>();
  const inRange = new Set<string | symbol>(["length", ...Object.keys(grid)]);
  let accessesSeen = 0;

  const note = (
    action: RawOutOfBounds["action"],
    array: unknown[],
    key: string | symbol,
  ): RawOutOfBounds | undefined => {
    if (record.extras.steps) {
      const row = grid.findIndex((each) => original(each) === array);
      if (typeof key !== "string" || key in Array.prototype) return undefined;
      if (row !== -1) noteUse(action, [String(row), key]);
      else if (array === grid && !inRange.has(key)) noteUse(action, [key]);
      return undefined;
    }
    if (typeof key !== "string" || inRange.has(key) || !INDEX.test(key)) return undefined;
    if (Math.abs(Number(key)) > RUNAWAY_INDEX && accessesSeen > RUNAWAY_INDEX) throw stop("loop");
    if (accessesSeen++ > MAX_LOOKS) return undefined;
    const stack = new Error().stack ?? "";
    const row = grid.findIndex((each) => original(each) === array);
    // A built-in such as unshift may pass beyond the end on its way to a good result.
    const isBuiltIn = stack.split("\n")[2]?.includes("(native)");
    if (isBuiltIn || (array !== grid && row === -1)) return undefined;
    const access: RawOutOfBounds =
      array === grid
        ? { action, indexes: [key], outside: "row", stack }
        : { action, indexes: [String(row), key], outside: "column", stack };
    keepAccess(access);
    return access;
  };

  const watched = (array: unknown[]): unknown[] => {
    const known = watchers.get(array);
    if (known) return known;
    const watcher = new Proxy(array, {
      get(_, key): unknown {
        const access = onlyBounds && inRange.has(key) ? undefined : note("reads", array, key);
        const value = array[key as never];
        if (typeof value === "object") {
          const real = original(value);
          return array === grid && Array.isArray(real) ? watched(real) : real;
        }
        if (access?.outside === "row" && value === undefined) {
          if (!lendsRow) lastMissingRow = access.stack;
          else if (access.stack === lastMissingRow) return dummyRow(access.indexes[0], access.stack);
        }
        return value;
      },
      set(_, key, value): boolean {
        if (!onlyBounds || !inRange.has(key)) note("writes", array, key);
        return Reflect.set(array, key, original(value));
      },
    });
    watchers.set(array, watcher);
    originals.set(watcher, array);
    return watcher;
  };
  return watched(grid) as Grid;
}
