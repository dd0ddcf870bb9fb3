// Files that a release stored or read must still open, with nothing lost.
import { join } from "node:path";
import { loadFixtures } from "@class2048/grader";
import { baseOf, makeClass, releasedPath, releasedText, tempFolder, writeFiles } from "@class2048/test-kit";
import { runInProcess } from "@class2048/test-kit/in-process";
import { expect, onTestFinished, test, vi } from "vitest";

async function runJson(release, ...args) {
  const { code, stdout } = await runInProcess([...args, "--format", "json"], { cwd: releasedPath(release) });
  return { code, ...JSON.parse(stdout) };
}

test("every board of 6f09c3c's fixtures is read, a board kept in class among them", () => {
  expect(loadFixtures(releasedPath("6f09c3c", "boards"))).toMatchObject(
    JSON.parse(releasedText("6f09c3c", "boards-as-read.json")),
  );
});

test("the settings of 6f09c3c's config all apply, and right code passes its fixtures", async () => {
  const args = ["grade", "1", "3", "7", "lab", "--config", "class2048.yaml", "--fixtures", "boards"];
  const { code, groups } = await runJson("6f09c3c", ...args);
  expect([code, groups.map(({ maxScore }) => maxScore)]).toEqual([0, [10, 10, 10, 95.5]]);
});

test("the choice of merge in 20a51c8's config applies", async () => {
  const from = makeClass({ 4: baseOf("textbook-merge") });
  const { code } = await runJson("20a51c8", "grade", "4", "--from", from, "--config", "class2048.yaml");
  expect(code).toBe(0);
});

test.each([
  ["6f09c3c", "grade-grades.csv", "roster.csv", "grade.json", []],
  ["20a51c8", "grade-grades.csv", "roster.csv", "grade.json", []],
  ["20a51c8", "batch-grades.csv", "roster.csv", "batch.json", []],
  ["20a51c8", "adjusted-grades.csv", "roster.csv", "batch.json", ["--adjust", "adjust.yaml"]],
  ["20a51c8", "lab-grades.csv", "roster.csv", "lab.json", ["--lab"]],
  ["20a51c8", "lesson-grades.csv", "teams.csv", "classroom/lesson/results.json", []],
])("the results of %s give the same %s", async (release, grades, roster, results, options) => {
  const { stdout, stderr } = await runInProcess(["gradebook", roster, results, ...options], {
    cwd: releasedPath(release),
  });
  expect(stdout.replaceAll("\r", "")).toBe(releasedText(release, grades).replaceAll("\r", ""));
  for (const { submission } of JSON.parse(releasedText(release, results)).problems ?? []) {
    expect(stderr).toContain(`${submission} was not graded`);
  }
});

test("the batch of 6f09c3c gives the same grades, once an upload that it could not read is set aside", async () => {
  const args = ["gradebook", "roster.csv", "batch.json"];
  const cwd = releasedPath("6f09c3c");
  const [line] = (await runInProcess(args, { cwd })).stderr.match(/ignore exampleada.*/);
  const adjust = join(writeFiles(tempFolder(), { "adjust.yaml": line }), "adjust.yaml");
  const { stdout } = await runInProcess([...args, "--adjust", adjust], { cwd });
  expect(stdout.replaceAll("\r", "")).toBe(releasedText("6f09c3c", "batch-grades.csv").replaceAll("\r", ""));
});

test("a download from 20a51c8's workbench is graded with its helper and its notes", async () => {
  const { groups } = await runJson("20a51c8", "batch", "group2-move-right.zip");
  expect(groups).toMatchObject([{ id: "2", score: 10, notes: "Zoë split off a helper." }]);
});

test.each([
  ["6f09c3c", 4, 36],
  ["20a51c8", 3, 64],
])("a best score of %s is read, and kept when another is saved", async (release, size, best) => {
  const DATA_FOLDER = writeFiles(tempFolder(), {
    "best-scores.json": releasedText(release, "best-scores.json"),
  });
  vi.doMock("@class2048/common", async (original) => ({ ...(await original()), DATA_FOLDER }));
  onTestFinished(() => vi.doUnmock("@class2048/common"));
  // The query loads a copy of the module, which no other test shares.
  const { loadBestScores, saveBestScore } = await import(
    /* @vite-ignore */ `../src/play/best-score.ts?${release}`
  );
  saveBestScore(5, 8);
  expect(loadBestScores()).toMatchObject({ [size]: best, 5: 8 });
});
