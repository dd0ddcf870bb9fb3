import { rmSync } from "node:fs";
import { join } from "node:path";
import { run, solutionOf, tempFolder, until, writeFiles } from "@class2048/test-kit";
import { afterEach, expect, test } from "vitest";
import { killAll, openClassroom } from "./classroom.ts";

afterEach(killAll);

/** Right, except on a board that no sweep has. */
function wrongOnOneBoard(groupId, name, tile) {
  return `${solutionOf(groupId).replace(`export function ${name}`, "function right")}
    export function ${name}(grid) { if (grid[0][0] !== ${tile} || grid[3][3] !== 8192 || grid.flat().filter(Boolean).length !== 2) right(grid); }`;
}

const boardFor = (name, tile) => `${name}:\n  - board: [[${tile},0,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,8192]]\n`;

test("the marks follow the lesson's hidden boards, kept boards and points", async () => {
  const data = writeFiles(tempFolder(), { "kept/caught.yaml": boardFor("moveRight", 32768) });
  const given = writeFiles(tempFolder(), {
    "hidden/boards.yaml": boardFor("moveDown", 65536),
    "points.yaml": "functions:\n  combineRight:\n    points: 25\n",
  });
  const args = ["--fixtures", join(given, "hidden"), "--config", join(given, "points.yaml")];
  const room = await openClassroom(args, data);
  await room.handIn("2", wrongOnOneBoard("2", "moveRight", 32768));
  await room.handIn("3", wrongOnOneBoard("3", "moveDown", 65536));
  await room.handIn("4", solutionOf("4"));
  const { stdout } = await run(["class", "--marks", join(data, "lesson")]);
  expect(stdout).toContain("Move right 9/10");
  expect(stdout).toContain("Move down 9/10");
  expect(stdout).toContain("Combine right 25/25");

  const plain = await openClassroom();
  expect((await plain.handIn("2", wrongOnOneBoard("2", "moveRight", 32768))).body.result.score).toBe(10);
  expect((await plain.handIn("3", wrongOnOneBoard("3", "moveDown", 65536))).body.result.score).toBe(10);
});

test("a restart keeps the lesson's settings, and names a mark that new ones change", async () => {
  const given = writeFiles(tempFolder(), {
    "hidden/boards.yaml": boardFor("moveDown", 65536),
    "kept/caught.yaml": boardFor("moveRight", 32768),
    "points.yaml": "functions:\n  moveDown:\n    points: 20\n",
    "plain.yaml": "merge: any",
  });
  const [hidden, kept, points, plain] = ["hidden", "kept", "points.yaml", "plain.yaml"].map((name) =>
    join(given, name),
  );
  const first = await openClassroom([
    "--fixtures",
    hidden,
    "--config",
    points,
    "--keep",
    kept,
    "--seed",
    "7",
  ]);
  const handInBoth = async (room, comment) => {
    const { body: two } = await room.handIn("2", wrongOnOneBoard("2", "moveRight", 32768) + comment);
    const { body: three } = await room.handIn("3", wrongOnOneBoard("3", "moveDown", 65536) + comment);
    return [two.result.score, three.result.score];
  };
  expect(await handInBoth(first, "")).toEqual([9, 18]);
  await first.kill();

  const second = await openClassroom([], first.data, []);
  expect(await handInBoth(second, "// Again.")).toEqual([9, 18]);
  expect(second.output()).toContain(`As before, the lesson is graded with --fixtures ${hidden}`);
  expect(second.output()).toContain("with --seed 7");
  expect(second.output()).not.toContain("mark for");
  await second.kill();

  rmSync(points);
  await expect(openClassroom([], first.data, [])).rejects.toThrow(/points.yaml", which is no longer there/);
  const third = await openClassroom(["--config", plain], first.data, []);
  await until("the changed mark", () =>
    /Team 3's mark for task 3 was 18\/20, .* is 9\/10/.test(third.output()),
  );
  expect(third.output()).toContain(`--config ${plain} (before: ${points})`);
});

test("a drop for a shared task needs its team, and a card's details get the line at fault", async () => {
  const room = await openClassroom(["--teams", "9"]);
  const source = `export function moveRight(grid) {
    for (let row = 1; row < grid.length; row++) {
      const tiles = grid[row].filter((tile) => tile !== 0);
      grid[row] = [...Array(grid.length - tiles.length).fill(0), ...tiles];
    }
  }`;
  const drop = (card) => room.instructor(`instructor/drop?name=index.ts&card=${card}`, Buffer.from(source));
  expect((await drop("2")).body.refusal).toContain("Several teams have task 2");
  expect((await drop("2.9")).status).toBe(200);
  expect((await room.instructor("instructor/groups/2.2")).body).toEqual({});
  const finding = await until("the search", async () => {
    const [first] = (await room.instructor("instructor/groups/2.9")).body.latest.result.functions[0].findings;
    return first.clue?.includes("With that mended") && first;
  });
  expect(finding.location.line).toBe(2);
});
