import { readFileSync } from "node:fs";
import { join } from "node:path";
import { baseOf, run, tempFolder, until, writeFiles } from "@class2048/test-kit";
import { afterAll, expect, test } from "vitest";
import { killAll, openClassroom } from "./classroom.ts";

afterAll(killAll);

const board = (tile, name) =>
  `moveRight:\n  - name: ${name}\n    board: ${tile} . . . / . . . . / . . . . / . . . .\n`;
const wrongOn = (tile) => baseOf("2").replace("): void {", `): void { if (grid[0][0] === ${tile}) return;`);
const [HIDDEN, UNNAMED, CAUGHT] = [2 ** 24, 2 ** 25, 2 ** 26];
const cwd = writeFiles(tempFolder(), {
  "terms.yaml": "hidden: exam",
  "exam/a.yaml": board(HIDDEN, "a"),
  "kept/a.yaml": board(HIDDEN, "caught in class") + board(UNNAMED, "b") + board(CAUGHT, "caught in class"),
});
const config = ["--config", join(cwd, "terms.yaml")];

test.each(["exam", "exam/new", "."])("--keep %s is refused", async (keep) => {
  const { code, stderr } = await run(
    ["class", ...config, "--keep", keep, "--data", tempFolder(), "--port", "0"],
    { cwd },
  );
  expect([code, stderr]).toEqual([2, expect.stringContaining("Give --keep another folder")]);
});

test("a lesson grades hidden boards, serves none, and records its teams and rules", async () => {
  const room = await openClassroom([...config, "--teams", "4"], tempFolder(), ["--keep", join(cwd, "kept")]);
  const page = await (await fetch(`${room.url}/workbench`)).text();
  const [, data] = page.match(/id="data">([^<]*)/);
  expect([HIDDEN, UNNAMED, CAUGHT, cwd].map((text) => data.includes(text))).toEqual([
    false,
    false,
    true,
    false,
  ]);
  for (const tile of [HIDDEN, UNNAMED]) {
    const { body } = await room.handIn("2", wrongOn(tile));
    expect(body.result.functions[0].findings[0].kind).toBe("hidden-board");
    expect(JSON.stringify(body)).not.toContain(String(tile));
  }
  const results = () => JSON.parse(readFileSync(join(room.data, "lesson", "results.json"), "utf8"));
  const { teams, rules } = results();
  expect(teams).toEqual({
    "Team 1": ["1", "5"],
    "Team 2": ["2", "6"],
    "Team 3": ["3", "7"],
    "Team 4": ["4"],
  });
  expect(rules).toEqual(JSON.parse((await run(["grade", "6", ...config, "--format", "json"])).stdout).rules);

  await room.kill();
  const points = join(
    writeFiles(tempFolder(), { "new.yaml": "functions: { moveRight: { points: 20 } }" }),
    "new.yaml",
  );
  await openClassroom(["--config", points], room.data, []);
  const changed = await until("the new rules", () => [results()].find((each) => each.rules.points[2] === 20));
  expect(changed.groups[0].maxScore).toBe(20);
});
