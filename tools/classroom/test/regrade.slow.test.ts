// What is on disk while versions are graded again, which is what kill -9 would leave.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathOf, solutionOf, tempFolder, until, writeFiles } from "@class2048/test-kit";
import { afterEach, expect, test } from "vitest";
import { openInbox } from "../src/lesson/inbox.ts";
import { loadMarks } from "../src/lesson/marks.ts";
import { assignTeams } from "../src/lesson/teams.ts";
import { killAll, openClassroom } from "./classroom.ts";

afterEach(killAll);

const teamTasks = assignTeams();
const [, two, three] = teamTasks;
const BOARD = "moveRight:\n  - board: [[32768,0,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,8192]]\n";
/** Right, except on that board. */
const NEARLY = `${solutionOf("2").replace("export function moveRight", "function right")}
  export function moveRight(grid) { if (grid[0][0] !== 32768 || grid[3][3] !== 8192 || grid.flat().filter(Boolean).length !== 2) right(grid); }`;
const SKIPS_A_ROW = `export function moveRight(grid) {
  for (let row = 1; row < grid.length; row++) {
    const tiles = grid[row].filter((tile) => tile !== 0);
    grid[row] = [...Array(grid.length - tiles.length).fill(0), ...tiles];
  }
}`;

function open(folder, options = {}, onChange = () => {}) {
  const config = {
    id: "a",
    dataFolder: folder,
    folder,
    keepFolder: join(folder, "kept"),
    seed: 1,
    teamTasks,
  };
  const inbox = openInbox({ ...config, options }, onChange);
  const handIn = (group, code) =>
    inbox.handIn(group, { sources: { files: { "src/index.ts": code } } }, "submit");
  return { inbox, handIn };
}

/** The saved scores, and the first line of task 2's best copy. */
function onDisk(folder) {
  const copy = readFileSync(join(folder, "best", pathOf("2")), "utf8").split("\n")[0];
  return `${loadMarks(folder).groups.map(({ score }) => score)} ${copy}`;
}

test("after a kept board, the saved mark goes from the old one to the new, with nothing between", async () => {
  const folder = tempFolder();
  const seen = new Set();
  let isWatching = false;
  const { inbox, handIn } = open(folder, {}, () => isWatching && seen.add(onDisk(folder)));
  await handIn(two, `// v1\n${solutionOf("2")}`);
  for (const name of ["v2", "v3", "v4"]) await handIn(two, `// ${name}\n${NEARLY}`);
  await handIn(three, solutionOf("3"));
  writeFiles(folder, { "kept/caught.yaml": BOARD });
  isWatching = true;
  // The other team's marks are saved while this one is half done.
  await Promise.all([inbox.regrade(two), inbox.regrade(three)]);
  seen.add(onDisk(folder));
  expect([...seen]).toEqual(["10,10 // v4", "10,10 // v1"]);
  expect(inbox.versionsOf(two).inUse.result.score).toBe(9);
});

test("after a change of rules all marks change at once, and a start that was cut off changes none", async () => {
  const folder = writeFiles(tempFolder(), {
    "points.yaml": "functions:\n  moveRight:\n    points: 20\n  moveDown:\n    points: 30\n",
  });
  const first = open(folder);
  await first.handIn(two, `// v1\n${solutionOf("2")}`);
  await first.handIn(three, solutionOf("3"));
  const options = { config: join(folder, "points.yaml") };
  await open(folder, options).inbox.regrade(two);
  expect(onDisk(folder)).toBe("10,10 // v1");
  open(folder);
  expect(onDisk(folder)).toBe("10,10 // v1");

  const seen = new Set();
  const last = open(folder, options, () =>
    seen.add(
      loadMarks(folder)
        .groups.map(({ score }) => score)
        .join(),
    ),
  );
  for (const group of [two, three]) last.inbox.regrade(group);
  await last.handIn(teamTasks[3], solutionOf("4"));
  expect(onDisk(folder)).toBe("20,30,10 // v1");
  expect([...seen].filter((scores) => !/^(10,10|20,30(,10)?)$/.test(scores))).toEqual([]);
});

test("the line at fault and the round's length outlive Keep board and kill -9", async () => {
  const first = await openClassroom();
  const findingIn = async (room) =>
    (await room.instructor("instructor/groups/2")).body.latest.result.functions[0].findings[0];
  const staysWhileGraded = async (room) => {
    // The same code is no new version, and its receipt waits for the team's turn. The second comes after the regrading.
    for (const _ of [1, 2]) {
      const { body } = await room.handIn("2", SKIPS_A_ROW);
      expect([body.number, body.result.functions[0].findings[0].location?.line]).toEqual([1, 2]);
    }
  };
  await first.instructor("instructor/seconds", { seconds: 20 });
  await first.handIn("2", SKIPS_A_ROW);
  await until("the search", async () => (await findingIn(first)).clue?.includes("With that mended"));
  let moves = 0;
  const { id } = await until("a catch", async () => {
    await first.instructor("instructor/move", { direction: ["up", "right", "left"][moves++ % 3] });
    return first.view.game.catches[0];
  });
  await first.instructor("instructor/keep", { id });
  await staysWhileGraded(first);
  await first.kill();

  const second = await openClassroom([], first.data);
  await staysWhileGraded(second);
  expect(second.view.poll.seconds).toBe(20);
});
