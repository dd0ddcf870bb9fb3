// `pnpm mark` on a lab, beside one vitest run for each submission.
import { appendFileSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { LAB } from "@class2048/rules";
import { SAMPLES, solutionOf, tempFolder, writeFiles } from "@class2048/test-kit";
import { timeOnePackage, writeBaselineSuites } from "./baseline.ts";
import { measureRun, medians, report } from "./compare.ts";

/** Set MARK_SIZE for a shorter run. */
const LARGE = Number(process.env.MARK_SIZE ?? 100);
const SMALL = Math.ceil(LARGE / 10);
const TARGETS = { shareOfVitest: 0.75, megabytes: 600, secondRun: 0.1, growth: 12 };

const WRONG_FOLDER: string = join(SAMPLES, "held-out", "real-work");
const WRONG_LABS: string[] = readdirSync(WRONG_FOLDER)
  .map((name) => readFileSync(join(WRONG_FOLDER, name), "utf8"))
  .filter((text) => text.includes("class TwentyFortyEight"));
const isWrong = (at: number): boolean => at % 3 === 1;

/** A download from Canvas in which no two labs are the same. Gives a function that marks it. */
function writeClass(amount: number): { folder: string; mark: () => ReturnType<typeof measureRun> } {
  const students = Array.from({ length: amount }, (_, at) => at);
  const sourceOf = (at: number): string =>
    `${isWrong(at) ? WRONG_LABS[Math.floor(at / 3) % WRONG_LABS.length] : solutionOf(LAB.id)}\nexport const student = ${at};\n`;
  const folder = writeFiles(tempFolder(), {
    "roster.csv": ["Student,ID", ...students.map((at) => `Student ${at},${1000 + at}`)].join("\n"),
    ...Object.fromEntries(
      students.map((at) => [`work/student_${1000 + at}_${9000 + at}_index.ts`, sourceOf(at)]),
    ),
  });
  const mark = async (): ReturnType<typeof measureRun> => {
    const ran = await measureRun([
      "mark",
      join(folder, "work"),
      join(folder, "roster.csv"),
      "--out",
      join(folder, "out"),
    ]);
    const rows = readFileSync(join(folder, "out", "grades.csv"), "utf8")
      .split("\r\n")
      .slice(2);
    if (students.some((at) => !rows[at] || rows[at].endsWith(",100") === isWrong(at)))
      throw new Error("mark gave wrong grades.");
    return ran;
  };
  return { folder, mark };
}

export async function measure(): Promise<boolean> {
  const suites = writeBaselineSuites();
  const [vitest] = await medians([() => timeOnePackage(suites)], 5);
  const small = await writeClass(SMALL).mark();
  const { folder, mark } = writeClass(LARGE);
  const first = await mark();
  appendFileSync(join(folder, "out", "adjust.yaml"), "student 1001: -1\n");
  const second = await mark();
  const time = ({ seconds }: typeof first): string => `${seconds.toFixed(1)} s`;
  return [
    report(
      "Share of one vitest run each",
      first.seconds / ((LARGE * vitest) / 1000),
      TARGETS.shareOfVitest,
      `${time(first)}; vitest ${Math.round(vitest)} ms`,
    ),
    report("Peak memory in MB", first.megabytes, TARGETS.megabytes, `${LARGE} labs`),
    report("Second run against the first", second.seconds / first.seconds, TARGETS.secondRun, time(second)),
    report(
      `${LARGE} students against ${SMALL}`,
      first.seconds / small.seconds,
      TARGETS.growth,
      `${SMALL} take ${time(small)}`,
    ),
  ].every(Boolean);
}
