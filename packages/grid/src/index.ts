export { clearGrid, copyGrid, emptyGrid } from "./grids.ts";
export { GridError, parseGrid } from "./parse-grid.ts";
export { formatGrid, printGrid } from "./print-grid.ts";
export { seededRandom } from "./seeded-random.ts";
export { todo } from "./todo.ts";
export type * from "./types.ts";
