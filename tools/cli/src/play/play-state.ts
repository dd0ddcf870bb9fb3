import { list } from "@class2048/common";
import type { GameCall, Match, Turn } from "@class2048/game";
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

export function describeState({ over, won }: Turn): string {
  if (over) return won ? "Game over, but you made 2048!" : "Game over: no move is left.";
  return won ? "You made 2048! Play on if you like." : "";
}

/** Says whose steps a stand-in took, one line for each reason. */
export function describeFaults(steps: GameCall[]): string[] {
  const faults = new Map<string, Set<string>>();
  for (const step of steps) {
    if (!step.fault) continue;
    const label = `${step.standIn ? "Stand-in" : "Left to stand"} (${step.fault.reason.replace(/^is /, "")})`;
    faults.set(label, (faults.get(label) ?? new Set<string>()).add(`group ${step.group}'s ${step.function}`));
  }
  return [...faults].map(([label, names]) => `${label}: ${list([...names])}`);
}

export function describeStep(step: GameCall): string {
  const call = `${step.function}${step.returned === undefined ? "" : ` says ${step.returned}`}`;
  if (!step.fault) return `${call}, by group ${step.group}`;
  return `${call}, by ${step.standIn ? "a stand-in: " : ""}group ${step.group}${step.standIn ? "'s" : ", which"} ${step.fault.reason}`;
}
