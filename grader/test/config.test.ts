import { join } from "node:path";
import { baseOf, makeClass, run, tempFolder, writeFiles } from "@class2048/test-kit";
import { runInProcess } from "@class2048/test-kit/in-process";
import { describe, expect, test } from "vitest";

const configOf = (text) => join(writeFiles(tempFolder(), { "terms.yaml": text }), "terms.yaml");

describe("--config", () => {
  const onlyIsFull = "export const isFull = (grid) => grid.flat().every(Boolean);";

  test("sets points, and an optional function holds nobody back", async () => {
    const config = configOf(
      "\uFEFFversion: 1\r\nfunctions:\r\n\tisfull:\r\n\t\tpoints: 7,5\r\n\tisOver:\r\n\t\toptional: Yes\r\n",
    );
    const { code, stdout } = await runInProcess([
      "grade",
      "7",
      "--from",
      makeClass({ 7: onlyIsFull }),
      "--config",
      config,
      "--format",
      "json",
    ]);
    const [group] = JSON.parse(stdout).groups;
    expect(group).toMatchObject({ status: "pass", score: 7.5, maxScore: 7.5 });
    expect(group.functions[1]).toMatchObject({ status: "todo", optional: true, maxScore: 0 });
    expect(code).toBe(0);
  });

  test("reaches every thread of a batch", async () => {
    const folder = writeFiles(tempFolder(), { "a.ts": onlyIsFull, "b.ts": onlyIsFull });
    const config = configOf("functions: { isFull: { points: 3 } }");
    const { stdout } = await run(["batch", folder, "--config", config, "--jobs", "2", "--format", "json"]);
    expect(JSON.parse(stdout).groups.map((each) => each.score)).toEqual([3, 3]);
  });

  test.each([
    ["functions:\n  isOvre:\n    points: 1", /:2: .*Did you mean isOver\?\n$/],
    ["functions:\n  isOver:\n    points: -1", /:3: points must be a number/],
    ["functions:\n  isOver:\n    optional: maybe", /:3: optional must be true or false/],
    ["functions:\n  isOver:\n    pionts: 1", /:3: there is no setting "pionts"/],
    ["functions:\n  isOver: { points: 1 }\n  isOver: { points: 2 }", /:3: isOver is here twice/],
    ["functions:\n  isOver:\n    toString: 1", /:3: there is no setting "toString"/],
    ["isOver:\n  points: 1", /:1: .*under "functions:"/],
    ["functions:\n  isOver:\n\tpoints: 1", /:3: "points" belongs under a function/],
    ["functions:\n  isOver:\noptional: true", /:3: "optional" belongs under a function/],
    ["functions:\n  isFull:\n    points: 1\n    isOver:", /:4: isOver is indented under isFull/],
    ["version: 2", /:1: this is format version 2/],
  ])("refuses %j", async (text, message) => {
    const { code, stdout, stderr } = await runInProcess(["grade", "7", "--config", configOf(text)]);
    expect([code, stdout, stderr]).toEqual([2, "", expect.stringMatching(message)]);
  });
});

describe("--fixtures", () => {
  const TILE = 2 ** 24;
  const hiddenBoard = (expected) => `moveRight:
  - name: a secret case
    board: "${TILE} . . . / . . . . / . . . . / . . . ."
    expected: "${expected} / . . . . / . . . . / . . . ."`;
  const hidden = writeFiles(tempFolder(), { "more.yaml": hiddenBoard(`. . . ${TILE}`) });
  // Right on every public board, and tells all that it can about the hidden one.
  const tattler = baseOf("2").replace(
    "): void {",
    `): void { if (grid[0][0] > 1e7) { console.log(grid); throw new Error(String(grid)); }`,
  );
  const from = makeClass({ 2: tattler });

  test("only the hidden board shows the mistake", async () => {
    expect((await runInProcess(["grade", "2", "--from", from])).code).toBe(0);
    expect((await runInProcess(["grade", "2", "--fixtures", hidden])).code).toBe(0);
  });

  test.each(["text", "json", "junit", "markdown", "html", "csv", "gradescope"])(
    "%s never shows it",
    async (format) => {
      const { code, stdout, stderr } = await runInProcess([
        "batch",
        from,
        "2",
        "--fixtures",
        hidden,
        "--format",
        format,
        "--verbose",
      ]);
      expect(code).toBe(1);
      expect(stdout).toContain("1 hidden board");
      expect(stdout + stderr).not.toMatch(new RegExp(`${TILE}|secret`));
    },
  );

  test("files with no boards in them stop the run", async () => {
    const empty = writeFiles(tempFolder(), { "a.yaml": "", "b.yaml": "version: 1\nmoveRight:\n" });
    const { code, stderr } = await runInProcess(["grade", "2", "--fixtures", empty]);
    expect([code, stderr]).toEqual([2, expect.stringMatching(/hold no boards/)]);
  });

  test("a wrong hidden answer stops the run", async () => {
    const wrong = writeFiles(tempFolder(), { "more.yaml": hiddenBoard(`. . ${TILE} .`) });
    const { code, stderr } = await run(["batch", from, "--fixtures", wrong]);
    expect([code, stderr]).toEqual([2, expect.stringMatching(/more\.yaml:\d+: /)]);
  });
});
