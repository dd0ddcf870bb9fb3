// Files that a release stored must still open, with nothing lost.
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { loadFixtures } from "@class2048/grader";
import { GROUPS } from "@class2048/rules";
import {
  makeClass,
  releasedClassroom,
  releasedPath,
  releasedText,
  run,
  until,
  writeFiles,
} from "@class2048/test-kit";
import { afterEach, expect, test, vi } from "vitest";
import { loadGame } from "../../page-kit/src/game/own-game.tsx";
import { storedVersions } from "../src/lesson/version-store.ts";
import { loadSlips } from "../src/submit/slip.ts";
import { killAll, openClassroom, secretIn } from "./classroom.ts";

afterEach(killAll);
afterEach(() => vi.unstubAllGlobals());

function contentOf(release, path) {
  const { version: _, ...content } = JSON.parse(releasedText(release, path));
  return content;
}

test.each([
  ["6f09c3c", "lesson", "2"],
  ["6f09c3c", "lesson", "3"],
  ["6f09c3c", "lesson", "4"],
  ["20a51c8", "lesson", "2"],
  ["20a51c8", "lesson", "3"],
  ["20a51c8", "lesson/team-9", "2"],
])("each version that %s kept in %s for task %s is read whole", (release, folder, id) => {
  const group = GROUPS.find((each) => each.id === id);
  const versions = `classroom/${folder}/versions/${group.package}`;
  const saved = readdirSync(releasedPath(release, versions)).map((name) =>
    contentOf(release, `${versions}/${name}`),
  );
  expect([...storedVersions(join(releasedClassroom(release), folder), group)]).toMatchObject(saved);
});

/** Opens a copy of the lesson, checks its keys and its game, and makes the next move. */
async function goOnWith(release) {
  const room = await openClassroom([], releasedClassroom(release), []);
  const { secret, codes } = contentOf(release, "classroom/keys.json");
  expect(secretIn(room.keyFile)).toBe(secret);
  expect(Object.values(room.codes).sort()).toEqual(Object.values(codes).sort());
  const { catches, ...game } = contentOf(release, "classroom/lesson/game.json");
  expect(room.view.game).toMatchObject(game);
  expect(room.view.game.catches).toMatchObject(catches.filter(({ id }) => id.startsWith(`${game.number}.`)));
  for (const { id } of catches) expect((await room.instructor("instructor/keep", { id })).status).toBe(200);
  await room.instructor("instructor/move", { direction: "left" });
  await until("the move", () => room.view.game.number === game.number + 1);
  expect(room.view.game.turn.before).toEqual(game.turn.grid);
  return room;
}

async function submitWithOldSlip(release, room) {
  const folder = writeFiles(makeClass(), { ".class2048/slips.json": releasedText(release, "slips.json") });
  expect(loadSlips({ path: folder, isCopy: true })).toMatchObject(contentOf(release, "slips.json").slips);
  return (await run(["submit", room.url, "--from", folder])).stdout;
}

test("6f09c3c's lesson goes on, and takes a hand-in with a remembered slip", async () => {
  const room = await goOnWith("6f09c3c");
  expect(room.view.cards.slice(1, 4).map(({ inUse, latest }) => [inUse?.number, latest])).toEqual([
    [1, 2],
    [1, 1],
    [1, 1],
  ]);
  expect(await submitWithOldSlip("6f09c3c", room)).toContain("Handed in: task 2, version 3, 10/10");
});

test("20a51c8's lesson goes on with its teams, marks, notes and remembered slip", async () => {
  const room = await goOnWith("20a51c8");
  const lesson = join(room.data, "lesson");
  expect(room.view.cards[1].teams).toMatchObject([
    { team: 2, status: "pass", latest: 1, inUse: { number: 1, route: "submit" } },
    { team: 9, status: "fail", latest: 2, inUse: { number: 2, route: "drop" } },
  ]);
  expect(room.output()).toContain("with --seed 7");
  expect((await run(["class", "--marks", lesson])).stdout).toBe(releasedText("20a51c8", "lesson-marks.txt"));
  const copies = readdirSync(releasedPath("20a51c8", "classroom/lesson"), { recursive: true }).filter(
    (path) => ["index.ts", "rows.ts", "NOTES.md"].includes(basename(path)),
  );
  expect(copies).toHaveLength(21);
  for (const path of copies) {
    expect(readFileSync(join(lesson, path), "utf8"), path).toBe(
      releasedText("20a51c8", `classroom/lesson/${path}`),
    );
  }
  expect(await submitWithOldSlip("20a51c8", room)).toContain("Handed in: task 3, version 2, 10/10");
});

test("the board that 20a51c8 kept in class is the one that was caught", () => {
  const { given } = contentOf("20a51c8", "classroom/lesson/game.json").catches.find(({ kept }) => kept);
  expect(loadFixtures(releasedPath("20a51c8", "classroom/lesson/caught"))).toMatchObject([{ grid: given }]);
});

test.each([
  ["6f09c3c", "phone-game.json"],
  ["20a51c8", "phone-game.json"],
  ["20a51c8", "workbench-storage/class2048.workbench.game.2"],
])("the game that %s saved as %s is read whole", (release, path) => {
  vi.stubGlobal("localStorage", { getItem: () => releasedText(release, path) });
  expect(loadGame("class2048")).toMatchObject(contentOf(release, path));
});
