import fs from "node:fs";
import { join } from "node:path";
import {
  BIN,
  baseOf,
  makeClass,
  pathOf,
  run,
  runProgram,
  SAMPLES,
  tempFolder,
  writeFiles,
} from "@class2048/test-kit";
import { strToU8, zipSync } from "fflate";
import { describe, expect, test } from "vitest";

const sample = (path) => fs.readFileSync(join(SAMPLES, path), "utf8");
const results = (score) =>
  JSON.stringify({
    version: 1,
    seed: 1,
    source: "in",
    groups: [{ id: "lab", score, maxScore: 100, submission: "Ada Example.ts", status: "fail" }],
  });

function course(more = {}) {
  return writeFiles(makeClass(), {
    "in/a.ts": baseOf("2"),
    "roster.csv": sample("rosters/canvas.csv"),
    "results.json": results(50),
    ...more,
  });
}

async function expectRefused(cwd, args, file, words) {
  const before = fs.readFileSync(join(cwd, file));
  expect(await run(args, { cwd })).toMatchObject({
    code: 2,
    stdout: "",
    stderr: expect.stringContaining(words),
  });
  expect(fs.readFileSync(join(cwd, file)).equals(before)).toBe(true);
}

test.each([
  ["batch in --out", "roster.csv", "did not write it"],
  ["batch in --out", "in/a.ts", "is an input"],
  ["batch in --out", "other.json", "did not write it"],
  ["batch in --out", "notes.txt", "did not write it"],
  ["grade 2 --from . --out", pathOf("2"), "is an input"],
  ["gradescope --out", "submissions.zip", "did not write it"],
  ["handout", "submissions.zip", "is there already"],
  ["gradebook roster.csv results.json --out", "results.json", "is an input"],
])("%s %s is refused", async (command, file, words) => {
  const cwd = course({
    "other.json": '{"version":1,"groups":[]}',
    "notes.txt": "Grading notes\n\nAda was ill.\n",
    "submissions.zip": zipSync({ "package.json": strToU8('{"name":"ours"}'), run_autograder: strToU8("") }),
  });
  await expectRefused(cwd, [...command.split(" "), file], file, words);
});

test("a report in each format is replaced by the next", async () => {
  const cwd = course({ report: results(1) });
  for (const format of ["text", "junit", "markdown", "html", "csv", "gradescope", "json", "text"])
    expect(await run(["batch", "in", "--format", format, "--out", "report"], { cwd })).toMatchObject({
      code: 0,
    });
  expect((await run(["grade", "2", "--out", "report"], { cwd })).code).toBe(0);
});

test("an autograder is replaced", async () => {
  const cwd = tempFolder();
  for (const _ of ["new", "again"]) expect((await run(["gradescope"], { cwd })).code).toBe(0);
});

test("a workbench and a take-home page each replace only their own kind", async () => {
  const cwd = course();
  const [workbench, takeHome] = [["workbench"], ["take-home", "--from", "."]];
  for (const _ of ["new", "again"]) {
    expect((await run([...workbench, "w.html"], { cwd })).code).toBe(0);
    expect((await run([...takeHome, "t.html"], { cwd })).code).toBe(0);
  }
  await expectRefused(cwd, [...takeHome, "w.html"], "w.html", "did not write it");
  await expectRefused(cwd, [...workbench, "t.html"], "t.html", "did not write it");
});

