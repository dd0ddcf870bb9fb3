import type { GameCall, Turn } from "@class2048/game";
import { type Direction, sameGrid } from "@class2048/rules";

export const ARROWS: Record<Direction, string> = { up: "↑", left: "←", down: "↓", right: "→" };

export function describeCall({ function: name, group, fault, returned }: GameCall, team?: number): string {
  const call = returned === undefined ? name : `${name} says ${returned}`;
  const who = team === undefined ? `task ${group}` : `team ${team}`;
  return fault ? `${call}: a stand-in, as ${who}'s ${fault.reason}.` : `${call}: ${who}'s own code.`;
}

export function describeTurn({ direction, before, grid, steps }: Turn): string {
  const own = steps.filter((step) => !step.standIn).length;
  const moved = sameGrid(before, grid) ? `Nothing moves ${direction}` : `Moved ${direction}`;
  const share = own === 0 ? "no step was ours" : `${own} of ${steps.length} steps ours`;
  const whose = own === steps.length ? "every step was ours" : share;
  return `${direction ? moved : "New game"}: ${whose}.`;
}
