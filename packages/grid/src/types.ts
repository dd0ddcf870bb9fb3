/** A square board. `grid[row][col]` is a tile, or 0 for an empty cell. Row 0 is on top. */
export type Grid = number[][];

/** Gives a number from 0 up to, but never, 1, as `Math.random` does. */
export type Random = () => number;

export type AddRandom = (grid: Grid, random: Random) => void;
export type MakeRandomGrid = (grid: Grid, numInitial: number, random: Random) => void;
export type MoveRight = (grid: Grid) => void;
export type MoveDown = (grid: Grid) => void;
export type CombineRight = (grid: Grid) => void;
export type CombineDown = (grid: Grid) => void;
export type FlipHorizontally = (grid: Grid) => void;
export type FlipVertically = (grid: Grid) => void;
export type IsFull = (grid: Grid) => boolean;
export type IsOver = (grid: Grid) => boolean;

/** All that the class writes. Together, these are a game of 2048. */
export interface GameFunctions {
  addRandom: AddRandom;
  makeRandomGrid: MakeRandomGrid;
  moveRight: MoveRight;
  moveDown: MoveDown;
  combineRight: CombineRight;
  combineDown: CombineDown;
  flipHorizontally: FlipHorizontally;
  flipVertically: FlipVertically;
  isFull: IsFull;
  isOver: IsOver;
}
