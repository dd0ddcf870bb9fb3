// The step at which a run can first be seen to go wrong. The cause may lie earlier.
import { RULES } from "@class2048/rules";
import type { ShownGrid } from "@class2048/sandbox/core";
import type { JudgedCall } from "../../grade/judge/judge.ts";
import { type Diagnosis, withFacts } from "../diagnosis.ts";
import { nameCell } from "../words.ts";
import { shownAt } from "./step-names.ts";
import { isValidIndex, type Step, usesOf, type Watched, type Write } from "./watch-run.ts";

export interface WrongStep {
  step: number;
  /** Completes "Line 9 …". */
  why: string;
}

/** Whether a read is of anything but a cell of the board. */
function isOutside(read: string[], size: number): boolean {
  return read.length < 2 || !read.every((index) => isValidIndex(index, size));
}

function tileTotal(grid: ShownGrid): number {
  return grid.flat().reduce<number>((sum, cell) => sum + Number(cell), 0);
}

function firstWrite(
  steps: Step[],
  fits: (write: Write, step: number) => boolean,
  describe: (write: Write, cell: string) => string,
): WrongStep | undefined {
  for (const [step, { writes }] of steps.entries()) {
    const write = writes.find((each) => fits(each, step));
    if (write) return { step, why: describe(write, nameCell([write.row, write.col])) };
  }
  return undefined;
}

function wrongNewTile(steps: Step[], { answer }: JudgedCall): WrongStep | undefined {
  const { count = 0, values = [] } = answer.newTiles ?? {};
  let added = 0;
  return (
    firstWrite(
      steps,
      ({ row, col, from }) => Boolean(answer.grid[row]?.[col]) && from !== 0,
      ({ from, to }, cell) => `writes ${to} over the ${from} in ${cell}`,
    ) ??
    firstWrite(
      steps,
      ({ to }) => to !== 0 && !values.includes(to as number),
      ({ to }, cell) => `puts a ${to} in ${cell}`,
    ) ??
    firstWrite(
      steps,
      ({ from, to }) => from === 0 && to !== 0 && ++added > count,
      (_, cell) => `adds one tile too many, in ${cell}`,
    )
  );
}

/** A tile may be missing or doubled for a moment, while it moves. What counts is the change that is never made good. */
function wrongTile(steps: Step[], { given, answer }: JudgedCall): WrongStep | undefined {
  const last = steps[steps.length - 1].grid;
  const gain = Math.sign(tileTotal(last) - tileTotal(given.grid));
  const from =
    steps.findLastIndex(({ grid }) => Math.sign(tileTotal(grid) - tileTotal(given.grid)) !== gain) + 1;
  if (gain < 0)
    return firstWrite(
      steps,
      (write, step) => step >= from && write.to < write.from,
      (write, cell) =>
        `writes ${write.to} over the ${write.from} in ${cell}, and the board never gets that back`,
    );
  if (gain > 0)
    return firstWrite(
      steps,
      (write, step) => step >= from && write.to > write.from,
      ({ to }, cell) => `puts a ${to} in ${cell}, and from then on the tiles add up to too much`,
    );
  const isLeftWrong = ({ row, col, to }: Write, step: number): boolean =>
    to !== answer.grid[row]?.[col] && steps.slice(step).every(({ grid }) => grid[row]?.[col] === to);
  const describe = ({ row, col, to }: Write, cell: string): string =>
    `leaves ${to} in ${cell}, which should end up as ${answer.grid[row]?.[col]}`;
  return (
    firstWrite(steps, (write, step) => write.to !== 0 && isLeftWrong(write, step), describe) ??
    firstWrite(steps, isLeftWrong, describe)
  );
}

/** `judged` is the verdict on the same call when nothing watched it. */
export function firstWrongStep(steps: Step[], judged: JudgedCall): WrongStep | undefined {
  const { given, outcome, fault } = judged;
  if (!fault || steps.length === 0) return undefined;
  const last = steps.length - 1;
  if (fault === "throw") return { step: last, why: `throws ${outcome.crash?.detail}` };
  if (outcome.crash || fault === "stray-write") {
    const counted = (step: Step): string[][] => (outcome.crash ? usesOf(step) : step.sets);
    const step = steps.findIndex((each) => counted(each).some((cell) => isOutside(cell, given.grid.length)));
    return step === -1
      ? undefined
      : { step, why: `is the first to ${outcome.crash ? "go" : "write"} outside the board` };
  }
  if (outcome.flaw)
    return firstWrite(
      steps,
      ({ to, row, col }) => typeof to !== "number" || Math.max(row, col) >= given.grid.length,
      ({ to }, cell) => `puts ${to} in ${cell}`,
    );
  if (fault === "changed-board")
    return firstWrite(
      steps,
      () => true,
      ({ to }, cell) => `writes ${to} into ${cell}`,
    );
  if (fault === "wrong-score") {
    const scoreAt = (step: Step | undefined): string | undefined => shownAt(step, "this.score");
    const step = steps.findLastIndex(
      (each, at) => scoreAt(each) !== (scoreAt(steps[at - 1]) ?? String(outcome.numbers?.[0])),
    );
    return step === -1 ? undefined : { step, why: `sets the score to ${scoreAt(steps[step])}` };
  }
  const { family } = RULES[given.task.id];
  if (family === "question" || fault === "wrong-return")
    return steps[last].result === String(outcome.returned)
      ? { step: last, why: `returns ${outcome.returned}` }
      : undefined;
  return family === "random" ? wrongNewTile(steps, judged) : wrongTile(steps, judged);
}

/** These mistakes are about one write, so the line that makes it is the one to look at. */
const OF_ONE_WRITE = [
  "right only after a slide",
  "slid while combining",
  "wrong tile value",
  "the grid changed shape",
];

export const WRONG_WRITE: Diagnosis<Watched> = withFacts({
  mistake: "a write goes wrong",
  holds: ({ steps, ownSteps, lead, symptom }: Watched) => {
    const wrong = OF_ONE_WRITE.includes(symptom.diagnosis.mistake) && firstWrongStep(steps, lead);
    if (!wrong || !ownSteps.includes(steps[wrong.step])) return false;
    // A line that stores a whole row, or a cell of another array, only passes on what was built elsewhere.
    const { site, reads } = steps[wrong.step];
    const store = site.node.type === "ExpressionStatement" && site.node.expression;
    const passesOn =
      store &&
      store.type === "AssignmentExpression" &&
      (lead.outcome.flaw ||
        (store.right.type === "MemberExpression" && reads.every(({ length }) => length < 2)));
    return !passesOn && wrong;
  },
  place: ({ step }, { steps }) => steps[step],
  hint: ({ why }) => `On this board, this line ${why}.`,
});
