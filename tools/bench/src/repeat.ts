// The same code must get the same record, however busy the machine is.
import { spawn } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { Report } from "@class2048/grader";
import { SAMPLES, tempFolder, writeFiles } from "@class2048/test-kit";
import { measureRun } from "./compare.ts";

const FOLDERS = ["attempts/right", "attempts/wrong", "right", "where", "lab-steps"];
/** Set REPEAT_SIZE for a shorter run, on samples from all through the list. */
const MOST_SAMPLES = Number(process.env.REPEAT_SIZE ?? Infinity);
const CONDITIONS = [
  { name: "quiet", jobs: 1, busy: 0 },
  { name: "--jobs 8", jobs: 8, busy: 0 },
  { name: "beside six busy processes", jobs: 2, busy: 6 },
];
/** It ends by itself if the benchmark is killed. */
const SPIN = `for (;;) process.kill(${process.pid}, 0);`;

function readSamples(): [string, string][] {
  const all = FOLDERS.flatMap((folder) =>
    readdirSync(join(SAMPLES, folder)).map((file): [string, string] => [
      `${folder.replace("/", "-")}-${file}`,
      readFileSync(join(SAMPLES, folder, file), "utf8"),
    ]),
  );
  return all.filter((_, at) => at % Math.max(1, Math.ceil(all.length / MOST_SAMPLES)) === 0);
}

async function gradeAll(folder: string, jobs: number, busy: number): Promise<Report["groups"]> {
  const spinners = Array.from({ length: busy }, () =>
    spawn(process.execPath, ["-e", SPIN], { stdio: "ignore" }),
  );
  try {
    const { stdout } = await measureRun(["batch", folder, "--format", "json", "--jobs", String(jobs)]);
    return (JSON.parse(stdout) as Report).groups;
  } finally {
    for (const spinner of spinners) spinner.kill();
  }
}

export async function measure(): Promise<boolean> {
  const samples = readSamples();
  const folder = writeFiles(tempFolder(), Object.fromEntries(samples));
  let first: Report["groups"] | undefined;
  let holds = true;
  for (const { name, jobs, busy } of CONDITIONS) {
    const records = await gradeAll(folder, jobs, busy);
    first ??= records;
    const differing = first.filter((record, at) => !isDeepStrictEqual(record, records[at]));
    console.log(
      `${name}: ${records.length} records of ${samples.length} samples, ${differing.length} differ`,
    );
    for (const { submission } of differing) console.log(`  ${submission}`);
    holds &&= differing.length === 0 && records.length === first.length && records.length >= samples.length;
  }
  return holds;
}
