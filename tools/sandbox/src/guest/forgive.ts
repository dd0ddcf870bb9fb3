// A grid on which an index out of range does no harm. It shows what code would do if it checked its bounds.
import type { Grid } from "@class2048/grid";
import type { Detail } from "../types.ts";
import { original, originals } from "./record.ts";

/** Each cell of the wall is a tile that equals no other. */
const FIRST_WALL = 1_000_001;

let rowBelow: unknown[] = [];

export function forgiving(grid: Grid, detail: Detail): Grid {
  let wall = FIRST_WALL;
  rowBelow = [];
  const proxies = new Map<unknown[], unknown[]>();
  const forgiven = (array: unknown[]): unknown[] => {
    const known = proxies.get(array);
    if (known) return known;
    const written = new Set<string | symbol>();
    const proxy = new Proxy(array, {
      get(_, key): unknown {
        const value = array[key as never];
        if (typeof value === "object")
          return array === grid && Array.isArray(value) ? forgiven(original(value) as unknown[]) : value;
        if (value !== undefined || typeof key !== "string" || !/^-?\d+$/.test(key)) return value;
        if (array === grid) return forgiven(Number(key) === grid.length ? rowBelow : []);
        return detail === "walled" ? wall++ : 0;
      },
      set(_, key, value): boolean {
        if (written.has(key)) return true;
        if (detail === "once" && key !== "length") written.add(key);
        return Reflect.set(array, key, original(value));
      },
    });
    proxies.set(array, proxy);
    originals.set(proxy, array);
    return proxy;
  };
  return forgiven(grid) as Grid;
}

/** What was written just below the grid. It is kept apart during the call, so that the grid's length stays. */
export function takeRowBelow(): unknown[] {
  const row = rowBelow;
  rowBelow = [];
  return row;
}
