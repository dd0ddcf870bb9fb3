// Records a run for "steps". compile/add-recording.ts puts the calls of `$t` into the code.
import type { Detail, RecordedStep, ShownGrid } from "../types.ts";
import { original, record, stop } from "./record.ts";
import { showGrid } from "./result.ts";
import { showBriefly } from "./show.ts";

/** Enough for a pass over 8×8. */
const MAX_STEPS = 2000;
const MAX_USES = 64;
const MAX_VALUE_LENGTH = 60;

const { isArray } = Array;

/** Where one running function has got to. */
interface Frame {
  site?: number;
  variables?: Record<string, () => unknown>;
}

let isRecording = false;
let mostSteps = MAX_STEPS;
let frames: Frame[] = [];
let instance: { board?: unknown } | undefined;
let open: RecordedStep | undefined;
let lastGrid: ShownGrid = [];
/** While we look at values ourselves, nothing is recorded. */
let isLooking = false;

function currentBoard(): unknown {
  return instance ? original(instance.board) : record.grid;
}

function shown(value: unknown): string {
  return showBriefly(original(value), MAX_VALUE_LENGTH);
}

/** Quick, since it runs for every step. */
function hasSameCells(value: unknown, grid: unknown): boolean {
  if (!isArray(value) || !isArray(grid) || value.length !== grid.length) return false;
  for (let row = 0; row < grid.length; row++) {
    const cells = value[row];
    const others = grid[row];
    if (!isArray(cells) || cells.length !== others?.length) return false;
    for (let col = cells.length - 1; col >= 0; col--) if (cells[col] !== others[col]) return false;
  }
  return true;
}

function variablesOf({ variables = {} }: Frame): RecordedStep["variables"] {
  const board = currentBoard();
  const seen: RecordedStep["variables"] = [];
  const add = (name: string, value: unknown): void => {
    const isBoard = isArray(value) && isArray(value[0]) && (value === board || hasSameCells(value, board));
    if (typeof value !== "function" && !isBoard) seen.push([name, shown(value)]);
  };
  for (const name in variables) {
    try {
      add(name, original(variables[name]()));
    } catch {
      // Its declaration has not finished yet.
    }
  }
  if (instance) for (const [name, value] of Object.entries(instance)) add(`this.${name}`, original(value));
  return seen;
}

/** The board, if it is not as it was last recorded. */
function changedGrid(): ShownGrid | undefined {
  const board = currentBoard();
  if (hasSameCells(board, lastGrid)) return undefined;
  const grid = showGrid(board);
  return hasSameCells(grid, lastGrid) ? undefined : grid;
}

/** Ends the step that is open. What a statement does after a call has returned is a further step of it. */
function end(): void {
  const frame = frames.at(-1);
  if (!isRecording || isLooking || frame?.site === undefined) return;
  isLooking = true;
  try {
    const grid = changedGrid();
    const step = open ?? (grid && begin(frame.site));
    if (step) step.variables = variablesOf(frame);
    if (step && grid) [step.grid, lastGrid] = [grid, grid];
  } finally {
    open = undefined;
    isLooking = false;
  }
}

function begin(site: number): RecordedStep {
  open = { site, variables: [], reads: [], sets: [] };
  record.extras.steps?.push(open);
  return open;
}

function openStep(): RecordedStep | undefined {
  const site = frames.at(-1)?.site;
  return isRecording && !isLooking && site !== undefined ? (open ?? begin(site)) : undefined;
}

export const hooks = {
  enter(self?: object): void {
    if (!isRecording || isLooking) return;
    end();
    if (self && "board" in self) instance ??= self;
    frames.push({});
  },
  leave(): void {
    if (!isRecording || isLooking) return;
    end();
    frames.pop();
  },
  step(site: number): boolean {
    if (!isRecording || isLooking) return false;
    end();
    if ((record.extras.steps?.length ?? 0) >= mostSteps) {
      isRecording = false;
      throw stop("loop");
    }
    frames[Math.max(0, frames.length - 1)] = { site };
    return Boolean(begin(site));
  },
  see(variables: Frame["variables"]): void {
    frames[frames.length - 1].variables = variables;
  },
  result(value: unknown): unknown {
    const step = openStep();
    if (!step) return value;
    isLooking = true;
    step.result = shown(value);
    isLooking = false;
    return value;
  },
  end,
};

export function startSteps(detail: Detail, most: number = MAX_STEPS): void {
  if (detail !== "steps") return;
  [isRecording, frames, instance, open, isLooking] = [true, [], undefined, undefined, false];
  mostSteps = Math.min(most, MAX_STEPS);
  lastGrid = showGrid(record.grid);
  record.extras[detail] = [];
}

export function stopSteps(): void {
  if (!isRecording) return;
  end();
  isRecording = false;
}

/** Notes a use of the grid: [row] or [row, column]. */
export function noteUse(action: "reads" | "writes", indexes: string[]): void {
  const uses = openStep()?.[action === "reads" ? "reads" : "sets"];
  if (uses && uses.length < MAX_USES && !uses.some((each) => String(each) === String(indexes)))
    uses.push(indexes);
}
