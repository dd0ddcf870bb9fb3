// Starting `class` when there is a saved lesson.
import { once } from "node:events";
import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import {
  makeClass,
  releasedClassroom,
  releasedText,
  run,
  solutionOf,
  start,
  starterOf,
  tempFolder,
  until,
  writeFiles,
} from "@class2048/test-kit";
import { afterEach, expect, test } from "vitest";
import { loadMarks } from "../src/lesson/marks.ts";
import { savedLessonIn } from "../src/lesson/sections.ts";
import { killAll, openClassroom } from "./classroom.ts";
import { client } from "./clients.ts";

afterEach(killAll);

const setAside = (room) => room.output().match(/is now in (.*)/)?.[1] ?? "";
const scores = (folder) => loadMarks(folder).groups.map(({ submission, score }) => `${submission} ${score}`);

async function stop(room) {
  room.child.kill("SIGINT");
  await once(room.child, "close");
}

test("a new lesson has the teams and rules of the last, and codes of its own", async () => {
  const given = writeFiles(tempFolder(), {
    "points.yaml": "functions:\n  moveRight:\n    points: 20\n",
    "hidden/b.yaml": "moveRight:\n  - board: [[2,0,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,8192]]\n",
  });
  const [config, fixtures] = [join(given, "points.yaml"), join(given, "hidden")];
  const first = await openClassroom([
    "--teams",
    "4",
    "--config",
    config,
    "--fixtures",
    fixtures,
    "--seed",
    "7",
  ]);
  const { data } = first;
  await first.handIn("2", solutionOf("2"));
  await first.kill();

  const again = await openClassroom([], data);
  expect(again.output()).toMatch(
    /Going on with the saved lesson\. It has work from 1 of 4 teams.*\n.*--fresh/,
  );
  await again.kill();

  const second = await openClassroom(["--fresh"], data);
  expect(second.output()).toContain("new lesson, with 4 teams. Its codes are new");
  const [old, now] = [loadMarks(setAside(second)), loadMarks(join(data, "lesson"))];
  expect([now.groups, now.teams, now.rules]).toEqual([[], old.teams, old.rules]);
  expect(Object.values(second.codes).filter((code) => Object.values(first.codes).includes(code))).toEqual([]);
  expect((await second.handIn("2", solutionOf("2"), { code: first.codes["2"] })).status).toBe(403);
  await second.handIn("5", solutionOf("5"));
  await second.kill();

  // Each section's slips go on working in its own lesson, whatever is replaced in the other's.
  const resumed = await openClassroom(["--resume", setAside(second)], data);
  expect(resumed.codes).toEqual(first.codes);
  await resumed.instructor("instructor/codes/2", {});
  await resumed.kill();
  expect((await openClassroom([], data)).codes).toEqual(second.codes);
  expect([scores(setAside(second)), scores(join(data, "lesson"))]).toEqual([["Team 2 20"], ["Team 1 10"]]);
});

test("rules that are gone stop a new lesson, unless --defaults leaves them behind", async () => {
  const config = join(writeFiles(tempFolder(), { "any.yaml": "merge: any" }), "any.yaml");
  const first = await openClassroom(["--teams", "4", "--config", config]);
  await first.kill();
  rmSync(config);
  await expect(openClassroom(["--fresh"], first.data)).rejects.toThrow(/no longer there.*--defaults/);
  await expect(openClassroom(["--keep-codes"], first.data)).rejects.toThrow("Add --fresh");
  expect(readdirSync(first.data).join()).not.toContain("until");
  const second = await openClassroom(["--fresh", "--defaults", "--keep-codes"], first.data);
  expect([second.codes, second.view.cards[6].teams[0].team]).toEqual([first.codes, 7]);
});

test("a new rehearsal leaves the real lesson its printed codes, and --keep-codes passes them on", async () => {
  const real = await openClassroom();
  await real.kill();
  const rehearsal = await openClassroom(["--fresh", "--from", makeClass()], real.data);
  expect(rehearsal.codes).not.toEqual(real.codes);
  await rehearsal.kill();
  expect((await openClassroom(["--fresh", "--keep-codes"], real.data)).codes).toEqual(real.codes);
});

test("notes typed just before Ctrl+C are in the results, and count as work where a starter does not", async () => {
  const room = await openClassroom();
  const folder = join(room.data, "lesson");
  await room.handIn("2", starterOf("2"));
  expect(savedLessonIn(folder).work).toBeUndefined();
  await client(room.url)("draft", {
    version: 1,
    code: room.codes["2"],
    edits: { "NOTES.md": "Last words." },
  });
  await stop(room);
  expect(savedLessonIn(folder).work.teams).toBe(1);
  // Windows has no signals, so there the test's stop is a crash.
  if (process.platform !== "win32") expect(loadMarks(folder).groups[0].notes).toBe("Last words.");
});

test.each([
  ["6f09c3c", 7],
  ["20a51c8", 9],
])("the lesson that %s saved is set aside with its codes", async (release, teams) => {
  const data = releasedClassroom(release);
  const { work, setup } = savedLessonIn(join(data, "lesson"));
  expect([work.teams > 0, setup.teams]).toEqual([true, teams]);
  const next = await openClassroom(["--fresh"], data, []);
  expect(next.output()).toContain(`with ${teams} teams`);
  const old = await openClassroom(["--resume", setAside(next)], data, []);
  expect(old.view.cards[1].latest).toBeGreaterThan(0);
  expect(old.codes["3"]).toBe(JSON.parse(releasedText(release, "classroom/keys.json")).codes["3"]);
});

test("a terminal is asked, and nothing changes until it answers", async () => {
  const first = await openClassroom();
  const { data } = first;
  await first.handIn("2", solutionOf("2"));
  const env = { NODE_OPTIONS: "--import data:text/javascript,process.stdin.isTTY=process.stdout.isTTY=true" };
  const args = ["class", "--port", "0", "--no-open", "--data", data];
  expect((await run(args, { env })).stderr).toContain("already running");
  await first.kill();
  const answer = async (typed, ...more) => {
    const child = start([...args, ...more], { env });
    let output = "";
    child.stdout.on("data", (chunk) => (output += chunk));
    child.stdin.write(typed);
    await until("the lesson", () => output.includes("Projector")).finally(() => child.kill("SIGKILL"));
    await once(child, "close");
    return output;
  };

  const unanswered = await run(args, { env, input: "\nyes\n" });
  expect(unanswered.stdout).toMatch(/work from 1 of 7 teams.*(Type 1, 2 or 3.*){3}/s);
  expect([unanswered.code, unanswered.stderr]).toEqual([2, expect.stringContaining("nothing has changed")]);
  expect(await answer("1\n")).toContain("Going on with");
  expect(scores(join(data, "lesson"))).toEqual(["Team 2 10"]);
  expect(await answer(" 3 \r\n")).toContain("The printed codes still work");
  expect(scores(join(data, "lesson"))).toEqual([]);
  expect(await answer("")).toContain("Going on with the saved lesson. No team has worked");
  // Its slips may be printed already.
  expect(await answer("2\n", "--fresh")).toMatch(/Type 1, 2 or 3.*Its codes are new/s);
});
