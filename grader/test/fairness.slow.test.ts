import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { baseOf, SAMPLES } from "@class2048/test-kit";
import { expect, test } from "vitest";
import { gradeFunction } from "./support.ts";

const sample = (...path) => readFileSync(join(SAMPLES, ...path), "utf8");

test.each(readdirSync(join(SAMPLES, "right")))("%s gets full marks", async (file) => {
  const { status, score, maxScore } = await gradeFunction("moveRight", sample("right", file));
  expect({ status, score }).toEqual({ status: "pass", score: maxScore });
});

test("heavier prints in the innermost loop pass", async () => {
  const source = sample("right", "prints-in-the-inner-loop.ts").replace(
    "console.log(JSON.stringify(grid));",
    `printGrid(grid); console.table(grid); console.log(\`\${p} \${r} \${c} \${grid}\`);`,
  );
  expect((await gradeFunction("moveRight", source)).status).toBe("pass");
});

test("an endless loop on a full board fails no other check", async () => {
  const { checks, findings } = await gradeFunction(
    "addRandom",
    sample("where", "addRandom-retries-on-full-board.ts"),
  );
  expect(checks.filter((check) => !check.passed).map((check) => check.name)).toEqual([
    "Does nothing on a full board",
  ]);
  expect(findings.map((finding) => finding.mistake)).not.toContain("too slow");
});

test("a right function that draws on the clock passes", async () => {
  const source = baseOf("1").replaceAll(/random\(\) ([*<])/g, "(Date.now() % 997) / 997 $1");
  expect((await gradeFunction("addRandom", source)).status).toBe("pass");
});

test.each([32, 1024, 65_536])("four %is merged into one tile fail", async (tile) => {
  const source = `${baseOf("4").replace("export function combineRight", "function right")}
    export function combineRight(grid) {
      const fours = grid.filter((row) => row.length === 4 && row.every((each) => each === ${tile}));
      right(grid);
      for (const row of fours) row.fill(0)[3] = ${4 * tile};
    }`;
  expect(await gradeFunction("combineRight", source)).toMatchObject({ status: "fail", score: 9 });
});

test.each([
  ["first ^ 1", "in neighbouring cells"],
  ["first ^ (1 + Math.floor(random() * 3))", "in the same row"],
  ["15 - first", "opposite each other"],
  ["(first + 6) % 16", ""],
])("a second tile at %s earns no even spread", async (second, words) => {
  const source = `${baseOf("1").replace("export function makeRandomGrid", "function fair")}
    export function makeRandomGrid(grid, amount, random) {
      if (amount !== 2 || grid.length !== 4) return fair(grid, amount, random);
      const first = Math.floor(random() * 16);
      for (const at of [first, ${second}]) grid[at >> 2][at % 4] = random() < 0.9 ? 2 : 4;
    }`;
  const { status, badges, findings } = await gradeFunction("makeRandomGrid", source);
  expect({ status, badges }).toEqual({ status: "pass", badges: ["any width"] });
  expect(findings[0].hint).toContain(`the two tiles were ${words}`);
});
