// The step at which a run can first be seen to go wrong. The cause may lie earlier.
import { RULES } from "@class2048/rules";
import { type AnyNode, isLoop, type ShownGrid } from "@class2048/sandbox/core";
import type { JudgedCall } from "../../grade/judge/judge.ts";
import { STOPS_AFTER_ONE } from "../boards/passes.ts";
import { type Diagnosis, withFacts } from "../diagnosis.ts";
import { nameCell } from "../words.ts";
import {
  isValidIndex,
  type SeenStep,
  type Step,
  shownAt,
  usesOf,
  type Watched,
  type Write,
} from "./watch-run.ts";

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

/** Says what is wrong with a write, if anything is. */
type Check = (write: Write & { step: number; cell: string }) => string | false;

/** The first write that fails a check. An earlier check goes before an earlier write. */
function firstWrite(steps: Step[], ...checks: Check[]): WrongStep | undefined {
  for (const check of checks)
    for (const [step, { writes }] of steps.entries())
      for (const write of writes) {
        const why = check({ ...write, step, cell: nameCell([write.row, write.col]) });
        if (why) return { step, why };
      }
  return undefined;
}

function wrongNewTile(steps: Step[], { answer }: JudgedCall): WrongStep | undefined {
  const { count = 0, values = [] } = answer.newTiles ?? {};
  let added = 0;
  return firstWrite(
    steps,
    ({ row, col, from, to, cell }) =>
      Boolean(answer.grid[row]?.[col]) && from !== 0 && `writes ${to} over the ${from} in ${cell}`,
    ({ to, cell }) => to !== 0 && !values.includes(to as number) && `puts a ${to} in ${cell}`,
    ({ from, to, cell }) => from === 0 && to !== 0 && ++added > count && `adds one tile too many, in ${cell}`,
  );
}

/** A tile may be missing or doubled for a moment, while it moves. What counts is the change that is never made good. */
function wrongTile(steps: Step[], { given, answer }: JudgedCall): WrongStep | undefined {
  const gains = steps.map(({ grid }) => Math.sign(tileTotal(grid) - tileTotal(given.grid)));
  const gain = gains[gains.length - 1];
  const since = gains.findLastIndex((each) => each !== gain) + 1;
  const loses: Check = ({ step, from, to, cell }) =>
    step >= since &&
    to < from &&
    `writes ${to} over the ${from} in ${cell}, and the board never gets that back`;
  const adds: Check = ({ step, from, to, cell }) =>
    step >= since && to > from && `puts a ${to} in ${cell}, and from then on the tiles add up to too much`;
  const isLeftWrong: Check = ({ step, row, col, to, cell }) =>
    to !== answer.grid[row]?.[col] &&
    steps.slice(step).every(({ grid }) => grid[row]?.[col] === to) &&
    `leaves ${to} in ${cell}, which should end up as ${answer.grid[row]?.[col]}`;
  if (gain) return firstWrite(steps, gain < 0 ? loses : adds);
  return firstWrite(steps, (write) => write.to !== 0 && isLeftWrong(write), isLeftWrong);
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
  const spoils: Check = ({ to, row, col, cell }) =>
    (typeof to !== "number" || Math.max(row, col) >= given.grid.length) && `puts ${to} in ${cell}`;
  if (outcome.flaw) return firstWrite(steps, spoils);
  if (fault === "changed-board") return firstWrite(steps, ({ to, cell }) => `writes ${to} into ${cell}`);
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
    const store = site.nodes.at(1);
    const copiesFromElsewhere = (from: AnyNode): boolean =>
      from.type === "MemberExpression" && reads.every(({ length }) => length < 2);
    const passesOn =
      store?.type === "AssignmentExpression" && (lead.outcome.flaw || copiesFromElsewhere(store.right));
    return !passesOn && { ...wrong, at: steps[wrong.step] };
  },
  hint: ({ why }) => `On this board, this line ${why}.`,
});

function alwaysReturns(node: AnyNode | null | undefined): boolean {
  if (node?.type === "BlockStatement") return node.body.some(alwaysReturns);
  if (node?.type === "IfStatement") return alwaysReturns(node.consequent) && alwaysReturns(node.alternate);
  return node?.type === "ReturnStatement";
}

export const EARLY_RETURN: Diagnosis<Watched> = {
  mistake: "a return ends a loop early",
  holds: ({ ownSteps, task, lead, symptom }) => {
    const { family } = RULES[task.id];
    const leavesLoop = ({ site }: SeenStep): boolean => site.kind === "return" && site.path.some(isLoop);
    // A helper may rightly return from its loop, so that counts only if the boards show work cut short.
    const at = symptom.diagnosis === STOPS_AFTER_ONE ? ownSteps.find(leavesLoop) : ownSteps.at(-1);
    const loop = at?.site.kind === "return" && at.site.path.findLast(isLoop);
    if (!loop || lead.fault !== "wrong-result" || family === "random") return false;
    // A pass has to visit every cell. A question may stop early, but not in the first turn whatever it finds there.
    return (family === "pass" || alwaysReturns(loop.body)) && { at };
  },
  hint: "On this board, this return ends the function while its loop still has cells to visit.",
};
