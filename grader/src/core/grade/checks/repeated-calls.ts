import { type Grid, type Random, seededRandom } from "@class2048/grid";
import { type Direction, exampleGrid, RULES, type Task } from "@class2048/rules";
import { randomGrid, times } from "./boards.ts";
import { type Case, type Check, makeCase } from "./check.ts";
import { lineAlone } from "./line-checks.ts";

export interface TaskCall {
  task: Task;
  args: number[];
}

/** A call on the board that earlier calls on the same game have left. */
export function afterCalls(start: Grid, calls: TaskCall[], { task, args }: TaskCall): Case {
  const random = seededRandom(1);
  const grid = calls.reduce(
    (board, call) => exampleGrid(RULES[call.task.id].answer(board, call.args), random),
    start,
  );
  const earlier = { grid: start, calls: calls.map((call) => ({ name: call.task.name, args: call.args })) };
  return makeCase(task, grid, args, 1, { earlier });
}

/** A move calls most functions twice on one grid, which shows rows that the function has kept. */
export function twiceCheck(task: Task, toward: Direction, random: Random): Check {
  const call = { task, args: [] };
  const small = [
    [0, 2, 0, 0],
    [0, 0, 0, 2],
    [0, 2, 2, 4],
  ].map((line) => lineAlone(line, 0, toward));
  const starts = [...small, ...times(4, () => randomGrid(random))];
  return {
    name: "works twice on the same grid",
    cases: starts.map((start) => afterCalls(start, [call], call)),
  };
}
