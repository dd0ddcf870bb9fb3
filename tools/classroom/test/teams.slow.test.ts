import { once } from "node:events";
import { join } from "node:path";
import { pathOf, run, solutionOf, starterOf, tempFolder, until, writeFiles } from "@class2048/test-kit";
import { afterEach, expect, test } from "vitest";
import { killAll, openClassroom } from "./classroom.ts";

afterEach(killAll);

test("teams that share a task keep their own work, take turns, and get their best marks", async () => {
  const room = await openClassroom(["--teams", "9"]);
  await room.handIn("2.2", solutionOf("2"));
  await room.handIn("2.9", solutionOf("2"));
  await room.handIn("2.9", "export function moveRight() {}");
  await until("both", () => room.view.cards[1].teams.map(({ latest }) => latest).join() === "1,2");
  const played = [];
  for (const number of [2, 3]) {
    await room.instructor("instructor/restart", {});
    await until("the turn", () => room.view.game.number === number);
    played.push(room.view.game.teams?.[2]);
  }
  expect(played.sort()).toEqual([2, 9]);
  const lesson = join(room.data, "lesson");
  const roster = join(
    writeFiles(tempFolder(), { "r.csv": "Name,ID,Team,Task\nA B,11,9,2\nC D,12,2,2\n" }),
    "r.csv",
  );
  const [marks, book] = await Promise.all([
    run(["class", "--marks", lesson]),
    run(["gradebook", roster, join(lesson, "results.json")]),
  ]);
  expect(marks.stdout).toMatch(/Team 9 +10 {2}Move right 10\/10/);
  expect(book.stdout).toMatch(/11.*,10\b/);
});

test("--fresh leaves the folder's old work, is not repeated after a crash, and can be undone", async () => {
  const from = writeFiles(tempFolder(), { [pathOf("2")]: starterOf("2"), [pathOf("3")]: solutionOf("3") });
  const args = ["--fresh", "--from", from];
  const first = await openClassroom([...args, "--teams", "4"]);
  writeFiles(from, { [pathOf("2")]: solutionOf("2") });
  await until("the new work", () => first.view.cards[1].status === "pass");
  expect([first.view.cards[2].latest, first.view.cards[4].teams[0].team]).toEqual([0, 1]);
  expect((await run(["class", "--data", first.data, ...args])).stderr).toContain("Leave out --fresh");
  first.child.kill("SIGINT");
  await once(first.child, "close");
  const second = await openClassroom(args, first.data);
  const aside = second.output().match(/is now in (.*)/)?.[1] ?? "";
  expect(second.view.cards[1].latest).toBe(0);
  const resumed = await openClassroom(["--resume", aside], first.data);
  expect([resumed.view.cards[1].status, resumed.view.cards[4].teams[0].team]).toEqual(["pass", 1]);
});
