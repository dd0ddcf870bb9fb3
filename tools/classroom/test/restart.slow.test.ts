import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { DIRECTIONS, GROUPS } from "@class2048/rules";
import {
  makeClass,
  pathOf,
  run,
  solutionOf,
  starterOf,
  tempFolder,
  until,
  writeFiles,
} from "@class2048/test-kit";
import { afterEach, expect, test } from "vitest";
import { type Classroom, killAll, openClassroom } from "./classroom.ts";

afterEach(killAll);

const settled = (room: Classroom) =>
  until("the grading", () => room.view.cards.every((card) => !card.grading));

test("after kill -9, hand-ins, codes, game and best score are back, and the folder is watched", async () => {
  const from = writeFiles(tempFolder(), { [pathOf("2")]: starterOf("2"), [pathOf("3")]: solutionOf("3") });
  const first = await openClassroom(["--from", from]);
  await until("the folder's work", () => first.view.cards[2].status === "pass");
  await first.handIn("3", `${solutionOf("3")}// Later than the folder's.\n`);
  expect(readFileSync(join(from, pathOf("3")), "utf8")).toBe(solutionOf("3"));

  for (let at = 0; at < 20; at++)
    await first.instructor("instructor/move", { direction: DIRECTIONS[at % 4] });
  await first.instructor("instructor/restart", {});
  await until("the new game", () => first.view.game.number === 22);
  expect(first.view.game.best).toBeGreaterThan(0);
  await first.handIn("6", solutionOf("6"));
  await first.kill();

  const second = await openClassroom(["--from", from], first.data);
  expect(second.codes).toEqual(first.codes);
  expect(second.view.game).toEqual(first.view.game);
  writeFiles(from, { [pathOf("2")]: solutionOf("2") });
  await until("the pulled work", () => second.view.cards[1].status === "pass");
  await settled(second);
  expect(second.view.cards[2].inUse).toEqual({ number: 2, route: "submit" });
  expect(second.view.cards[5].status).toBe("pass");
});

test("a rehearsal leaves nothing in the real lesson, and --fresh sets a lesson aside", async () => {
  const rehearsal = await openClassroom(["--from", makeClass()]);
  await until("the folder's work", () => rehearsal.view.cards[0].status === "pass");
  await rehearsal.kill();

  const real = await openClassroom([], rehearsal.data);
  expect(real.view.cards.map((card) => card.latest)).toEqual(GROUPS.map(() => 0));
  await real.handIn("2", starterOf("2"));
  await real.kill();

  const next = await openClassroom(["--fresh", "--keep-codes"], real.data);
  expect([next.view.cards[1].latest, next.codes]).toEqual([0, rehearsal.codes]);
  const [aside] = readdirSync(real.data).filter((name) => name.startsWith("lesson-until"));
  expect(readdirSync(join(real.data, aside, "versions"))).toEqual(["group2-move-right"]);
});

test("what stops a start is said plainly, and nothing is written over", async () => {
  const refusal = async (...args: string[]) => {
    const { code, stderr } = await run(["class", ...args]);
    expect([code, stderr]).toEqual([2, expect.not.stringContaining("    at ")]);
    return stderr;
  };
  const room = await openClassroom();
  expect(await refusal("--port", room.port, "--data", tempFolder())).toMatch(/is in use.*--port/);
  expect(await refusal("--port", "0", "--data", room.data)).toContain(`already running on port ${room.port}`);
  await room.kill();

  const newer = JSON.stringify({ version: 2 });
  writeFiles(room.data, { "lesson/game.json": newer });
  expect(await refusal("--port", "0", "--data", room.data)).toMatch(
    /game\.json" is damaged, or is from a newer/,
  );
  expect(readFileSync(join(room.data, "lesson/game.json"), "utf8")).toBe(newer);

  const from = makeClass();
  expect(await refusal("--from", from, "--data", join(from, pathOf("2", "src")))).toContain(
    "packages' own files",
  );
  expect(await refusal("--from", join(from, "nowhere"))).toContain("There is no folder");
});
