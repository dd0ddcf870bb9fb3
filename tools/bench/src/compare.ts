// What the benchmarks have in common.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type Group, LAB } from "@class2048/rules";
import { BIN, baseOf, runProgram, SAMPLES, solutionOf } from "@class2048/test-kit";
import { timeOnePackage } from "./baseline.ts";

/** Each thread prints the whole process's peak as it ends. */
const PRINT_PEAK =
  'data:text/javascript,process.on("exit",()=>console.error("peak",process.resourceUsage().maxRSS))';

/** Runs one class2048 command, for its time and its peak memory. */
export async function measureRun(
  args: string[],
): Promise<{ stdout: string; seconds: number; megabytes: number }> {
  const startedAt = performance.now();
  const { stdout, stderr } = await runProgram(process.execPath, ["--import", PRINT_PEAK, BIN, ...args]);
  const seconds = (performance.now() - startedAt) / 1000;
  const peaks = [...stderr.matchAll(/peak (\d+)/g)].map((match) => Number(match[1]));
  if (peaks.length === 0) throw new Error(`${args[0]} did not end properly:\n${stderr}`);
  return { stdout, seconds, megabytes: Math.round(Math.max(...peaks) / 1024) };
}

export function report(name: string, value: number, target: number, detail: string): boolean {
  console.log(`${name}: ${Number(value.toPrecision(3))} (target ${target} or less; ${detail})`);
  return value <= target;
}

export function reportRatio(name: string, ours: number, vitest: number, target: number): boolean {
  const detail = `${Math.round(ours)} ms against vitest's ${Math.round(vitest)} ms`;
  return report(name, ours / vitest, target, detail);
}

/** The sides take turns, so that a busy spell on the machine hits them all. The first round only warms up. */
export async function medians(sides: (() => Promise<number>)[], rounds: number): Promise<number[]> {
  const times: number[][] = sides.map(() => []);
  for (let round = 0; round <= rounds; round++) {
    for (const [at, side] of sides.entries()) times[at].push(await side());
  }
  return times.map((each) => each.slice(1).sort((a, b) => a - b)[rounds >> 1]);
}

export function endlessAnswerOf({ tasks }: Group): string {
  return tasks.map(({ name }) => `export function ${name}() { while (true) {} }`).join("\n");
}

/** One of the group's wrong sample attempts. The lab's allows diagonal moves. */
export function wrongAnswerOf(group: Group, which: number = 0): string {
  if (group === LAB)
    return baseOf(LAB.id).replace(/(Math.abs\(.*?\)) \+ (Math.abs\(.*?\))/, "Math.max($1, $2)");
  const folder = join(SAMPLES, "attempts", "wrong");
  const files = readdirSync(folder).filter((name) =>
    group.tasks.some((task) => name.startsWith(`${task.name}-`)),
  );
  return readFileSync(join(folder, files[which % files.length]), "utf8");
}

/** Times a right and a wrong answer beside vitest. `timeVerdict` throws if the verdict is not the one expected. */
export async function compareVerdicts(
  name: string,
  group: Group,
  suites: string,
  timeVerdict: (source: string, isRight: boolean) => Promise<number>,
): Promise<boolean> {
  const sides = [
    () => timeVerdict(solutionOf(group.id), true),
    () => timeVerdict(wrongAnswerOf(group), false),
  ];
  const [right, wrong, vitest] = await medians([...sides, () => timeOnePackage(suites)], 7);
  const met = Object.entries({ right, wrong }).map(([kind, ours]) =>
    reportRatio(`${name}, ${group.package}, ${kind}`, ours, vitest, group === LAB ? 1 : 0.35),
  );
  return met.every(Boolean);
}
