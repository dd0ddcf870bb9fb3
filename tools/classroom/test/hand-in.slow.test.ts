import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { GROUPS } from "@class2048/rules";
import {
  baseOf,
  makeClass,
  pathOf,
  run,
  solutionOf,
  starterOf,
  tempFolder,
  until,
  writeFiles,
} from "@class2048/test-kit";
import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { ENDLESS_MOVE_RIGHT, ERASING_MOVE_RIGHT, wrongAttempt } from "./attempts.ts";
import { type Classroom, killAll, openClassroom } from "./classroom.ts";
import { joinAsStudent } from "./clients.ts";

let room: Classroom;
beforeEach(async () => {
  room = await openClassroom();
});
afterEach(killAll);

async function move(direction: string) {
  const { number } = room.view.game;
  await room.instructor("instructor/move", { direction });
  await until("the move", () => room.view.game.number > number);
  return room.view.game;
}

test("every group starts at to-do, and stand-ins play", async () => {
  expect(room.view.cards.map((card) => card.status)).toEqual(GROUPS.map(() => "todo"));
  const { turn, catches } = await move("left");
  expect(turn.steps.map((step) => step.standIn)).not.toContain(false);
  expect(catches).toEqual([]);
});

describe("submit", () => {
  let laptop: string;
  beforeEach(() => {
    laptop = makeClass({ 4: wrongAttempt("combineRight-triple-wrong-end") });
  });
  const submit = (...words: string[]) => run(["submit", "--from", laptop, ...words]);

  test("says what it needs, and sends nothing, until it has a slip", async () => {
    expect(await submit()).toMatchObject({ code: 2, stderr: expect.stringContaining("your slip") });
    expect((await submit(room.url, "4-AAAA-AAAA")).stderr).toContain("not a code for task 4");
    const cwd = join(laptop, "packages", "group2-move-right");
    const elsewhere = await run(["submit", "--from", laptop, room.url, room.codes[4]], { cwd });
    expect(elsewhere.stderr).toContain("you are in group2-move-right");
  });

  test("shows the failing board, and remembers the slip for the mended version", async () => {
    const wrong = await submit(room.codes[4].toLowerCase(), `127.0.0.1:${room.port}`);
    expect(wrong.stdout).toMatch(/version 1[\s\S]*✗ fail[\s\S]*expected[\s\S]*Hint:/);
    writeFiles(laptop, {
      [pathOf("4")]: Buffer.from(`\uFEFF${solutionOf("4").replaceAll("\n", "\r\n")}`, "utf16le"),
    });
    expect(await submit()).toMatchObject({ code: 0, stdout: expect.stringMatching(/version 2, 10\/10/) });
    const { turn } = await move("right");
    expect(turn.steps.filter((step) => !step.standIn).map((step) => step.function)).toEqual(["combineRight"]);
  });

  test("a starter or a worse version is saved, but displaces nothing", async () => {
    await room.handIn("4", solutionOf("4"));
    for (const source of [
      starterOf("4"),
      "export function combineRight( {",
      wrongAttempt("combineRight-textbook-pairs"),
    ]) {
      expect((await room.handIn("4", source)).body.inUse).toBe(1);
    }
    await until("the card", () => room.view.cards[3].latest === 4);
    expect(room.view.cards[3]).toMatchObject({ status: "pass", inUse: { number: 1, route: "submit" } });
    expect(readdirSync(join(room.data, "lesson/versions/group4-combine-right"))).toHaveLength(4);
    const grade = (copy: string) => run(["grade", "4", "--from", join(room.data, "lesson", copy)]);
    expect([(await grade("latest")).code, (await grade("in-use")).code]).toEqual([1, 0]);
  });

  test("nor does a starter replace the latest work on disk", async () => {
    await room.handIn("4", wrongAttempt("combineRight-textbook-pairs"));
    await room.handIn("4", starterOf("4"));
    const latest = join(room.data, "lesson/latest/packages/group4-combine-right/src/index.ts");
    expect(readFileSync(latest, "utf8")).toBe(wrongAttempt("combineRight-textbook-pairs"));
  });
});

