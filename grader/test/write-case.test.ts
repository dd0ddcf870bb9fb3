import { emptyGrid, parseGrid } from "@class2048/grid";
import { TASKS } from "@class2048/rules";
import { expect, test } from "vitest";
import { needsNoBoard, readFixtures, withCaseAdded } from "../src/core/index.ts";

test("a case of any task is read back as it was written, also in a second list", () => {
  const cases = [...TASKS, ...TASKS].map((task) => ({
    task,
    grid: needsNoBoard(task) ? emptyGrid(3) : parseGrid("2 2 . / . 128 4 / . . 4"),
    args: task.parameters.map((_, at) => [0, 0, 0, 1][at]),
  }));
  const text = cases.reduce((file, given) => withCaseAdded(file, "a board", given), "");
  expect(readFixtures(text)).toMatchObject({ problems: [], cases });
});
