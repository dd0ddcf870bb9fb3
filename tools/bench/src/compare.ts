// What the benchmarks that run beside vitest have in common.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type Group, LAB } from "@class2048/rules";
import { baseOf, SAMPLES } from "@class2048/test-kit";
import { median } from "./baseline.ts";

export function report(name: string, value: number, target: number, detail: string): boolean {
  console.log(`${name}: ${Number(value.toFixed(2))} (target ${target} or less; ${detail})`);
  return value <= target;
}

export function reportRatio(name: string, ours: number, vitest: number, target: number): boolean {
  return report(
    name,
    ours / vitest,
    target,
    `${Math.round(ours)} ms against vitest's ${Math.round(vitest)} ms`,
  );
}

/** The sides take turns, so that a busy spell on the machine hits them all. The first round only warms up. */
export async function medians(sides: (() => Promise<number>)[], rounds: number): Promise<number[]> {
  const times: number[][] = sides.map(() => []);
  for (let round = 0; round <= rounds; round++) {
    for (const [at, side] of sides.entries()) times[at].push(await side());
  }
  return times.map((each) => median(each.slice(1)));
}

/** The group's first wrong sample attempt. The lab's allows diagonal moves. */
export function wrongAnswerOf(group: Group): string {
  if (group === LAB)
    return baseOf(LAB.id).replace(/(Math.abs\(.*?\)) \+ (Math.abs\(.*?\))/, "Math.max($1, $2)");
  const folder = join(SAMPLES, "attempts", "wrong");
  const [file] = readdirSync(folder).filter((name) =>
    group.tasks.some((task) => name.startsWith(`${task.name}-`)),
  );
  return readFileSync(join(folder, file), "utf8");
}
