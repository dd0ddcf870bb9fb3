// Records a run for "steps" and "coverage". compile/add-recording.ts puts the calls of `$t` into the code.
import type { Detail, RecordedStep } from "../types.ts";
import { record } from "./record.ts";
import { showGrid } from "./result.ts";
import { show } from "./show.ts";
import { stop } from "./stop.ts";

/** Enough for a pass over 8×8. */
const MAX_STEPS = 2000;
const MAX_READS = 64;
const MAX_VALUE_LENGTH = 60;

/** Where one running function has got to. */
interface Frame {
  site?: number;
  variables?: Record<string, () => unknown>;
}

let mode: Detail | undefined;
let frames: Frame[] = [];
let instance: { board?: unknown } | undefined;
let open: RecordedStep | undefined;
let lastGrid = "";
/** While we look at values ourselves, nothing is recorded. */
let isLooking = false;

function currentBoard(): unknown {
  return instance ? instance.board : record.grid;
}

function shown(value: unknown): string {
  const text = show(value);
  return text.length > MAX_VALUE_LENGTH ? `${text.slice(0, MAX_VALUE_LENGTH - 1)}…` : text;
}

function variablesOf({ variables = {} }: Frame): RecordedStep["variables"] {
  const values: [string, unknown][] = [];
  for (const name in variables) {
    try {
      values.push([name, variables[name]()]);
    } catch {
      // Its declaration has not finished yet.
    }
  }
  for (const [name, value] of Object.entries(instance ?? {})) values.push([`this.${name}`, value]);
  const isOfInterest = (value: unknown): boolean =>
    typeof value !== "function" &&
    !(Array.isArray(value) && Array.isArray(value[0]) && String(value) === String(currentBoard()));
  return values.filter(([, value]) => isOfInterest(value)).map(([name, value]) => [name, shown(value)]);
}

/** Ends the step that is open. What a statement does after a call has returned is a further step of it. */
function end(): void {
  const frame = frames.at(-1);
  if (mode !== "steps" || isLooking || frame?.site === undefined) return;
  isLooking = true;
  try {
    const grid = showGrid(currentBoard());
    const hasChanged = JSON.stringify(grid) !== lastGrid;
    const step = open ?? (hasChanged ? begin(frame.site) : undefined);
    if (step) step.variables = variablesOf(frame);
    if (step && hasChanged) [step.grid, lastGrid] = [grid, JSON.stringify(grid)];
  } finally {
    open = undefined;
    isLooking = false;
  }
}

function begin(site: number): RecordedStep {
  open = { site, variables: [], reads: [] };
  record.extras.steps?.push(open);
  return open;
}

function openStep(): RecordedStep | undefined {
  const site = frames.at(-1)?.site;
  return mode === "steps" && !isLooking && site !== undefined ? (open ?? begin(site)) : undefined;
}

function cover(site: number, way: number): void {
  const { coverage } = record.extras;
  if (mode && coverage) coverage[site] |= way;
}

export const hooks = {
  enter(self?: object): void {
    if (mode !== "steps" || isLooking) return;
    end();
    if (self && "board" in self) instance ??= self;
    frames.push({});
  },
  leave(): void {
    if (mode !== "steps" || isLooking) return;
    end();
    frames.pop();
  },
  step(site: number): boolean {
    cover(site, 1);
    if (mode !== "steps" || isLooking) return false;
    end();
    if ((record.extras.steps?.length ?? 0) >= MAX_STEPS) {
      mode = undefined;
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
  test(site: number, value: unknown): unknown {
    cover(site, value ? 2 : 4);
    return value;
  },
  end,
};

export function startSteps(detail: Detail): void {
  if (detail !== "steps" && detail !== "coverage") return;
  [mode, frames, instance, open, isLooking] = [detail, [], undefined, undefined, false];
  lastGrid = JSON.stringify(record.grid);
  record.extras[detail] = [];
}

export function stopSteps(): void {
  if (!mode) return;
  end();
  mode = undefined;
}

/** Notes a use of the grid: [row] or [row, column]. */
export function noteRead(indexes: string[]): void {
  const reads = openStep()?.reads;
  if (reads && reads.length < MAX_READS && !reads.some((each) => String(each) === String(indexes)))
    reads.push(indexes);
}
