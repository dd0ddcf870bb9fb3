import { type LabGame, startLabGame } from "@class2048/game";
import { type Direction, STANDARD_SIZE } from "@class2048/rules";
import {
  compileProgram,
  type Host,
  type Outcome,
  type Shown,
  type ShownGrid,
  type Sources,
} from "@class2048/sandbox/core";

const MOST_PRINTS = 40;

export interface LabMove {
  /** The board and score after each call that was made. */
  frames: { grid: ShownGrid; score: Shown }[];
  prints: string[];
}

/** Plays as the lab's console program does. With no command, it makes a new instance. */
export function makeLabPlayer(
  host: Host,
): (job: { sources: Sources; command?: Direction | "reset" }) => Promise<LabMove> {
  let game: LabGame | undefined;
  const prints: string[] = [];
  const play = async (sources: Sources, command?: Direction | "reset"): Promise<Outcome[]> => {
    if (game && command) return game.play(command);
    const seed = Math.floor(Math.random() * 2 ** 31);
    game = await startLabGame(await compileProgram(sources, host), STANDARD_SIZE, seed, (line) =>
      prints.push(line),
    );
    return [game.start];
  };
  return async ({ sources, command }) => {
    prints.length = 0;
    try {
      const calls = await play(sources, command);
      const frames = calls.map(({ grid, numbers }) => ({ grid, score: numbers?.[1] ?? 0 }));
      return { frames, prints: prints.slice(0, MOST_PRINTS) };
    } catch (error) {
      game = undefined;
      throw error;
    }
  };
}
