import type { Grid } from "@class2048/grid";
import type { RawStray } from "../wire.ts";
import { record } from "./record.ts";
import { stop } from "./stop.ts";

const MAX_STRAYS = 12;
/** Reading the stack is slow, and an endless loop would do it for ever. */
const MAX_LOOKS = 200;
/** A loop whose index has walked this far off the grid is not coming back. */
const RUNAWAY_INDEX = 2000;
const INDEX = /^(-?\d.*|NaN|undefined|-?Infinity)$/;

const originals = new WeakMap<object, unknown[]>();

function original<Value>(value: Value): Value {
  return (originals.get(value as object) ?? value) as Value;
}

/** Takes the watchers off a grid, and off any rows that the code has moved about. */
export function unwatch(value: unknown): unknown {
  const grid = original(value);
  if (!Array.isArray(grid)) return grid;
  for (let row = 0; row < grid.length && row < 10; row++) {
    if (originals.has(grid[row])) grid[row] = original(grid[row]);
  }
  return grid;
}

/** JavaScript hides an index that is out of range. This grid behaves the same, but notes each one. */
export function watch(grid: Grid): Grid {
  const watchers = new Map<unknown[], unknown[]>();
  const inRange = new Set(["length", ...Object.keys(grid)]);
  let callerLooks = 0;
  let strayLooks = 0;

  const note = (action: RawStray["action"], array: unknown[], key: string | symbol): void => {
    const { extras } = record;
    // Changing one cell takes several accesses, so every third is enough to see who is at work.
    if (extras.callers !== undefined && callerLooks < MAX_LOOKS && callerLooks++ % 3 === 0) {
      const stack = new Error().stack ?? "";
      if (!extras.callers.includes(stack)) extras.callers += stack;
    }
    if (typeof key !== "string" || inRange.has(key) || !INDEX.test(key)) return;
    if (Math.abs(Number(key)) > RUNAWAY_INDEX && strayLooks > RUNAWAY_INDEX) throw stop("loop");
    if (strayLooks++ > MAX_LOOKS) return;
    const stack = new Error().stack ?? "";
    const row = grid.findIndex((each) => original(each) === array);
    // A built-in such as unshift may pass beyond the end on its way to a good result.
    const isBuiltIn = stack.split("\n")[2]?.includes("(native)");
    if (isBuiltIn || (array !== grid && row === -1)) return;
    const isNew = !extras.strays?.some((stray) => stray.action === action && stray.stack === stack);
    if (isNew && extras.strays && extras.strays.length < MAX_STRAYS) {
      extras.strays.push({ action, indexes: array === grid ? [key] : [String(row), key], stack });
    }
  };

  const watched = (array: unknown[]): unknown[] => {
    const watcher =
      watchers.get(array) ??
      new Proxy(array, {
        get(_, key): unknown {
          note("reads", array, key);
          const value = original(Reflect.get(array, key));
          return array === grid && Array.isArray(value) ? watched(value) : value;
        },
        set(_, key, value): boolean {
          note("writes", array, key);
          return Reflect.set(array, key, original(value));
        },
      });
    watchers.set(array, watcher);
    originals.set(watcher, array);
    return watcher;
  };
  return watched(grid) as Grid;
}
