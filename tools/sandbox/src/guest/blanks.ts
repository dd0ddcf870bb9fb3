// A literal is several times quicker than an array that grows, so each size gets a function that returns one.
import { emptyGrid, type Grid } from "@class2048/grid";

const grids: (() => Grid)[] = [];
const lists: (() => number[])[] = [];

function makerOf<Value>(value: Value): () => Value {
  return Function(`return ${JSON.stringify(value)}`) as () => Value;
}

export function blankGrid(size: number): Grid {
  grids[size] ??= makerOf(emptyGrid(size));
  return grids[size]();
}

export function blankList(length: number): number[] {
  lists[length] ??= makerOf(new Array<number>(length).fill(0));
  return lists[length]();
}

// Made now, the usual ones are in the snapshot, and no engine has to compile them.
for (let size = 0; size <= 8; size++) {
  blankGrid(size);
  blankList(size);
}
