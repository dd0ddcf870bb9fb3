import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { solutionOf, starterOf, tempFolder, until, writeFiles } from "@class2048/test-kit";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { type Classroom, killAll, openClassroom, secretIn } from "./classroom.ts";
import { type Client, client, joinAsStudent, raw } from "./clients.ts";

let room: Classroom;
let student: Client;
beforeAll(async () => {
  const hidden = writeFiles(tempFolder(), {
    "hidden.yaml": "moveDown:\n  - board: [[65536,0,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,32768]]\n",
  });
  room = await openClassroom(["--fixtures", hidden]);
  student = await joinAsStudent(room.url);
});
afterEach(() => expect(room.output(), "the instructor's terminal").not.toMatch(/Error|\n +at /));
afterAll(killAll);

test("no secret or code is in the terminal or the view, and the key file is private", () => {
  const shown = room.output() + JSON.stringify(room.view);
  for (const secret of [secretIn(room.keyFile), ...Object.values(room.codes)])
    expect(shown).not.toContain(secret);
  expect(room.view.room).toEqual({ address: `127.0.0.1:${room.port}`, lan: false });
  if (process.platform !== "win32") expect(statSync(room.keyFile).mode & 0o077).toBe(0);
});

test("only the instructor has the controls, the codes and the findings", async () => {
  for (const stranger of [student, client(room.url), client(room.url, "instructor=guess")]) {
    for (const path of ["move", "restart", "start", "pause", "seconds", "keep", "drop", "codes/1"]) {
      expect((await stranger(`instructor/${path}`, { direction: "up" })).status).toBe(403);
    }
    for (const path of ["codes", "groups/1"]) expect((await stranger(`instructor/${path}`)).status).toBe(403);
  }
  const guessed = await raw(room.url, "POST", "/sign-in", {}, ["secret=guess"]);
  expect([guessed.status, guessed.headers["set-cookie"]]).toEqual([403, undefined]);
});

test("another site's name or page is refused, even with the instructor's cookie", async () => {
  const { cookie } = room.instructor;
  const pause = async (headers: object) =>
    (await raw(room.url, "POST", "/api/instructor/pause", { cookie, ...headers })).status;
  expect(await pause({ origin: room.url })).toBe(200);
  expect(await pause({ host: `rebound.example:${room.port}` })).toBe(403);
  for (const origin of ["http://other.example", "http://127.0.0.1:1", "null"])
    expect(await pause({ origin })).toBe(403);
});

test("no path leads to a file", async () => {
  const paths = [
    "/packages/group2-move-right/src/index.ts",
    "/../../package.json",
    "/%2e%2e/keys.json",
    "/instructor.html",
  ];
  for (const path of paths) expect([400, 404]).toContain((await raw(room.url, "GET", path)).status);
  expect((await raw(room.url, "GET", "/")).headers["content-security-policy"]).toContain(
    "default-src 'self'",
  );
});

test("students are shown no hidden board, and no other group's text", async () => {
  const source =
    'export function moveDown(grid) { console.log(grid); throw new Error("private words " + grid); }';
  const receipt = JSON.stringify((await room.handIn("3", source)).body);
  expect(receipt).toContain("hidden board");
  expect(receipt).not.toMatch(/65536,0,0,0\W+0,0,0,0\W+0,0,0,0\W+0,0,0,32768/);
  await room.instructor("instructor/move", { direction: "down" });
  await until("the catch", () => room.view.game.catches[0]);
  const own = await student("solo", {
    game: { grid: room.view.game.turn.grid, score: 0 },
    direction: "down",
  });
  expect(own.status).toBe(200);
  expect(JSON.stringify([room.view, own.body])).not.toContain("private words");
});

test.each([
  "../group2-move-right/src/index.ts",
  "src/../../x.ts",
  "src/a\\..\\..\\x.ts",
  "/src/x.ts",
  "src/nul.ts",
  "src/INDEX.ts",
  "src/index.ts/x.ts",
  "src/a\0.ts",
  "package.json",
  `src/${"x".repeat(300)}.ts`,
])("a hand-in cannot hold the path %j", async (path) => {
  const files = { "src/index.ts": starterOf("5"), [path]: "" };
  expect((await room.handIn("5", "", { files })).status).toBe(400);
  expect(existsSync(join(room.data, "lesson/versions/group5-combine-down"))).toBe(false);
});

test("what is too large or cannot be read gets a refusal that says so", async () => {
  expect((await room.handIn("5", "x".repeat(250_000))).body.refusal).toContain("200 KB");
  expect((await room.handIn("5", "x".repeat(500_000))).body.refusal).toContain("400 KB");
  expect((await room.handIn("5", "", { version: 2 })).body.refusal).toContain("another format");
  const post = (...chunks: string[]) =>
    raw(room.url, "POST", "/api/solo", { cookie: student.cookie }, chunks);
  expect((await post(" ".repeat(1500), " ".repeat(1500))).status).toBe(413);
  const badBoard = JSON.stringify({ game: { grid: Array(4).fill([3, 0, 0, 0]), score: 0 }, direction: "up" });
  for (const body of ["{", "null", "[]", '{"game":1}', badBoard]) expect((await post(body)).status).toBe(400);
});

test("a code lets in only its own group", async () => {
  const { body } = await room.handIn("6", starterOf("6"), { group: "2" });
  expect(body.result).toMatchObject({ id: "6", status: "todo" });
  expect((await room.handIn("2", solutionOf("2"), { code: room.codes[6].replace("6", "2") })).status).toBe(
    403,
  );
});

test("guessing is shut out, but not the groups that share the guesser's address", async () => {
  // Its own server, since the shut-out lasts.
  const room = await openClassroom();
  const { ticket } = (await room.handIn("1", starterOf("1"))).body;
  const guess = () => room.handIn("1", "", { code: "1-0000-0000" });
  const statuses = (await Promise.all(Array.from({ length: 30 }, guess))).map((reply) => reply.status);
  expect(new Set(statuses)).toEqual(new Set([403, 429]));
  expect((await room.handIn("1", starterOf("1"), { ticket })).status).toBe(200);
  expect((await room.handIn("7", starterOf("7"))).status).toBe(200);
});

test("a code that has leaked can be replaced", async () => {
  const { body: codes } = await room.instructor("instructor/codes/4", {});
  expect((await room.handIn("4", starterOf("4"))).status).toBe(403);
  expect((await room.handIn("4", starterOf("4"), { code: codes[4] })).status).toBe(200);
});

test("one browser's flood does not shut out its neighbour", async () => {
  const flooder = await joinAsStudent(room.url);
  const replies = await Promise.all(Array.from({ length: 400 }, () => flooder("join", {})));
  expect(replies.map((reply) => reply.status)).toContain(429);
  expect((await student("join", {})).status).toBe(200);
});

test("a HEAD request for the events is answered", async () => {
  expect((await raw(room.url, "HEAD", "/api/events", { cookie: student.cookie })).status).toBe(200);
});
