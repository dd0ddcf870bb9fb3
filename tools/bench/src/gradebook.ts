// `pnpm gradebook` on a large course, beside one a tenth of its size.
import { join } from "node:path";
import { tempFolder, writeFiles } from "@class2048/test-kit";
import { measureRun, report } from "./compare.ts";

const LARGE = 10_000;
const SMALL = LARGE / 10;
const TARGET_GROWTH = 1.25;

/** A hundred first names and a hundred last names, so that many students share each. */
function nameOf(at: number): string {
  const letters = (number: number): string =>
    String(number).replace(/\d/g, (digit) => "abcdefghij"[Number(digit)]);
  return `First${letters(at % 100)} Last${letters(Math.floor(at / 100))}`;
}

async function timeGradebook(amount: number, isLab: boolean): Promise<number> {
  const students = Array.from({ length: amount }, (_, at) => {
    const team = Math.floor(at / 4);
    return { name: nameOf(at), team, task: String((team % 7) + 1), score: (isLab ? at : team) % 10 };
  });
  const groups = students
    .filter((_, at) => isLab || at % 4 === 0)
    .map(({ name, task, score }) => ({
      id: isLab ? "lab" : task,
      score,
      maxScore: 10,
      submission: `${name}.zip`,
    }));
  const folder = writeFiles(tempFolder(), {
    "roster.csv": [
      "Name,Team,Task",
      ...students.map(({ name, team, task }) => `${name},${team},${task}`),
    ].join("\n"),
    "results.json": JSON.stringify({ version: 1, groups }),
  });
  const { stdout, seconds } = await measureRun([
    "gradebook",
    join(folder, "roster.csv"),
    join(folder, "results.json"),
  ]);
  const rows = stdout.split("\r\n").slice(2);
  if (students.some(({ name, score }, at) => rows[at] !== `${name},,,,,${score}`))
    throw new Error("The gradebook gave wrong grades.");
  console.log(`${amount} students, ${isLab ? "lab" : "teams"}: ${seconds.toFixed(2)} s`);
  return seconds / amount;
}

export async function measure(): Promise<boolean> {
  const growths: number[] = [];
  for (const isLab of [true, false]) {
    const small = await timeGradebook(SMALL, isLab);
    growths.push((await timeGradebook(LARGE, isLab)) / small);
  }
  return report("Time for each student", Math.max(...growths), TARGET_GROWTH, `${LARGE} against ${SMALL}`);
}
