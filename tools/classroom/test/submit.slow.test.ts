import { chmodSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { baseOf, makeClass, pathOf, run, starterOf, tempFolder, writeFiles } from "@class2048/test-kit";
import { afterEach, expect, test } from "vitest";
import { receiptText } from "../src/commands/submit.ts";
import { killAll, openClassroom } from "./classroom.ts";
import { client, raw } from "./clients.ts";

afterEach(killAll);

const ONLY_IS_FULL = "export const isFull = (grid) => !grid.flat().includes(0);";

test("a hand-in carries its notes, and one without them keeps the last", async () => {
  const room = await openClassroom();
  const notesIn = (copy: string) =>
    readFileSync(join(room.data, "lesson", copy, pathOf("7", "NOTES.md")), "utf8");
  const laptop = makeClass({ 7: ONLY_IS_FULL });
  writeFiles(laptop, { [pathOf("7", "NOTES.md")]: Buffer.from("\uFEFFZoë's notes\r\n", "utf16le") });
  await run(["submit", "--from", laptop, room.url, room.codes[7]]);
  expect([notesIn("latest"), notesIn("in-use")]).toEqual(["Zoë's notes\n", "Zoë's notes\n"]);
  expect((await room.handIn("7", ONLY_IS_FULL, { notes: "More." })).body).toMatchObject({
    number: 1,
    arrived: ["notes"],
    hasNoNewCode: true,
  });
  await room.handIn("7", `${ONLY_IS_FULL}\n`);
  expect(notesIn("in-use")).toBe("Zoë's notes\n\nMore.\n");
  expect((await room.handIn("7", ONLY_IS_FULL, { notes: 1 })).status).toBe(400);
});

test("a teammate's notes and boards arrive without code, and are no version", async () => {
  const room = await openClassroom();
  await room.handIn("7", ONLY_IS_FULL);
  const boards = "isFull:\n  - name: ours\n    board: [[2, 4], [4, 2]]\n    expected: true\n";
  const laptop = writeFiles(makeClass({ 7: starterOf("7") }), {
    [pathOf("7", "NOTES.md")]: "From the note-taker.\n",
    [pathOf("7", "boards.yaml")]: boards,
  });
  const { code, stdout } = await run(["submit", "--from", laptop, room.url, room.codes[7]]);
  expect([code, stdout]).toEqual([
    0,
    expect.stringContaining("Your notes and boards have arrived. Your team's code is still version 1."),
  ]);
  const saved = (path) => readFileSync(join(room.data, "lesson", path), "utf8");
  expect(JSON.parse(saved("results.json")).groups).toMatchObject([
    { notes: "From the note-taker.\n", boards },
  ]);
  expect(saved(join("best", pathOf("7", "boards.yaml")))).toBe(boards);
  expect((await room.instructor("instructor/teams/7")).body).toMatchObject({
    boards,
    versions: [{ number: 1 }],
  });
});

test("what is typed in the workbench outlasts hand-ins from a terminal", async () => {
  const room = await openClassroom();
  const type = async (edits = {}) => {
    const send = async (more) =>
      (await client(room.url)("draft", { version: 1, code: room.codes[7], device: "page", ...more })).body
        .files;
    const seen = Object.fromEntries(
      Object.entries(await send()).map(([path, { revision }]) => [path, revision]),
    );
    await send({ seen, edits });
    return Object.fromEntries(Object.entries(await send()).map(([path, { text }]) => [path, text]));
  };
  const board = (name, tile) =>
    `isFull:\n  - name: ${name}\n    board: [[2, ${tile}], [4, 2]]\n    expected: true\n`;
  const files = { "src/index.ts": 'export * from "./full.ts";', "src/full.ts": ONLY_IS_FULL };
  const submit = (notes, boards) => room.handIn("7", "", { files, notes, boards, device: "terminal" });

  await type({ "boards.yaml": board("tester's", 4) });
  await submit("Ann wrote it.\n", board("coder's", 8));
  const fixed = `${ONLY_IS_FULL} // fixed`;
  await type({ "src/full.ts": fixed, "NOTES.md": "Anna wrote it.\n" });
  await submit("Ann wrote it.\nIt passes.\n", `${board("renamed", 8)}${board("new", 16)}`);
  expect(await type()).toMatchObject({
    "src/full.ts": fixed,
    "NOTES.md": "Anna wrote it.\n\nIt passes.\n",
    "boards.yaml": [board("tester's", 4), board("coder's", 8), board("new", 16)].join("\n"),
  });
});

test("the receipt says why an older version is kept", async () => {
  const room = await openClassroom();
  await room.handIn("7", ONLY_IS_FULL);
  const told = async (source: string) => receiptText((await room.handIn("7", source)).body);
  expect(await told(starterOf("7"))).toContain("because every function in yours is still to do");
  const onlyIsOver = baseOf("7").replace("export function isFull", "function isFull");
  expect(await told(onlyIsOver)).toContain("because isFull passes there and not in yours");
});

test("work with none of the group's functions is refused by name", async () => {
  const room = await openClassroom();
  const { body } = await room.handIn("2", baseOf("3"));
  expect(body.refusal).toContain("src/index.ts has none of task 2's functions: moveRight");
  const files = { "src/index.ts": 'export * from "./move.ts";', "src/move.ts": baseOf("2") };
  expect((await room.handIn("2", "", { files })).body).toMatchObject({
    number: 1,
    result: { status: "pass" },
  });
});

test("an out-of-date instructor.html gets a page", async () => {
  const room = await openClassroom();
  const reply = await raw(room.url, "POST", "/sign-in", { accept: "text/html", origin: "null" }, [
    "secret=old",
  ]);
  expect([reply.status, reply.headers["content-type"]]).toEqual([403, expect.stringContaining("text/html")]);
  expect(reply.body).toContain("<p>That key is out of date");
});

test("a port that browsers block is refused, and another is suggested", async () => {
  const { code, stderr } = await run(["class", "--port", "2049", "--data", tempFolder()]);
  expect([code, stderr]).toEqual([2, expect.stringMatching(/2049 is one that browsers refuse.*--port \d+/)]);
});

// A mode stops neither root nor Windows.
test.skipIf(!process.getuid?.())("a read-only data folder is named as that", async () => {
  const data = tempFolder();
  chmodSync(data, 0o555);
  const { code, stderr } = await run(["class", "--port", "0", "--data", data]);
  expect([code, stderr]).toEqual([2, expect.stringContaining("permission was denied")]);
});
