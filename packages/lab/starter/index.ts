import { type Grid, type Random, todo } from "@class2048/grid";

// Not sure how to begin? Press Help in the workbench, or run: pnpm hint constructor

/** A whole game of 2048, in which a tile moves one cell at a time. */
export class TwentyFortyEight {
  board: Grid = [];
  score: number = 0;

  /** Part 1. Starts a game on a square board: score 0, and a single 2 in a random cell. */
  constructor(boardWidth: number, random: Random = Math.random) {
    todo();
  }

  /** Part 2. Starts again: an empty board, score 0, and a single 2 in a random cell. */
  reset(): void {
    todo();
  }

  /** Part 3. Counts the empty cells. */
  numBlanks(): number {
    return todo();
  }

  /** Part 3. Puts a 2 in one empty cell, picked at random. Does nothing on a full board. */
  placeRandom(): void {
    todo();
  }

  /**
   * Part 4. Moves a tile into an empty neighbour, or merges it into an equal one, and returns true.
   * For any other move, returns false and changes nothing.
   */
  moveTo(fromRow: number, fromCol: number, toRow: number, toCol: number): boolean {
    return todo();
  }

  /** Part 5. Moves each tile at most one cell up, top row first. Returns whether anything moved. */
  moveUp(): boolean {
    return todo();
  }

  /** Part 5. Moves each tile at most one cell down, bottom row first. Returns whether anything moved. */
  moveDown(): boolean {
    return todo();
  }

  /** Part 5. Moves each tile at most one cell left, left column first. Returns whether anything moved. */
  moveLeft(): boolean {
    return todo();
  }

  /** Part 5. Moves each tile at most one cell right, right column first. Returns whether anything moved. */
  moveRight(): boolean {
    return todo();
  }

  // The rest is given. The grader and the console program rely on it, so leave it as it is.

  getBoard(): Grid {
    return this.board;
  }

  setBoard(board: Grid): void {
    this.board = board;
  }

  getScore(): number {
    return this.score;
  }
}