test("one function that passes is not given up for the other", async () => {
  const onlyIsFull = "export const isFull = (grid) => !grid.flat().includes(0);";
  const onlyIsOver = baseOf("7").replace("export function isFull", "function isFull");
  await room.handIn("7", onlyIsFull);
  expect((await room.handIn("7", onlyIsOver)).body).toMatchObject({ number: 2, inUse: 1 });
  expect((await room.handIn("7", solutionOf("7"))).body).toMatchObject({ number: 3, inUse: 3 });
  expect((await room.handIn("7", solutionOf("7"))).body.number).toBe(3);
});

test("a board that the referee catches becomes a fixture that the grader reads", async () => {
  await room.handIn("2", ERASING_MOVE_RIGHT);
  await room.handIn("1", "export function addRandom() {} export function makeRandomGrid() {}");
  const catches = [(await move("right")).catches[0]];
  await room.instructor("instructor/restart", {});
  catches.push(
    await until("the deal", () => room.view.game.catches.find((each) => each.function === "makeRandomGrid")),
  );
  for (const caught of catches) {
    const { file } = (await room.instructor("instructor/keep", { id: caught.id })).body;
    expect(readFileSync(join(room.data, "kept", file), "utf8")).toContain(`${caught.function}:`);
  }
  expect((await run(["grade", "1", "2", "--fixtures", join(room.data, "kept")])).code).toBe(0);
});

test("the referee also guards a game of one's own, and kept boards count in later grading", async () => {
  const student = await joinAsStudent(room.url);
  const rare = [
    [0, 0, 0, 0],
    [0, 0, 0, 0],
    [131072, 0, 65536, 0],
    [0, 0, 0, 0],
  ];
  const sly = baseOf("3").replace(
    /void \{/,
    "void { if (grid[2]?.[0] === 131072 && grid[2][2] === 65536) return;",
  );
  expect((await room.handIn("3", sly)).body.result.status).toBe("pass");
  const { steps } = (await student("solo", { game: { grid: rare, score: 0 }, direction: "down" })).body;
  expect(steps[0]).toMatchObject({ standIn: true, fault: { reason: "gave a wrong answer" } });
  writeFiles(room.data, { "kept/rare.yaml": `moveDown:\n  - board: ${JSON.stringify(rare)}\n` });
  expect((await room.handIn("3", `${sly}\n`)).body.result.status).toBe("fail");
});

test("an endless loop gets a stand-in, and one stuck in a built-in costs no vote", async () => {
  await room.handIn("2", ENDLESS_MOVE_RIGHT);
  expect((await move("right")).turn.steps[0].fault?.reason).toBe("never finished");

  const student = await joinAsStudent(room.url);
  await room.instructor("instructor/seconds", { seconds: 20 });
  await room.instructor("instructor/start", {});
  await until("the round", () => room.view.poll.state === "open");
  const stuck = room.handIn("5", "export function combineDown() { for (;;) Array(2e8).indexOf(1); }");
  expect((await student("vote", { round: room.view.poll.round, direction: "up" })).status).toBe(200);
  await until("the tally", () => room.view.poll.tally.up === 1);
  expect((await stuck).body.result.status).toBe("fail");
  await room.instructor("instructor/pause", {});
});

test("a dropped file goes to the group whose functions it exports", async () => {
  const drop = (query: string, text: string) =>
    room.instructor(`instructor/drop?${query}`, Buffer.from(`\uFEFF${text}`, "utf16le"));
  const dropped = await drop("name=index%20(3).ts&card=1", `// export function isOver\n${solutionOf("6")}`);
  expect(dropped.body.result).toMatchObject({ id: "6", status: "pass" });
  expect((await drop("name=a.ts", "const x = 1;")).body.refusal).toContain("No file in it exports");
  expect((await drop("name=a.ts", solutionOf("2") + solutionOf("3"))).body.refusal).toContain(
    "group2-move-right and group3-move-down",
  );
  expect((await drop("name=a.ts&card=6", "const x = 1;")).body.refusal).toContain(
    "Cannot take a.ts. No file",
  );
  expect((await drop("name=a.pdf", solutionOf("6"))).body.refusal).toContain("no .ts file");
});

test("submit names the other ways in when there is no answer", async () => {
  await room.kill();
  const from = writeFiles(tempFolder(), { [pathOf("2")]: starterOf("2") });
  const { code, stderr } = await run(["submit", "--from", from, room.url, room.codes[2]]);
  expect([code, stderr]).toEqual([2, expect.stringMatching(/no answer[\s\S]*git/)]);
});
