import { tempFolder, writeFiles } from "@class2048/test-kit";
import { runInProcess } from "@class2048/test-kit/in-process";
import Papa from "papaparse";

export const group = (id, score, submission = `work ${id}`, maxScore = 10) => ({
  id,
  score,
  maxScore,
  submission,
  status: "fail",
});
export const lab = (submission, score) => group("lab", score, submission, 100);

/** `later` is a second results file, and `adjust` the text of an --adjust file. */
export async function gradebook(
  roster,
  groups,
  { problems = [], args = [], later, adjust, name = "roster.csv", report, laterReport } = {},
) {
  const cwd = writeFiles(tempFolder(), {
    [name]: roster,
    "results.json": JSON.stringify({ version: 1, groups, problems, ...report }),
    "later.json": JSON.stringify({ version: 1, groups: later, ...laterReport }),
    "adjust.yaml": adjust ?? "",
  });
  const more = [...(later ? ["later.json"] : []), ...(adjust ? ["--adjust", "adjust.yaml"] : [])];
  const ran = await runInProcess(["gradebook", name, "results.json", ...more, ...args], { cwd });
  const rows = Papa.parse(ran.stdout, { delimiter: ",", skipEmptyLines: true }).data;
  const students = rows.slice(1).filter(([name]) => name !== "Points Possible");
  const byName = Object.fromEntries(students.map((row) => [row[0], row.at(-1)]));
  const offered = [...ran.stderr.matchAll(/^ {4}(\S.*)/gm)].map(([, line]) => line);
  return { ...ran, offered, rows, byName, grades: students.map((row) => row.at(-1)) };
}
