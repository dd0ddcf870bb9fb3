// A literal is several times quicker than an array that grows, so each size gets a function that returns one.
import { emptyGrid, type Grid } from "@class2048/grid";

function makersOf<Value>(blank: (size: number) => Value): (() => Value)[] {
  return Array.from(
    { length: 9 },
    (_, size) => Function(`return ${JSON.stringify(blank(size))}`) as () => Value,
  );
}

/** By size, up to the widest board's. */
export const blankGrids: (() => Grid)[] = makersOf(emptyGrid);
export const blankLists: (() => number[])[] = makersOf((length) => new Array(length).fill(0));
