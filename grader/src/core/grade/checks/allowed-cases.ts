import { count } from "@class2048/common/words";
import type { Grid } from "@class2048/grid";
import { RULES, SIZES, type Task, tilesOf } from "@class2048/rules";

const MOST_TILES_ASKED = 1000;

/** Why the rules say nothing about this call, if so. */
export function whyNotAllowed(task: Task, grid: Grid, args: number[]): string | undefined {
  if (!SIZES.includes(grid.length)) return `the board is ${grid.length} wide, but widths go from 2 to 8`;
  if (
    args.length !== task.parameters.length ||
    !args.every((arg) => Number.isInteger(arg) && Math.abs(arg) <= MOST_TILES_ASKED)
  ) {
    const wanted = `${count(task.parameters.length, "whole number")} up to ${MOST_TILES_ASKED} (${task.parameters.join(", ")})`;
    return `${task.name} takes ${task.parameters.length > 0 ? wanted : "no numbers"} besides the board`;
  }
  if (RULES[task.id].given !== "an empty board") return undefined;
  if (tilesOf(grid).length > 0) return `${task.name} is always given an empty board`;
  return args[0] < 0 ? "numInitial cannot be negative" : undefined;
}

/** A task that starts from an empty board can do without one. */
export function needsNoBoard(task: Task): boolean {
  return RULES[task.id].given !== undefined;
}
