import type { Match, Turn } from "@class2048/game";
import { type Direction, isDirection, sameGrid } from "@class2048/rules";

const MOST_UNDOS = 1000;

type Action = Direction | "undo" | "restart";

/** The current turn, the undo history and the best score. */
export interface PlayState {
  turn: Turn;
  earlier: Turn[];
  best: number;
}

export const WORDS: Map<string, Action | "quit"> = new Map(
  Object.entries({ up: "w", left: "a", down: "s", right: "d", undo: "u", restart: "r", quit: "q" }).flatMap(
    ([word, key]) => [word, key].map((typed) => [typed, word as Action | "quit"]),
  ),
);

export function applyAction(match: Match, state: PlayState, action: Action): PlayState {
  const { turn, earlier, best } = state;
  if (action === "undo") return { turn: earlier.at(-1) ?? turn, earlier: earlier.slice(0, -1), best };
  if (turn.over && isDirection(action)) return state;
  const next = action === "restart" ? match.start(turn.grid.length) : match.move(turn, action);
  // A restart can be undone too, since R is an easy key to hit by mistake.
  const isNew = action === "restart" || !sameGrid(next.grid, turn.grid);
  return {
    turn: next,
    earlier: isNew ? [...earlier.slice(-MOST_UNDOS), turn] : earlier,
    best: Math.max(best, next.score),
  };
}
