// Planted bugs for the lab's moveTo. Each lacks one of its tests, and makes all the others.
import type { Grid } from "@class2048/grid";
import { type Cell, distance, isOnBoard } from "../cells.ts";
import { endsOf, kindOfMove, type MoveKind } from "../lab-rules.ts";
import { RULES } from "../rules.ts";
import { bug, mapCells, type PlantedBug } from "./bug.ts";

interface Move {
  from: Cell;
  to: Cell;
  /** A cell off the board reads as empty. */
  source: number;
  target: number;
}

function moveOf(grid: Grid, args: number[]): Move {
  const [from, to] = endsOf(args);
  const [source, target] = [from, to].map(([row, col]) =>
    isOnBoard([row, col], grid.length) ? grid[row][col] : 0,
  );
  return { from, to, source, target };
}

function tilesFit({ source, target }: Move): boolean {
  return source > 0 && (target === 0 || target === source);
}

/** Makes a move of this kind, which the rules refuse. */
function allowing(kind: MoveKind, when: (move: Move) => boolean = tilesFit): PlantedBug["run"] {
  return (grid, args) => {
    const move = moveOf(grid, args);
    if (kindOfMove(grid, args) !== kind || !when(move)) return RULES["lab.moveTo"].answer(grid, args);
    const after = mapCells(grid, (tile, cell) => {
      if (distance(cell, move.from) === 0) return 0;
      return distance(cell, move.to) === 0 ? tile + move.source : tile;
    });
    return { grid: after, returns: true };
  };
}

function leaving(isNegative: boolean): PlantedBug["run"] {
  return allowing(
    "off the board",
    (move) => tilesFit(move) && distance(move.from, move.to) === 1 && move.to.includes(-1) === isNegative,
  );
}

export const MOVE_TO_BUGS: PlantedBug[] = [
  bug("never merges", "Move a tile into an equal neighbour.", (grid, args) =>
    kindOfMove(grid, args) === "merge" ? { grid, returns: false } : RULES["lab.moveTo"].answer(grid, args),
  ),
  bug(
    "merges different tiles",
    "Move a tile into a neighbour that differs.",
    allowing("different tiles", () => true),
  ),
  bug(
    "says that an empty cell moved",
    "Move from an empty cell to its neighbour. What is returned?",
    allowing("empty source", () => true),
  ),
  bug("merges a tile with itself", "Move a tile to the cell that it is in.", allowing("same cell")),
  bug("moves diagonally", "Move a tile to an empty cell that touches it at a corner.", allowing("diagonal")),
  bug("lets a tile jump", "Move a tile to an empty cell that is two cells away.", allowing("jump")),
  bug(
    "lets a tile off the bottom or the right",
    "Move a tile one step past the last row or column.",
    leaving(false),
  ),
  bug(
    "lets a tile off the top or the left",
    "Move a tile one step past row 0 or column 0. Which number comes before 0?",
    leaving(true),
  ),
];
