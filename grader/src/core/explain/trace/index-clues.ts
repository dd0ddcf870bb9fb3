// Clues from the indexes that a run used, and those that it never did.

import { cellsOf, RULES } from "@class2048/rules";
import { type AnyNode, assignedName, type Site } from "@class2048/sandbox/core";
import { spread } from "../../grade/checks/boards.ts";
import { type Diagnosis, withFacts } from "../diagnosis.ts";
import { gridName } from "../words.ts";
import { isOutside } from "./first-wrong-step.ts";
import { usesOf, type Watched, type WatchedRun } from "./watch-run.ts";

const AXES = ["row", "column"];
const FURTHER_BOARDS = 10;

type Steps = WatchedRun["steps"];

/** A counting loop that was running, and the value of its counter. */
interface Turn {
  site: Site;
  name: string;
  value: number;
}

function counterOf({ node, path, kind }: Site): string | undefined {
  const loop: AnyNode = path[path.length - 1];
  return kind === "test" && loop.type === "ForStatement" && loop.test === node && loop.update
    ? assignedName(loop.update)
    : undefined;
}

/** Each use of the grid, with the loops around it, the innermost last. */
function usesIn(steps: Steps): { step: Steps[number]; read: string[]; turns: Turn[] }[] {
  let turns: Turn[] = [];
  return steps.flatMap((step) => {
    const name = counterOf(step.site);
    if (name) {
      const at = turns.findIndex(({ site }) => site === step.site);
      const value = Number(step.variables.find(([each]) => each === name)?.[1]);
      turns = [
        ...(at === -1 ? turns : turns.slice(0, at)),
        ...(step.result === "true" ? [{ site: step.site, name, value }] : []),
      ];
    }
    return usesOf(step).map((read) => ({ step, read, turns }));
  });
}

function isNoNumber(index: string): boolean {
  return String(Number(index)) !== index && index !== "undefined";
}

export const UNKNOWN_PROPERTY: Diagnosis<Watched> = withFacts({
  mistake: "an index is no number",
  holds: ({ steps }: Watched) => usesIn(steps).find(({ read }) => read.some(isNoNumber)),
  place: ({ step }) => step,
  hint: ({ read }, { task }) => {
    const [key] = read.filter(isNoNumber);
    return /^-?\d/.test(key)
      ? `This line uses the index "${key}", which is text and not a number, so there is no such cell.`
      : `This line reads ${key}, which ${read.length > 1 ? "a row" : `the ${gridName(task)}`} does not have, so it gets undefined.`;
  },
});

function counterOffTheBoard({
  steps,
  lead,
  task,
}: Watched): { turn: Turn; line: number; axis: number } | undefined {
  const size = lead.given.grid.length;
  if (RULES[task.id].family === "pass") return undefined;
  // Reading outside the board may be harmless. It is not where the run broke, or was decided by it.
  const isBroken = lead.outcome.crash ?? lead.outcome.flaw;
  for (const { step, read, turns } of usesIn(steps)) {
    const axis = read.findIndex((index) => isOutside(["0", index], size));
    const turn = turns.findLast(({ value }) => String(value) === read[axis]);
    if (turn && (isBroken || step.writes.length > 0 || steps.slice(-2).includes(step)))
      return { turn, line: step.location.line, axis };
  }
  return undefined;
}

/** Where a counter has itself left the board, its loop is at fault and not the line that uses it. */
export const COUNTER_OFF_THE_BOARD: Diagnosis<Watched> = withFacts({
  mistake: "a loop leaves the board",
  holds: counterOffTheBoard,
  place: ({ turn }, { recorder }) => recorder.placeOf(turn.site),
  hint: ({ turn, line, axis }, { lead }) =>
    `This loop takes ${turn.name} to ${turn.value}, and line ${line} uses that as a ${AXES[axis]}. They go from 0 to ${lead.given.grid.length - 1}.`,
});

async function lineNeverReached({
  steps,
  lead,
  runs,
  recorder,
  task,
}: Watched): Promise<{ turn: Turn; line: number; axis: number } | undefined> {
  const { given, answer, outcome } = lead;
  if (outcome.crash || outcome.flaw || RULES[task.id].family === "random") return undefined;
  const matters = ([row, col]: number[]): boolean =>
    RULES[task.id].family === "question" ? true : answer.grid[row][col] !== outcome.grid[row][col];
  const cells = cellsOf(given.grid.length).filter(matters);
  const uses = usesIn(steps);
  const isMissed = (axis: number, line: number): boolean =>
    !uses.some(({ read }) => read[axis] === String(line));
  const suspects = [0, 1]
    .flatMap((axis) => [...new Set(cells.map((cell) => cell[axis]))].map((line) => [axis, line]))
    .filter(([axis, line]) => isMissed(axis, line));
  if (suspects.length === 0 || uses.length === 0) return undefined;

  // A run may rightly stop early, so further boards of the same width are watched too.
  const alike = runs
    .flatMap((run) => run.judgedCalls)
    .filter((judged) => judged.given.task === task && judged.given.grid.length === given.grid.length);
  for (const judged of spread(alike, FURTHER_BOARDS))
    uses.push(...usesIn((await recorder.watch(judged.given)).steps));
  for (const [axis, line] of suspects.filter(([axis, line]) => isMissed(axis, line))) {
    const follows = ({ site }: Turn): boolean => {
      const inside = uses.flatMap(({ read, turns }) =>
        turns.filter((turn) => turn.site === site).map(({ value }) => Number(read[axis]) - value),
      );
      return inside.every((gap) => Math.abs(gap) <= 1);
    };
    const loops = [
      ...new Map(uses.flatMap(({ turns }) => turns).map((turn) => [turn.site, turn])).values(),
    ].filter(follows);
    if (loops.length === 1) return { turn: loops[0], line, axis };
  }
  return undefined;
}

export const LINE_NEVER_REACHED: Diagnosis<Watched> = withFacts({
  mistake: "a loop misses a line",
  holds: lineNeverReached,
  place: ({ turn }, { recorder }) => recorder.placeOf(turn.site),
  hint: ({ turn, line, axis }) => `This loop over ${turn.name} never reaches ${AXES[axis]} ${line}.`,
});
