// Right versions of the tasks, for judging code that calls a helper which is not right yet.
import { emptyGrid, type Grid } from "@class2048/grid";
import { endsOf, exampleGrid, kindOfMove, mergedTiles, RULES, type TaskId } from "@class2048/rules";
import { random, record } from "./record.ts";

/** The fields that the lab is given. */
interface Game {
  board: Grid;
  score: number;
}

let allowed: string[] = [];

/** The tasks whose stand-ins may be called. The task being judged is never among them. */
export function allowStandIns(ids: string[]): void {
  allowed = ids;
}

/** A pass calls this for every cell, so it makes no copies. */
function moveTo(game: Game, grid: Grid, args: number[]): boolean {
  const kind = kindOfMove(grid, args);
  if (kind !== "step" && kind !== "merge") return false;
  const [[fromRow, fromCol], [toRow, toCol]] = endsOf(args);
  grid[toRow][toCol] += grid[fromRow][fromCol];
  grid[fromRow][fromCol] = 0;
  if (kind === "merge") game.score = Math.max(game.score, grid[toRow][toCol]);
  return true;
}

export function standIn(id: TaskId, self: unknown, args: unknown[]): unknown {
  if (!allowed.includes(id)) throw new ReferenceError("'$standIn' is not defined");
  const rule = RULES[id];
  const game = id.includes(".") ? (self as Game) : undefined;
  if (game && rule.clears) {
    game.board = emptyGrid(game.board?.length || record.grid.length);
    game.score = 0;
  }
  const grid = game ? game.board : (args[0] as Grid);
  if (game && rule.family === "moveTo") return moveTo(game, grid, args as number[]);
  const answer = rule.answer(
    grid,
    args.filter((arg) => typeof arg === "number"),
  );
  const after = exampleGrid(answer, random);
  if (game && rule.toward) game.score = Math.max(game.score, ...mergedTiles(grid, after));
  // Only the cells that differ are written, so that rows which are one array still show as such.
  const changes = after.flatMap((cells, row) =>
    cells.flatMap((cell, col) => (cell === grid[row][col] ? [] : [[row, col, cell]])),
  );
  for (const [row, col, cell] of changes) grid[row][col] = cell;
  return answer.returns;
}
