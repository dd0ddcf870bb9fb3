import type { Grid } from "@class2048/grid";
import type { Detail, SetUp, Target } from "../types.ts";
import { methodRunner } from "./method-runner.ts";
import type { Result } from "./pack-outcome.ts";
import { random, seedRandom } from "./record.ts";
import { stop } from "./stop.ts";
import { unwatch, watch } from "./watch.ts";

export type Runner = (grid: Grid, args: number[], seed: number, setUp: SetUp | undefined) => Result;

export function makeRunner(exported: Record<string, unknown>, target: Target, detail: Detail): Runner {
  const name = target.owner?.name ?? target.name;
  const callee = exported?.[name];
  if (typeof callee !== "function") throw stop("missing", name, Object.keys(exported ?? {}));
  if (target.owner) return methodRunner(callee, target.name, target.owner, detail);

  // Only a function that is meant to be random is handed `random`: another may have a default there.
  const call = (grid: Grid, args: number[]): unknown =>
    target.takesRandom ? callee(grid, ...args, random) : callee(grid);

  return (grid, args, seed, setUp) => {
    seedRandom(seed, setUp?.unlucky ? grid.length : 0);
    if (setUp?.earlier) for (const earlier of setUp.earlier.calls) call(setUp.earlier.grid, earlier.args);
    const returned = call(detail === "plain" ? grid : watch(grid, setUp?.lendRow), args);
    return { grid: detail === "plain" ? grid : unwatch(grid), returned };
  };
}
