import { LAB, LAB_CLASS } from "@class2048/rules";
import { hintForMember, hintInClass } from "../../explain/boards/lab.ts";
import type { Feedback } from "../../explain/explainer.ts";
import { refusedMove } from "../../explain/trace/refused-move.ts";
import type { Case } from "../checks/check.ts";
import type { Exercise } from "../exercise.ts";
import { LAB_CHECKS } from "./lab-checks.ts";
import { prepare } from "./set-up.ts";

const [CONSTRUCTOR, RESET, ...OTHERS] = LAB.tasks;

function describeHistory({ setUp = {} }: Case): string | undefined {
  const { beside, earlier } = setUp;
  if (beside) return `, beside a second game of width ${beside}${earlier ? " that has been played" : ""}`;
  return (
    earlier && `, after ${earlier.calls.map((call) => `${call.name}(${call.args.join(", ")})`).join(" and ")}`
  );
}

const feedback: Feedback = {
  hintFor: hintForMember,
  findClue: refusedMove,
  wording: {
    gridName: "board",
    stateHolder: "A field, or a variable outside the class,",
    parametersOf: (task) => task.parameters,
    describeCall: ({ task, grid, args }) =>
      task === CONSTRUCTOR ? `new ${LAB_CLASS.name}(${grid.length})` : `${task.name}(${args.join(", ")})`,
    describeHistory,
    hintForError: hintInClass,
  },
};

/** One class, whose members share a board and a score. */
export const LAB_EXERCISE: Exercise = {
  checks: LAB_CHECKS,
  feedback,
  // reset and the constructor come last, since their checks use the members that are known to work.
  order: () => [...OTHERS, RESET, CONSTRUCTOR],
  prepare,
};
