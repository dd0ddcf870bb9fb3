// `pnpm grade` and watch mode, each beside vitest.
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { ROOT } from "@class2048/common";
import { GROUPS_AND_LAB, type Group } from "@class2048/rules";
import { makeClass, pathOf, start } from "@class2048/test-kit";
import { timeProgram, writeBaselineSuites } from "./baseline.ts";
import { compareVerdicts, measureRun, medians, report, reportRatio } from "./compare.ts";

const ROUNDS = 15;

/** Each save is a new text, so nothing can be remembered from the one before. */
async function compareWatch(suites: string, group: Group): Promise<boolean> {
  const from = makeClass();
  const child = start(["grade", group.id, "--watch", "--format", "json", "--from", from]);
  const verdicts = createInterface({ input: child.stdout });
  await once(verdicts, "line");
  const timeSave = async (source: string, isRight: boolean): Promise<number> => {
    await sleep(200);
    const startedAt = performance.now();
    writeFileSync(join(from, pathOf(group.id)), `${source}\n// saved at ${startedAt}`);
    const [line] = await once(verdicts, "line");
    if ((JSON.parse(line).groups[0].status === "pass") !== isRight)
      throw new Error(`A wrong verdict: ${line}`);
    return performance.now() - startedAt;
  };
  return compareVerdicts("Save to verdict", group, suites, timeSave).finally(() => child.kill());
}

async function gradeOnce(from: string): Promise<{ seconds: number; megabytes: number; summary: string }> {
  const { stdout, ...used } = await measureRun(["grade", "--from", from]);
  return { ...used, summary: /[\d,]+ boards checked/.exec(stdout)?.[0] ?? "" };
}

export async function measure(): Promise<boolean> {
  const pnpm = process.env.npm_execpath;
  if (!pnpm) {
    console.error("This one times pnpm too, so start it with: pnpm bench speed");
    return false;
  }
  const throughPnpm = (...args: string[]): Promise<number> =>
    timeProgram(process.execPath, [pnpm, ...args], ROOT);
  const suites = writeBaselineSuites();
  const [ours, vitest] = await medians(
    [() => throughPnpm("grade"), () => throughPnpm("exec", "vitest", "run", "--root", suites)],
    ROUNDS,
  );
  const met = [reportRatio("The whole class", ours, vitest, 0.65)];
  for (const group of GROUPS_AND_LAB) met.push(await compareWatch(suites, group));
  const solved = await gradeOnce(ROOT);
  const broken = await gradeOnce(
    makeClass({
      2: "export function moveRight() { while (true) {} }",
      3: "export function moveDown() { const all = []; for (;;) all.push(new Array(1e5).fill(0)); }",
      4: "export function combineRight() { new Array(2e9).indexOf(1); }",
      5: "export function combineDown(grid) { for (;;) console.log(grid); }",
    }),
  );
  met.push(
    report("Peak memory, MB", solved.megabytes, 250, solved.summary),
    report("Four runaway groups, seconds", broken.seconds, 10, broken.summary),
    report("Four runaway groups, MB", broken.megabytes, 500, broken.summary),
  );
  return met.every(Boolean);
}
