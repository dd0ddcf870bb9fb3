import { list } from "@class2048/common";
import type { GameCall, Turn } from "@class2048/game";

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
