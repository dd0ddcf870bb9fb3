// What a teacher would use instead: vitest, running only the fixture boards.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "@class2048/common";
import { loadSettings } from "@class2048/grader";
import { GROUPS, type Group, RULES } from "@class2048/rules";
import { runProgram } from "@class2048/test-kit";

const VITEST: string = join(ROOT, "node_modules", "vitest", "vitest.mjs");

function suiteFor(group: Group): string {
  const tests = loadSettings({})
    .fixtures.filter(({ task }) => group.tasks.includes(task))
    .map(({ task, grid, args, name }) => {
      const { newTiles, returns, grid: expected } = RULES[task.id].answer(grid, args);
      const call = `code.${task.name}(${["grid", ...args, "Math.random"].join(", ")})`;
      const tiles = expected.flat().filter(Boolean).length + (newTiles?.count ?? 0);
      const onGrid = newTiles
        ? `expect(grid.flat().filter(Boolean)).toHaveLength(${tiles})`
        : `expect(grid).toEqual(${JSON.stringify(expected)})`;
      const check = returns === undefined ? `${call}; ${onGrid}` : `expect(${call}).toBe(${returns})`;
      return `test(${JSON.stringify(name)}, () => { const grid = ${JSON.stringify(grid)}; ${check}; });`;
    });
  return [
    `import { expect, test } from "vitest";`,
    `import * as code from "../../../packages/${group.package}/src/index.ts";`,
    ...tests,
  ].join("\n");
}

/** Writes one suite for each group, named after its package, and returns their folder. It is removed at exit. */
export function writeBaselineSuites(): string {
  const folder = mkdtempSync(join(ROOT, "tools", "bench", "baseline-"));
  process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
  // Without a config of its own, vitest would spend time on ours.
  writeFileSync(join(folder, "vitest.config.mjs"), "export default {};");
  for (const group of GROUPS) writeFileSync(join(folder, `${group.package}.test.ts`), suiteFor(group));
  return folder;
}

/** Milliseconds for a program that must succeed. */
export async function timeProgram(program: string, args: string[], cwd?: string): Promise<number> {
  const startedAt = performance.now();
  const { code, stdout, stderr } = await runProgram(program, args, { cwd });
  if (code !== 0) throw new Error(`${args.join(" ")} failed:\n${stdout}${stderr}`);
  return performance.now() - startedAt;
}

/** One vitest run of one package's fixture boards, started by Node with no pnpm in between. */
export function timeOnePackage(suites: string): Promise<number> {
  return timeProgram(process.execPath, [VITEST, "run", "--root", suites, "group4"]);
}
