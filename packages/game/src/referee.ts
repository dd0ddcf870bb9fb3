import { copyGrid, type GameFunctions, type Grid, type Random, seededRandom } from "@class2048/grid";
import {
  type Answer,
  allowsGrid,
  allowsReturn,
  exampleGrid,
  type FunctionName,
  groupOf,
  type Merge,
  RULES,
  withMerge,
} from "@class2048/rules";
import type { Outcome, Shown, ShownGrid, Trial } from "@class2048/sandbox/core";
import type { Players } from "./players.ts";

type Reason =
  | "is not written yet"
  | "does not load"
  | "never finished"
  | "crashed"
  | "broke the grid"
  | "gave a wrong answer";

/** One call of one group's function. */
export interface GameCall {
  function: FunctionName;
  group: string;
  /** The board after it. */
  grid: Grid;
  standIn: boolean;
  /** What isFull or isOver said. */
  returned?: boolean;
  /** What was wrong with the group's own try, and what it was given. `got` is its answer, if it gave one. */
  fault?: { reason: Reason; given: Grid; args: number[]; got?: ShownGrid | Shown };
}

/** With `raw`, a wrong answer stands. */
interface Terms {
  players: Players;
  raw: boolean;
  merge?: Merge;
}

/** Whether play can go on from what a function left behind, right or not. */
function isPlayable({ grid }: Outcome, size: number): boolean {
  const isTile = (cell: unknown): boolean => typeof cell === "number" && (cell | 0) === cell;
  return grid.length === size && grid.every((row) => row.length === size && Array.from(row).every(isTile));
}

function reasonToStepIn(outcome: Outcome | undefined, answer: Answer): Reason | undefined {
  const crash = outcome?.crash?.kind;
  if (!outcome || crash === "todo" || crash === "missing") return "is not written yet";
  if (crash === "syntax" || crash === "import") return "does not load";
  if (crash) return ["throw", "exit", "built-in"].includes(crash) ? "crashed" : "never finished";
  if (!isPlayable(outcome, answer.grid.length)) return "broke the grid";
  const isRight = !outcome.flaw && allowsGrid(answer, outcome.grid) && allowsReturn(answer, outcome.returned);
  return isRight ? undefined : "gave a wrong answer";
}

const PLAIN_VALUES = ["true", "false", "undefined", "null", "NaN", "Infinity", "-Infinity"];

/** The board that a function left, or what it returned if only that is wrong. A whole room is sent it, so it is short and holds no student's text. */
function wrongAnswerOf(outcome: Outcome, answer: Answer): ShownGrid | Shown | undefined {
  if (outcome.crash) return undefined;
  const plain = (value: unknown): number | string =>
    typeof value === "number" ? value : (PLAIN_VALUES.find((each) => each === String(value)) ?? "?");
  if (answer.returns !== undefined && !allowsReturn(answer, outcome.returned)) return plain(outcome.returned);
  const most = answer.grid.length + 1;
  return outcome.grid.slice(0, most).map((row) => [row].flat().slice(0, most).map(plain));
}

function refereeCall({ players, raw, merge }: Terms, name: FunctionName, trial: Trial): GameCall {
  const answer = withMerge(RULES[name].answer(trial.grid, trial.args), name, merge);
  const outcome = players[name]?.(trial);
  const reason = reasonToStepIn(outcome, answer);
  const stands = outcome && (reason === undefined || (raw && reason === "gave a wrong answer"));
  const said = stands
    ? !["false", "0", "undefined", "null", "NaN", "''"].includes(String(outcome.returned))
    : answer.returns === true;
  const got = reason && outcome && wrongAnswerOf(outcome, answer);
  return {
    function: name,
    group: groupOf(name).id,
    grid: stands ? (outcome.grid as Grid) : exampleGrid(answer, seededRandom(trial.seed)),
    standIn: !stands,
    returned: answer.returns === undefined ? undefined : said,
    fault: reason && { reason, given: trial.grid, args: trial.args, got },
  };
}

/**
 * Ten functions that always work. Each tries the group's own, checks the result against the rules,
 * and has a stand-in take the step if it must.
 */
export function refereed(terms: Terms, onCall: (step: GameCall) => void): GameFunctions {
  const run = (name: FunctionName, grid: Grid, args: number[] = [], random?: Random): boolean => {
    const seed = Math.floor((random?.() ?? 0) * 2 ** 31);
    const step = refereeCall(terms, name, { grid: copyGrid(grid), args, seed });
    grid.splice(0, grid.length, ...copyGrid(step.grid));
    onCall(step);
    return step.returned === true;
  };
  return {
    addRandom: (grid, random) => run("addRandom", grid, [], random),
    makeRandomGrid: (grid, numInitial, random) => run("makeRandomGrid", grid, [numInitial], random),
    moveRight: (grid) => run("moveRight", grid),
    moveDown: (grid) => run("moveDown", grid),
    combineRight: (grid) => run("combineRight", grid),
    combineDown: (grid) => run("combineDown", grid),
    flipHorizontally: (grid) => run("flipHorizontally", grid),
    flipVertically: (grid) => run("flipVertically", grid),
    isFull: (grid) => run("isFull", grid),
    isOver: (grid) => run("isOver", grid),
  };
}
