import { join } from "node:path";
import { baseOf, tempFolder, writeFiles } from "@class2048/test-kit";
import { afterAll, expect, test } from "vitest";
import { killAll, openClassroom } from "./classroom.ts";
import { joinAsStudent } from "./clients.ts";

afterAll(killAll);

test("a lesson outlives a deep file, and its grader and referee follow merge: any", async () => {
  const config = join(writeFiles(tempFolder(), { "any.yaml": "merge: any" }), "any.yaml");
  const room = await openClassroom(["--config", config]);
  const deep = await room.handIn(
    "4",
    `export const combineRight = ${"(a = ".repeat(400)}1${") => 1".repeat(400)}`,
  );
  expect(deep.body.result.status).toBe("error");
  expect((await room.handIn("4", baseOf("textbook-merge"))).body.result.status).toBe("pass");

  const student = await joinAsStudent(room.url);
  const grid = [[0, 2, 2, 2], ...Array(3).fill([0, 0, 0, 0])];
  const { body } = await student("solo", {
    game: { grid, score: 0, won: false, over: false },
    direction: "right",
  });
  const step = body.steps.find((each) => each.function === "combineRight");
  expect([step.standIn, step.grid[0]]).toEqual([false, [0, 2, 0, 4]]);
});
