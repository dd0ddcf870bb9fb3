import { readFileSync } from "node:fs";
import { join } from "node:path";
import { baseOf, pathOf, tempFolder, writeFiles } from "@class2048/test-kit";
import { runInProcess } from "@class2048/test-kit/in-process";
import { expect, test } from "vitest";
import { lessonPackages } from "../src/build/lesson-packages.ts";

const marks = [
  ["2", 2, 4],
  ["3", 3, 10],
  ["2", 9, 10],
].map(([id, team, score]) => ({ id, submission: `Team ${team}`, score }));
const lesson = writeFiles(tempFolder(), {
  "results.json": JSON.stringify({ version: 1, source: "the lesson", groups: marks }),
  [`best/${pathOf("2")}`]: "export function moveRight() {}",
  [`best/${pathOf("3")}`]: baseOf("3"),
  [`team-9/best/${pathOf("2")}`]: baseOf("2"),
  [`team-9/best/${pathOf("2", "NOTES.md")}`]: "## Who we are\n\nAda Example",
});

test.each([
  ["", [undefined, "Team 9", "Team 3"]],
  ["best", [undefined, "Team 2", "Team 3"]],
  ["team-9/best", [undefined, "Team 9", undefined]],
])("the teams of LESSON/%s", (path, teams) => {
  expect(
    lessonPackages(join(lesson, path))
      ?.slice(0, 3)
      .map(({ team }) => team),
  ).toEqual(teams);
});

test("the page credits teams, and has nothing from their notes", async () => {
  const page = join(tempFolder(), "game.html");
  const { stdout } = await runInProcess(["take-home", page, "--from", lesson]);
  expect(stdout).toContain("Group 2: plays every step. Credit: Team 9\n");
  expect(readFileSync(page, "utf8")).toContain("Team 9");
  expect(readFileSync(page, "utf8")).not.toContain("Ada Example");
});
