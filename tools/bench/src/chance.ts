// A right random function must never fail by chance, whatever the seed.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gradeWork, loadSettings } from "@class2048/grader";
import { GROUPS } from "@class2048/rules";
import { baseOf, SAMPLES, solutionOf } from "@class2048/test-kit";

/** Set CHANCE_SEEDS for a shorter run. */
const SEEDS = Number(process.env.CHANCE_SEEDS ?? 200);

function attempts(...names: string[]): string {
  return names
    .map((name) => readFileSync(join(SAMPLES, "attempts", "right", `${name}.ts`), "utf8"))
    .join("\n");
}

export async function measure(): Promise<boolean> {
  const atTheLimit = baseOf("1")
    .replace("Math.floor(random() * emptyCells.length)", "random() < 0.75 ? 0 : $&")
    .replace("0.9", "0.95");
  const guessing = attempts("addRandom-guarded-rejection", "makeRandomGrid-new-rows");
  const subjects = [
    { name: "the solution", source: solutionOf("1"), mayWarn: false },
    { name: "guessing cells", source: guessing, mayWarn: false },
    { name: "a quarter of the fair share, and 5% fours", source: atTheLimit, mayWarn: true },
  ];
  const settings = loadSettings({});
  let wronged = 0;
  for (const { name, source, mayWarn } of subjects) {
    const work = { sources: { files: { "src/index.ts": source } } };
    let right = 0;
    for (let seed = 0; seed < SEEDS; seed++) {
      const { status, functions } = (await gradeWork(GROUPS[0], work, { ...settings, seed })).result;
      if (status === "pass" && (mayWarn || functions.every((each) => each.findings.length === 0))) right++;
    }
    console.log(`${name}: passed${mayWarn ? "" : " with no warning"} on ${right} of ${SEEDS} seeds`);
    wronged += SEEDS - right;
  }
  return wronged === 0;
}
