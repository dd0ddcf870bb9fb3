// Files that version 1.0.0 stored must still open, with nothing lost.
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { GROUPS } from "@class2048/rules";
import { makeClass, run, SAMPLES, tempFolder, until, writeFiles } from "@class2048/test-kit";
import { afterEach, expect, test, vi } from "vitest";
import { loadGame } from "../../page-kit/src/game/saved-game.ts";
import { loadKeys } from "../src/lesson/keys.ts";
import { loadVersions } from "../src/lesson/version-store.ts";
import { loadSlips } from "../src/submit/remembered.ts";
import { killAll, openClassroom } from "./classroom.ts";

afterEach(killAll);
afterEach(() => vi.unstubAllGlobals());

const textOf = (path) => readFileSync(join(SAMPLES, "released", path), "utf8");

function contentOf(path) {
  const { version: _, ...content } = JSON.parse(textOf(path));
  return content;
}

function copyDataFolder() {
  const folder = tempFolder();
  cpSync(join(SAMPLES, "released", "classroom"), folder, { recursive: true });
  return folder;
}

test("the keys and each version are read whole", () => {
  const data = copyDataFolder();
  expect(loadKeys(data)).toMatchObject(contentOf("classroom/keys.json"));
  for (const [id, latest] of Object.entries({ 2: 2, 3: 1, 4: 1 })) {
    const group = GROUPS.find((each) => each.id === id);
    const saved = (number) => contentOf(`classroom/lesson/versions/${group.package}/${number}.json`);
    expect(loadVersions(join(data, "lesson"), group)).toMatchObject({
      inUse: saved(1),
      latest: saved(latest),
    });
  }
});

test("the lesson goes on from its game, and takes a hand-in with a remembered slip", async () => {
  const room = await openClassroom([], copyDataFolder());
  const { catches, ...game } = contentOf("classroom/lesson/game.json");
  expect(room.view.game).toMatchObject({ ...game, caught: catches[0] });
  for (const { id } of catches) expect((await room.instructor("instructor/keep", { id })).status).toBe(200);
  await room.instructor("instructor/move", { direction: "left" });
  await until("the move", () => room.view.game.number === game.number + 1);
  expect(room.view.game.turn.before).toEqual(game.turn.grid);

  const folder = writeFiles(makeClass(), { ".class2048/slips.json": textOf("slips.json") });
  expect(loadSlips({ folder })).toMatchObject(contentOf("slips.json").slips);
  const { stdout } = await run(["submit", room.url, "--from", folder]);
  expect(stdout).toContain("Handed in: group 2, version 3, 10/10");
});

test("a phone's saved game is read whole", () => {
  vi.stubGlobal("localStorage", {
    getItem: (key) => (key === "class2048" ? textOf("phone-game.json") : null),
  });
  expect(loadGame("class2048")).toMatchObject(contentOf("phone-game.json"));
});
