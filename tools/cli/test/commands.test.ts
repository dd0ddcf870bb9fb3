// Each command once, as a user starts it. The tests of each package go into its details.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { baseOf, makeClass, run, runProgram, SAMPLES, tempFolder, writeFiles } from "@class2048/test-kit";
import { unzipSync } from "fflate";
import { expect, onTestFinished, test } from "vitest";
import { openClassroom } from "../../classroom/test/classroom.ts";
import { COMMANDS } from "../src/command-table.ts";

const LAZY = "export function moveRight() {}";

const USES = {
  async grade() {
    const right = await run(["grade", "2", "lab"]);
    expect([right.code, right.stdout]).toEqual([0, expect.stringContaining("110/110 points")]);
    const lab = readFileSync(join(SAMPLES, "lab-steps", "5a-nobounds.ts"));
    const wrong = await run(["grade", "2", "lab", "--from", makeClass({ 2: LAZY, lab }), "--format", "json"]);
    const failing = JSON.parse(wrong.stdout).groups.map(({ functions }) =>
      functions.filter(({ status }) => status !== "pass").map(({ name }) => name),
    );
    expect([wrong.code, failing]).toEqual([1, [["moveRight"], ["moveTo"]]]);
  },

  async try() {
    const from = makeClass({ 2: "export function moveRight(grid) {\n  grid[0][1] = grid[0][0];\n}" });
    const { code, stdout } = await run(["try", "moveRight", "2 . / . .", "--steps", "--from", from]);
    expect([code, stdout]).toEqual([1, expect.stringContaining("set [0][1] from 0 to 2")]);
  },

  async hint() {
    const { code, stdout } = await run(["hint", "moveRight"]);
    expect([code, stdout]).toEqual([0, expect.stringMatching(/step 1 of 3/i)]);
  },

  async "test-boards"() {
    const { code, stdout } = await run(["test-boards", "group2-move-right"]);
    const tests = JSON.parse(stdout);
    expect([code, tests.length > 1, tests.filter(({ failure }) => failure)]).toEqual([0, true, []]);
  },

  async play() {
    const { code, stdout } = await run(["play", "--json", "--seed", "7"], { input: "left\n" });
    expect([code, JSON.parse(stdout.split("\n")[1]).steps[0]]).toMatchObject([
      0,
      { group: "6", standIn: false },
    ]);
  },

  async lab() {
    const { code, stdout } = await run(["lab", "--seed", "7"], { input: "left\nquit\n" });
    expect([code, stdout]).toEqual([0, expect.stringMatching(/score/i)]);
  },

  async handout(cwd) {
    expect((await run(["handout", "copy"], { cwd })).code).toBe(0);
    const grade = [join(cwd, "copy", "bin", "class2048.js"), "grade", "2", "--format", "json"];
    const { stdout } = await runProgram(process.execPath, grade, { cwd });
    expect(JSON.parse(stdout).groups).toMatchObject([{ id: "2", status: "todo", score: 0 }]);
  },

  async batch(cwd) {
    writeFiles(cwd, { "in/ada.ts": baseOf("2"), "in/bo.ts": LAZY });
    const { code, stdout } = await run(["batch", "in", "--format", "csv", "--jobs", "1"], { cwd });
    expect([code, stdout]).toEqual([1, expect.stringMatching(/ada\.ts,.*pass,10,.*\s+bo\.ts,.*fail,0,/)]);
  },

  async mark(cwd) {
    writeFiles(cwd, { "in/team 2.ts": baseOf("2"), "roster.csv": "Name,Group\nAda Example,2\n" });
    const { code } = await run(["mark", "in", "roster.csv", "--out", "marks", "--jobs", "1"], { cwd });
    expect([code, readFileSync(join(cwd, "marks", "grades.csv"), "utf8")]).toEqual([
      0,
      expect.stringMatching(/Ada Example,.*10/),
    ]);
  },

  async gradebook(cwd) {
    const groups = [{ id: "2", submission: "Team 2", status: "fail", score: 7.5, maxScore: 10 }];
    writeFiles(cwd, {
      "roster.csv": "Name,Group\nAda Example,2\n",
      "results.json": JSON.stringify({ version: 1, groups }),
    });
    const { code, stdout } = await run(["gradebook", "roster.csv", "results.json"], { cwd });
    expect([code, stdout]).toEqual([0, expect.stringMatching(/Ada Example,+7\.5/)]);
  },

  async gradescope(cwd) {
    expect((await run(["gradescope", "2"], { cwd })).code).toBe(0);
    const names = Object.keys(unzipSync(readFileSync(join(cwd, "autograder.zip"))));
    expect(names).toEqual(expect.arrayContaining(["setup.sh", "run_autograder", "bin/class2048.min.js"]));
  },

  async class() {
    const room = await openClassroom();
    onTestFinished(room.kill);
    expect(await (await fetch(`${room.url}/projector`)).text()).toContain("page.js");
  },

  async submit() {
    const room = await openClassroom();
    onTestFinished(room.kill);
    const { code, stdout } = await run(["submit", "--from", makeClass(), room.url, room.codes[2]]);
    expect([code, stdout]).toEqual([0, expect.stringContaining("version 1, 10/10")]);
  },

  async workbench(cwd) {
    expect((await run(["workbench", "page.html", "2"], { cwd })).code).toBe(0);
    expect(readFileSync(join(cwd, "page.html"), "utf8")).toContain("Move right");
  },

  async "take-home"(cwd) {
    const { code, stdout } = await run(["take-home", "game.html", "--from", makeClass({ 2: LAZY })], { cwd });
    expect([code, stdout]).toEqual([
      0,
      expect.stringMatching(/Group 1: plays every step.*Group 2: a stand-in/s),
    ]);
    expect(readFileSync(join(cwd, "game.html"), "utf8")).toMatch(/^<!doctype html>/i);
  },
};

// A new command fails here until it has an entry above.
test.each(COMMANDS)("$name does its job", ({ name }) => USES[name](tempFolder()));

test("a wrong call gets a sentence and exit code 2", async () => {
  expect(await run(["grade", "moveRigth"])).toEqual({
    code: 2,
    stdout: "",
    stderr: expect.stringMatching(/^[^\n]*Did you mean moveRight\?\n$/),
  });
});
