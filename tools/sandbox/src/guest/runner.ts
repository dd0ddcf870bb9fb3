import type { Grid } from "@class2048/grid";
import type { Detail, Target } from "../types.ts";
import { looksLike } from "./find-flaw.ts";
import { methodRunner } from "./method-runner.ts";
import { random, record, seedRandom, stop } from "./record.ts";
import { type Runner, result } from "./result.ts";
import { startSteps, stopSteps } from "./steps.ts";
import { unwatch, watch } from "./watch.ts";

export function makeRunner(exported: Record<string, unknown>, target: Target, detail: Detail): Runner {
  const name = target.owner?.name ?? target.name;
  const callee = exported?.[name];
  if (typeof callee !== "function") throw stop("missing", name, Object.keys(exported ?? {}));
  if (target.owner) return methodRunner(callee, target.name, target.owner, detail);

  // Only a function that is meant to be random is handed `random`: another may have a default there.
  const call = (grid: Grid, args: number[]): unknown =>
    target.takesRandom ? callee(grid, ...args, random) : callee(grid);

  const isPlain = detail === "plain";
  return (grid, args, seed, setUp) => {
    if (!setUp && isPlain && !target.takesRandom) {
      seedRandom(seed, 0);
      result.returned = callee(grid);
      result.grid = grid;
      return;
    }
    seedRandom(seed, setUp?.unlucky ? grid.length : 0);
    const { earlier } = setUp ?? {};
    if (earlier) for (const each of earlier.calls) call(earlier.grid, each.args);
    const given = earlier && looksLike(earlier.grid, grid) ? earlier.grid : grid;
    record.grid = given;
    startSteps(detail, setUp?.mostSteps);
    result.returned = call(isPlain ? given : watch(given, detail, setUp?.lendRow), args);
    stopSteps();
    result.grid = isPlain ? given : unwatch(given);
  };
}
