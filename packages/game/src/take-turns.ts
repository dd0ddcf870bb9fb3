// The game on code that may change between one move and the next.
import { type Direction, groupWithId, type Merge, STANDARD_SIZE } from "@class2048/rules";
import { compileProgram, type Host, type Sources } from "@class2048/sandbox/core";
import type { Game } from "./game.ts";
import { makeMatch, type Turn } from "./match.ts";
import { openPlayers, type Players, withSlowCallLimit } from "./players.ts";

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
