import { emptyGrid, type GameFunctions, type Grid, type Random } from "@class2048/grid";
import type { Direction, Merge } from "@class2048/rules";
import { type Game, makeMove, startGame } from "./game.ts";
import type { Players } from "./players.ts";
import { type GameCall, refereed } from "./referee.ts";

/** A position, and the calls that led to it from the board before. */
export interface Turn extends Game {
  steps: GameCall[];
  before: Grid;
  direction?: Direction;
}

/** The game under a referee. It keeps no position, so one match can serve many players. */
export interface Match {
  start: (size: number) => Turn;
  move: (game: Game, direction: Direction) => Turn;
}

export function makeMatch(players: Players, random: Random, raw: boolean = false, merge?: Merge): Match {
  const take = (before: Grid, play: (functions: GameFunctions) => Game): Turn => {
    const steps: GameCall[] = [];
    const { grid, score, won, over } = play(refereed({ players, raw, merge }, (step) => steps.push(step)));
    return { grid, score, won, over, steps, before };
  };
  return {
    start: (size) => take(emptyGrid(size), (functions) => startGame(functions, size, random)),
    move: (game, direction) => ({
      ...take(game.grid, (functions) => makeMove(functions, game, direction, random)),
      direction,
    }),
  };
}