describe.each(["canvas", "moodle-export", "moodle-worksheet"])("gradebook with a %s roster", (name) => {
  const roster = sample(`rosters/${name}.csv`);
  // Canvas's column has a maximum of its own.
  const points = name === "canvas" ? 100 : 20;
  const args = ["gradebook", "roster.csv", "results.json", "--points", `${points}`, "--out", "grades.csv"];

  test("replaces its own file", async () => {
    const cwd = course({ "roster.csv": roster });
    await run(args, { cwd });
    await run(args, { cwd: writeFiles(cwd, { "results.json": results(77) }) });
    expect(fs.readFileSync(join(cwd, "grades.csv"), "utf8")).toContain(`,${(77 * points) / 100}`);
  });

  test.each([
    ["a download", roster],
    ["a download saved again", roster.replace("\uFEFF", "").replace(/\r?\n/g, "\r\n")],
    ["a list of marks", "Name,2048 lab\r\nAda Example,9\r\n"],
    [
      "another assignment's import",
      "Student,ID,SIS User ID,SIS Login ID,Section,Essay\r\nPoints Possible,,,,,20\r\nAda,1,,,,9\r\n",
    ],
    [
      "an export with one assignment",
      "Student,ID,SIS User ID,SIS Login ID,Section,2048 lab (310)\r\n    Points Possible,,,,,20\r\nAda,1,,,,9\r\n",
    ],
    [
      "a worksheet filled in by hand",
      `${roster.replace("\uFEFF", "").split(/\r?\n/)[0]}\r\nParticipant 52,Ada Example,aexample@example.edu,Submitted for grading,9,20,Yes,-,-,\r\n`,
    ],
  ])("leaves %s alone", async (_, text) => {
    await expectRefused(
      course({ "roster.csv": roster, "grades.csv": text }),
      args,
      "grades.csv",
      "did not write it",
    );
  });
});

test("gradebook replaces what the first release wrote", async () => {
  const cwd = course({
    "grades.csv":
      "Student,ID,SIS User ID,SIS Login ID,Section,2048 groups\r\nPoints Possible,,,,,10\r\nCy Absent,,,,,\r\n",
  });
  const { stderr } = await run(["gradebook", "roster.csv", "results.json", "--out", "grades.csv"], { cwd });
  expect(stderr).toContain("Wrote grades.csv");
});

test.each(["new", "empty"])("two handouts at once into a %s folder leave one whole copy", async (state) => {
  const cwd = tempFolder();
  if (state === "empty") fs.mkdirSync(join(cwd, "copy"));
  const runs = await Promise.all(["copy", "copy", "alone"].map((name) => run(["handout", name], { cwd })));
  expect(runs.map(({ code }) => code).sort()).toEqual([0, 0, 2]);
  const listed = (name) => fs.readdirSync(join(cwd, name), { recursive: true }).sort();
  expect([listed("copy"), fs.readdirSync(cwd).sort()]).toEqual([listed("alone"), ["alone", "copy"]]);
});

describe.runIf(process.platform === "linux")("on Linux", () => {
  const inShell = (script, command, cwd = course()) =>
    runProgram("bash", ["-c", script, "bash", process.execPath, BIN, ...command.split(" ")], {
      cwd,
      input: "d\n",
    });

  test("a device or a pipe takes the output", async () => {
    expect((await inShell('"$@"', "grade 2 --out /dev/null")).code).toBe(0);
    const { stdout } = await inShell('"$@"', "grade 2 --format json --out /dev/stdout");
    expect(JSON.parse(stdout).groups).toHaveLength(1);
    const log = await inShell('echo old > log; "$@" >> log; cat log', "grade 2 --out /dev/stdout");
    expect(log.stdout).toMatch(/^old\nGrading/);
    expect((await inShell('"$@" >(cat)', "grade 2 --out")).stdout).toMatch(/^Grading/);
  });

  test.each([
    "--help",
    "batch in",
    "grade 2 --out /dev/full",
    "gradebook roster.csv results.json",
    "try moveRight 2,0/0,0",
    "play",
    "lab",
  ])("%s says that the disk is full", async (command) => {
    const { code, stderr } = await inShell('"$@" > /dev/full', command);
    expect([code, stderr]).toEqual([2, expect.stringContaining("the disk is full")]);
  });

  test("output that a file takes only a part of gives 2", async () => {
    const cwd = course({ log: "x".repeat(10_240_000 - 20) });
    const { code, stderr } = await inShell('ulimit -f 10000; "$@" >> log', "try moveRight 2,0/0,0", cwd);
    expect([code, stderr]).toEqual([2, expect.stringContaining('Cannot write "standard output"')]);
  });

  test("a reader that leaves gives 2, and no message", async () => {
    expect(await inShell('set -o pipefail; "$@" | true', "grade 2")).toMatchObject({ code: 2, stderr: "" });
  });
});
