// A package's `pnpm test`, in the students' copy.
import { cpSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "@class2048/common";
import { baseOf, pathOf, run, runProgram, tempFolder, writeFiles } from "@class2048/test-kit";
import { beforeAll, expect, test } from "vitest";

const handout = join(tempFolder(), "students' copy");
beforeAll(async () => {
  const config = join(writeFiles(tempFolder(), { "any.yaml": "merge: any" }), "any.yaml");
  expect((await run(["handout", handout, "--config", config])).code).toBe(0);
});

/** Runs vitest in a package's folder, with this checkout's vitest in place of an install. */
async function vitestOn(id, files) {
  const copy = tempFolder();
  cpSync(handout, copy, { recursive: true });
  writeFiles(copy, Object.fromEntries(Object.entries(files).map(([file, text]) => [pathOf(id, file), text])));
  mkdirSync(join(copy, "node_modules", "@class2048"), { recursive: true });
  symlinkSync(join(ROOT, "node_modules", "vitest"), join(copy, "node_modules", "vitest"), "junction");
  symlinkSync(join(copy, "packages", "grid"), join(copy, "node_modules", "@class2048", "grid"), "junction");
  const vitest = join(ROOT, "node_modules", "vitest", "vitest.mjs");
  const { code, stdout, stderr } = await runProgram(process.execPath, [vitest, "run"], {
    cwd: join(copy, pathOf(id, "")),
    env: { NO_COLOR: "1" },
  });
  return { code, output: stdout + stderr };
}

test.each([true, false])("return %s fails both functions of group 7", async (said) => {
  const source = `export const isFull = () => ${said};\nexport const isOver = () => ${said};`;
  const { code, output } = await vitestOn("7", { "src/index.ts": source });
  expect(code).toBe(1);
  for (const name of ["isFull", "isOver"]) expect(output).toMatch(new RegExp(`FAIL .* ${name}, example`));
});

test("a board that a student adds is run and drawn, and a wrong prediction is blamed on the test", async () => {
  const boards = `${readFileSync(join(handout, pathOf("2", "boards.yaml")), "utf8")}
  - name: ours
    board: 512 . . . / . . . . / . . . . / . . . .
  - name: misread
    board: 2 2 / . .
    expected: . 4 / . .
`;
  const source = baseOf("2").replace(/(?<=function moveRight.*\{)/, "if (grid[0][0] === 512) return;");
  const { code, output } = await vitestOn("2", { "src/index.ts": source, "boards.yaml": boards });
  expect(code).toBe(1);
  expect(output).toMatch(
    /FAIL .* moveRight, boards.yaml: ours[\s\S]*given +expected +got\n *512 +\. +\. +\./,
  );
  expect(output).toContain('in your test, not in your code: the case "misread"');
  expect(output).toMatch(/2 failed \| 6 passed/);
});

test("an endless loop that prints is stopped, in the boards' tests and in a hand-written one", async () => {
  const source = `export function moveRight(grid: number[][]): void {
    rows: for (const row of grid) for (let col = 0; col < 4; col++) if (row[col]) continue rows;
    do grid.length; while (false);for (const _ in grid);
    while (grid.length > 0) console.log(grid);
  }`;
  const { code, output } = await vitestOn("2", { "src/index.ts": source });
  expect(code).toBe(1);
  expect(output).toMatch(/a second slide changes nothing\n.*loop was stopped.*\n.*src.index.ts:4/);
  expect(output).toMatch(/6 failed/);
  expect(output.split("\n").length).toBeLessThan(1000);
});

test("the lab's starter fails every test, and any accepted merge passes", async () => {
  const lab = await vitestOn("lab", {});
  expect(lab.output).toContain("not written yet");
  expect(lab.output).toMatch(/Tests +(\d+) failed \(\1\)/);
  expect((await vitestOn("4", { "src/index.ts": baseOf("textbook-merge") })).code).toBe(0);
});
