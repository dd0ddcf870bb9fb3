import { emptyGrid, type GameFunctions, type Grid, type Random } from "@class2048/grid";
import { type Direction, groupWithId, type Merge, STANDARD_SIZE } from "@class2048/rules";
import { compileProgram, type Host, type Sources } from "@class2048/sandbox/core";
import { type Game, makeMove, startGame } from "./game.ts";
import { openPlayers, type Players, withSlowCallLimit } from "./players.ts";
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

// The game on code that may change between one move and the next.

export interface Move {
  game: Game;
  direction: Direction;
}

interface TurnJob {
  /** Stand-ins play for the groups that are not here. */
  lineup: { groupId: string; team?: number; sources: Sources }[];
  merge?: Merge;
  /** Left out for a new game. */
  move?: Move;
}

export function makeTurnTaker(host: Host): (job: TurnJob) => Promise<Turn> {
  // By task and team, since teams take turns.
  const loaded = new Map<string, { text: string; players: Players }>();
  return async ({ lineup, merge, move }) => {
    const players: Players = {};
    for (const { groupId, team, sources } of lineup) {
      const [key, text] = [`${groupId}.${team}`, JSON.stringify(sources)];
      if (loaded.get(key)?.text !== text) {
        const opened = await openPlayers(groupWithId(groupId), await compileProgram(sources, host));
        loaded.set(key, { text, players: withSlowCallLimit(opened) });
      }
      Object.assign(players, loaded.get(key)?.players);
    }
    const match = makeMatch(players, Math.random, false, merge);
    return move ? match.move(move.game, move.direction) : match.start(STANDARD_SIZE);
  };
}
