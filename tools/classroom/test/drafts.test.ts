import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { merge } from "../src/page/team/merge.ts";
import { type Classroom, killAll, openClassroom } from "./classroom.ts";
import { client, joinAsStudent } from "./clients.ts";

const ENTRY = "src/index.ts";

describe("the server", () => {
  let room: Classroom;
  beforeAll(async () => {
    room = await openClassroom();
  });
  afterAll(killAll);

  // Each test has a team of its own.
  const deviceOf = (team, device) => (request) =>
    client(room.url)("draft", { version: 1, code: room.codes[team], device, ...request });

  test("a file has one writer, until another takes it over", async () => {
    const [ada, bo] = [deviceOf(1, "ada"), deviceOf(1, "bo")];
    await ada({ edits: { [ENTRY]: "// Ada" } });
    const refused = await bo({ seen: { [ENTRY]: 1 }, edits: { [ENTRY]: "// Bo", "NOTES.md": "Notes" } });
    expect(refused.body).toMatchObject({ locked: [ENTRY], files: { "NOTES.md": { isOwn: true } } });
    await bo({ seen: { [ENTRY]: 1 }, edits: { [ENTRY]: "// Bo" }, take: [ENTRY] });
    // Ada has not seen Bo's change, so she cannot replace it, even by taking over.
    const stale = await ada({ seen: { [ENTRY]: 1 }, edits: { [ENTRY]: "// Ada again" }, take: [ENTRY] });
    expect(stale.body.files[ENTRY]).toEqual({ text: "// Bo", revision: 2, isOwn: false });
    expect(stale.body.locked).toContain(ENTRY);
  });

  test("an edit is on disk before it is answered", async () => {
    await deviceOf(2, "ada")({ edits: { [ENTRY]: "// on disk" } });
    const stored = readFileSync(join(room.data, "lesson", "drafts", "group2-move-right.json"), "utf8");
    expect(JSON.parse(stored)).toMatchObject({ version: 1, files: { [ENTRY]: { text: "// on disk" } } });
  });

  test("only the team and the instructor can read a draft", async () => {
    await deviceOf(3, "ada")({ edits: { [ENTRY]: "// private" } });
    expect((await deviceOf(4, "eve")({ task: "3" })).status).toBe(403);
    const student = await joinAsStudent(room.url);
    for (const path of ["teams", "teams/3", "teams/3/1"])
      expect((await student(`instructor/${path}`)).status).toBe(403);
    expect(JSON.stringify(room.view)).not.toContain("private");
    expect((await room.instructor("instructor/teams/3")).body.files).toEqual({ [ENTRY]: "// private" });
  });

  test.each([
    [{ [ENTRY]: "x".repeat(200_001) }, "over the limit of 200 KB"],
    [Object.fromEntries([1, 2, 3].map((n) => [`src/${n}.ts`, "x".repeat(150_000)])), "limit of 400 KB"],
    [Object.fromEntries(Array.from({ length: 53 }, (_, n) => [`src/${n}.ts`, ""])), "50 files"],
    [{ "../keys.json": "{}" }, "keys.json"],
  ])("a draft past a limit is refused whole: %#", async (edits, reason) => {
    const ada = deviceOf(5, "ada");
    expect((await ada({ edits: { ...edits, "NOTES.md": "Notes" } })).body.refusal).toContain(reason);
    expect((await ada({})).body.files).toEqual({});
  });

  test("a team that saves too often is refused, and no other", async () => {
    const flood = Array.from({ length: 300 }, () => deviceOf(6, "ada")({ hand: false }));
    const refusals = (await Promise.all(flood)).map(({ body }) => body.refusal);
    expect(refusals).toContain("Your team is saving too often. It will be tried again in a moment.");
    expect((await deviceOf(7, "bo")({ edits: { [ENTRY]: "// fine" } })).status).toBe(200);
  });
});

describe("a device", () => {
  const known = { [ENTRY]: { revision: 1, text: "one" } };
  const after = (text, edits, files, locked = []) =>
    merge(
      { files: { [ENTRY]: text }, starter: {}, known },
      { seen: { [ENTRY]: 1 }, edits, locked: [] },
      { files, locked },
    );
  const second = (text, isOwn) => ({ [ENTRY]: { text, revision: 2, isOwn } });

  test("keeps what was typed while its last edit was on the way", () => {
    expect(after("one two three", { [ENTRY]: "one two" }, second("one two", true))).toEqual({
      files: { [ENTRY]: "one two three" },
      known: { [ENTRY]: { revision: 2, text: "one two" } },
      lost: {},
    });
  });

  test("keeps an undo that was made while the edit was on the way", () => {
    expect(after("one", { [ENTRY]: "one two" }, second("one two", true)).files).toEqual({ [ENTRY]: "one" });
  });

  test("follows a teammate, and names its own text as lost only if it was never sent", () => {
    expect(after("one", {}, second("theirs", false))).toMatchObject({ files: { [ENTRY]: "theirs" } });
    expect(after("one", {}, second("theirs", false)).lost).toEqual({});
    expect(after("mine", {}, second("theirs", false)).lost).toEqual({ [ENTRY]: "mine" });
    expect(after("mine", {}, second(null, false))).toMatchObject({ lost: { [ENTRY]: "mine" } });
  });

  test("goes back to the team's text when a teammate has become the writer", () => {
    const { files, lost } = after("mine", { [ENTRY]: "mine" }, {}, [ENTRY]);
    expect([files, lost]).toEqual([{ [ENTRY]: "one" }, { [ENTRY]: "mine" }]);
  });
});
