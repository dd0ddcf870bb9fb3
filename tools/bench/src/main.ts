import { importTypeScript } from "@class2048/loader";

/** Each is a file in this folder that exports `measure()`, which prints its figures and says whether they meet the target. */
const BENCHMARKS = [
  "speed",
  "workbench",
  "batch",
  "mark",
  "gradebook",
  "classroom",
  "chance",
  "repeat",
  "mutants",
  "progress",
  "lines",
];

const asked = process.argv.slice(2);
if (asked.every((name) => BENCHMARKS.includes(name))) {
  for (const name of asked.length > 0 ? asked : BENCHMARKS) {
    console.log(`\n== ${name} ==`);
    const { measure } = await importTypeScript<{ measure: () => Promise<boolean> }>(
      new URL(`./${name}.ts`, import.meta.url),
    );
    if (!(await measure())) process.exitCode = 1;
  }
} else {
  console.error(`Choose from: ${BENCHMARKS.join(", ")}.`);
  process.exitCode = 2;
}
