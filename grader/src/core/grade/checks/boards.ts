// Boards for the checks to draw on.
import { emptyGrid, type Grid, type Random } from "@class2048/grid";
import { type Cell, cellsOf, type Line, SIZES, STANDARD_SIZE } from "@class2048/rules";

/** Every tile that can be reached on 4×4. `**` would give floats, which slow down all code that handles boards. */
export const TILES: number[] = Array.from({ length: 17 }, (_, index) => 2 << index);
export const OTHER_SIZES: number[] = SIZES.filter((size) => size !== STANDARD_SIZE);
export const CELLS: Cell[] = cellsOf(STANDARD_SIZE);

export function times<Item>(amount: number, make: (index: number) => Item): Item[] {
  const items: Item[] = [];
  for (let index = 0; index < amount; index++) items.push(make(index));
  return items;
}

/** At most `amount` of the items, from all through the list. */
export function spread<Item>(items: Item[], amount: number): Item[] {
  return items.length <= amount
    ? items
    : times(amount, (at) => items[Math.floor((at * items.length) / amount)]);
}

export function pick<Item>(items: readonly Item[], random: Random): Item {
  return items[Math.floor(random() * items.length)];
}

export function shuffled<Item>(items: Item[], random: Random): Item[] {
  return items
    .map((item) => ({ item, ticket: random() }))
    .sort((a, b) => a.ticket - b.ticket)
    .map(({ item }) => item);
}

/** Every way to choose `amount` of the items. */
export function choices<Item>(items: Item[], amount: number): Item[][] {
  if (amount === 0) return [[]];
  return items.flatMap((item, at) => choices(items.slice(at + 1), amount - 1).map((rest) => [item, ...rest]));
}

/** Every line of this length over these values. */
export function patterns(values: number[], length: number): Line[] {
  if (length === 0) return [[]];
  return patterns(values, length - 1).flatMap((line) => values.map((value) => [...line, value]));
}

export function gridOf(size: number, valueAt: (row: number, col: number) => number): Grid {
  return times(size, (row) => times(size, (col) => valueAt(row, col)));
}

export function gridWith(cells: Cell[], values: number[], size: number = STANDARD_SIZE): Grid {
  const grid = emptyGrid(size);
  cells.forEach(([row, col], at) => {
    grid[row][col] = values[at % values.length];
  });
  return grid;
}

/** Each board has its own share of gaps and its own few values, so that runs are common. */
export function randomGrid(random: Random, size: number = STANDARD_SIZE): Grid {
  const lowest = random() < 0.5 ? 0 : Math.floor(random() * 13);
  const values = TILES.slice(lowest, lowest + pick([1, 2, 2, 3, 3, 4, 12], random));
  const gapShare = pick([0, 0.15, 0.3, 0.5, 0.75], random);
  return gridOf(size, () => (random() < gapShare ? 0 : pick(values, random)));
}

/** A full board with no equal neighbours. */
export function stuckGrid(random: Random, size: number = STANDARD_SIZE): Grid {
  const values = TILES.slice(0, pick([3, 4, 6, 17], random));
  const grid = emptyGrid(size);
  for (let row = 0; row < size; row++) {
    for (let col = 0; col < size; col++) {
      const left = col > 0 ? grid[row][col - 1] : 0;
      const above = row > 0 ? grid[row - 1][col] : 0;
      const unlikeNeighbours = values.filter((value) => value !== left && value !== above);
      grid[row][col] = pick(unlikeNeighbours, random);
    }
  }
  return grid;
}

export function checkerboard(size: number = STANDARD_SIZE): Grid {
  return gridOf(size, (row, col) => ((row + col) % 2 === 0 ? 2 : 4));
}

export function allDifferent(random: Random): Grid {
  return gridWith(CELLS, shuffled(TILES, random));
}

export function cornersOf(size: number): Cell[] {
  return patterns([0, size - 1], 2) as Cell[];
}
