import type { Grid } from "@class2048/grid";
import { allowedScores, findTask, highestTile, mergedTiles, RULES } from "@class2048/rules";
import type { Outcome } from "@class2048/sandbox/core";
import type { Case } from "../checks/check.ts";

/** These two are tried as if in mid-game, so that what they do to the score shows. */
export function startingScore({ task, grid }: Case): number | undefined {
  return task.name === "reset" || task.name === "placeRandom" ? highestTile(grid) : undefined;
}

export function isScoreRight(given: Case, { grid, numbers }: Outcome): boolean {
  if (!numbers) return true;
  const [before, after] = numbers;
  if (RULES[given.task.id].clears) return after === 0;
  if (after === before && RULES[given.task.id].family !== "pass") return true;
  if (after === highestTile(grid as Grid) && !given.setUp) return true;
  if (scoresAfter(given, grid as Grid).includes(after as number)) return true;
  // A score that was wrong already is the fault of whatever made it so.
  const isAfterReset = given.setUp?.earlier?.calls.at(-1)?.name === "reset";
  return after === before && !isAfterReset && !scoresAfter(given, given.grid).includes(before as number);
}

/** The scores that the lab allows once a case has led to this board. */
export function scoresAfter(given: Case, grid: Grid): number[] {
  if (RULES[given.task.id].clears) return [0];
  const merged = RULES[given.task.id].family === "random" ? [] : mergedTiles(given.grid, grid);
  return allowedScores(Math.max(mergedEarlier(given), ...merged), highestTile(grid));
}

function mergedEarlier(given: Case): number {
  const { setUp, task: judged } = given;
  const history = setUp?.beside ? undefined : setUp?.earlier;
  let highest = startingScore(given) ?? 0;
  let grid = history?.grid ?? [];
  for (const { name, args } of history?.calls ?? []) {
    const task = findTask(`lab.${name}`);
    const next = task ? RULES[task.id].answer(grid, args).grid : grid;
    // A bare moveTo may leave the score alone, and then a pass need not know of its merge.
    const counts = name !== "moveTo" || judged.name === "moveTo";
    if (counts) highest = name === "reset" ? 0 : Math.max(highest, ...mergedTiles(grid, next));
    grid = next;
  }
  return highest;
}
