// `pnpm batch` on a large course, beside one vitest run for each submission.

import type { Report } from "@class2048/grader";
import { GROUPS, type Group } from "@class2048/rules";
import { solutionOf, tempFolder, writeFiles } from "@class2048/test-kit";
import { strToU8, zipSync } from "fflate";
import { timeOnePackage, writeBaselineSuites } from "./baseline.ts";
import { endlessAnswerOf, measureRun, medians, report, wrongAnswerOf } from "./compare.ts";

/** Set BATCH_SIZE for a shorter run. */
const LARGE = Number(process.env.BATCH_SIZE ?? 1000);
const SMALL = LARGE / 10;

type Kind = "right" | "wrong" | "endless";

/** Of every twenty, one is endless and seven are wrong. */
function kindOf(at: number): Kind {
  if (at % 20 === 9) return "endless";
  return at % 20 < 14 && at % 2 === 0 ? "wrong" : "right";
}

function sourceOf(group: Group, at: number): string {
  const kind = kindOf(at);
  if (kind === "right") return solutionOf(group.id);
  return kind === "endless" ? endlessAnswerOf(group) : wrongAnswerOf(group, Math.floor(at / 7));
}

/** No two have the same code. They take turns at being a lone file, a folder and a zip. */
function writeSubmissions(amount: number): string {
  const files = Array.from({ length: amount }, (_, at) => {
    const group = GROUPS[at % GROUPS.length];
    const source = `${sourceOf(group, at)}\nexport const student = ${at};\n`;
    const path = `${group.package}/src/index.ts`;
    if (at % 3 === 0) return [`${at}.ts`, source];
    return at % 3 === 1 ? [`${at}/${path}`, source] : [`${at}.zip`, zipSync({ [path]: strToU8(source) })];
  });
  return writeFiles(tempFolder(), Object.fromEntries(files));
}

async function timeBatch(amount: number): Promise<{ seconds: number; megabytes: number }> {
  const folder = writeSubmissions(amount);
  const { stdout, seconds, megabytes } = await measureRun(["batch", folder, "--format", "json"]);
  const { groups }: Report = JSON.parse(stdout);
  const misjudged = groups.filter((group, at) => (group.status === "pass") !== (kindOf(at) === "right"));
  if (groups.length !== amount || misjudged.length > 0) throw new Error("The batch gave wrong verdicts.");
  console.log(`${amount} submissions: ${seconds.toFixed(1)} s, ${megabytes} MB at the peak`);
  return { seconds, megabytes };
}

export async function measure(): Promise<boolean> {
  const suites = writeBaselineSuites();
  const [vitest] = await medians([() => timeOnePackage(suites)], 5);
  console.log(`One vitest run of one package: ${Math.round(vitest)} ms`);

  const small = await timeBatch(SMALL);
  const large = await timeBatch(LARGE);
  const share = large.seconds / ((LARGE * vitest) / 1000);
  const growth = large.seconds / LARGE / (small.seconds / SMALL);
  return [
    report(`Share of ${LARGE} vitest runs`, share, 0.1, `${large.seconds.toFixed(1)} s`),
    report("Peak memory, MB", large.megabytes, 600, `${LARGE} submissions`),
    report("Time for each", growth, 1.25, `${LARGE} against ${SMALL}`),
  ].every(Boolean);
}
