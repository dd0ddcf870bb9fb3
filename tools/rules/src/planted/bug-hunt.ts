// Which planted bugs a student's boards catch.
import type { Grid } from "@class2048/grid";
import { allowsGrid, allowsReturn, RULES, type TaskId, withMerge } from "../rules.ts";
import type { PlantedBug } from "./bug.ts";
import { lineBugs } from "./line-bugs.ts";
import { MOVE_TO_BUGS } from "./move-to-bugs.ts";
import { IS_OVER_BUGS, NUM_BLANKS_BUGS, questionBugs } from "./question-bugs.ts";
import { randomBugs } from "./random-bugs.ts";

export type { PlantedBug };

/** What a student says that a call gives. It has only the parts that they wrote. */
export interface Prediction {
  grid?: Grid;
  /** Text that is neither a number nor true or false is kept as it was typed. */
  returns?: boolean | number | string;
  /** For a random function: how many tiles the board has afterwards. */
  tiles?: number | string;
}

/** A call whose prediction is known to be right. */
export interface PredictedCall {
  grid: Grid;
  args: number[];
  prediction: Prediction;
}

/** Any other task gets the bugs of its family. */
const OWN_BUGS: Partial<Record<TaskId, PlantedBug[]>> = {
  isOver: IS_OVER_BUGS,
  "lab.numBlanks": NUM_BLANKS_BUGS,
  "lab.moveTo": MOVE_TO_BUGS,
};

export function plantedBugs(id: TaskId): PlantedBug[] {
  const rule = RULES[id];
  if (rule.toward) return OWN_BUGS[id] ?? lineBugs(rule, rule.toward);
  return OWN_BUGS[id] ?? (rule.family === "random" ? randomBugs(rule) : questionBugs(rule));
}

/** Only what was predicted is compared. A combine must be wrong under either merge, so that both have the same hunt. */
export function catches(id: TaskId, { grid, args, prediction }: PredictedCall, bug: PlantedBug): boolean {
  const right = withMerge(RULES[id].answer(grid, args), id, "any");
  const got = bug.run(grid, args);
  if (prediction.returns !== undefined && !allowsReturn(right, got.returns)) return true;
  if (prediction.grid === undefined && prediction.tiles === undefined) return false;
  return got.grid.length !== grid.length || !allowsGrid(right, got.grid);
}

export function huntBugs(id: TaskId, calls: PredictedCall[]): { caught: PlantedBug[]; missed: PlantedBug[] } {
  const bugs = plantedBugs(id);
  const caught = bugs.filter((bug) => calls.some((call) => catches(id, call, bug)));
  return { caught, missed: bugs.filter((bug) => !caught.includes(bug)) };
}
