import { readFileSync } from "node:fs";
import { join } from "node:path";
import { SAMPLES } from "@class2048/test-kit";
import { expect, test } from "vitest";
import { feedbackOn } from "../src/reports/finding-text.ts";
import { edited, gradeFunction } from "./support.ts";

const gradeSample = (name, rest) =>
  gradeFunction(name, readFileSync(join(SAMPLES, "where", `${name}-${rest}.ts`), "utf8"));

test("of two mistakes, the one with a specific hint leads", async () => {
  const { findings } = await gradeSample("isOver", "two-mistakes-hide-both-hints");
  expect(findings[0].hint).toContain("misses a stacked pair anywhere");
});

test("moveTo with no test for neighbours is told so", async () => {
  const { findings } = await gradeSample("moveTo", "no-neighbour-test");
  expect(findings[0].mistake).toBe("neighbours are not checked");
});

test("a fault at one width names that width, and the pass is praised", async () => {
  const result = await gradeSample("isOver", "false-hint-at-other-width");
  expect(result.findings[0].hint).toMatch(/^It returns false on every (\d)×\1 board\./);
  expect(feedbackOn(result)).toMatch(/^Well done.*\n.*--verbose shows the board\.$/);
});

test("right code that prints too much for wide boards is not said to assume a width", async () => {
  const print = "if (grid.length > 6) for (let i = 0; i < 2000; i++) console.log(i);";
  const source = edited("2", ["let freeCol", `${print} let freeCol`]);
  const { status, findings } = await gradeFunction("moveRight", source);
  expect([status, findings[0].mistake]).toEqual(["pass", "too much work on wide boards"]);
});
