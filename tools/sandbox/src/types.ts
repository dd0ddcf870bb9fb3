import type { Grid } from "@class2048/grid";

/** A value from the sandbox. All but finite numbers and booleans come as code: "NaN", "'2'", "undefined". */
export type Shown = number | boolean | string;
export type ShownGrid = (number | string)[][];

export interface Location {
  file: string;
  line: number;
}

/** A stretch of a line. Columns count from 1. */
export interface Spot {
  column: number;
  length: number;
}

/** A class that holds a grid, and the methods that set and read it. */
export interface Owner {
  name: string;
  setGrid: string;
  getGrid: string;
  /** A method whose number is read before and after each call. */
  getNumber: string;
  /** Methods that do nothing while an instance is made for another method's trial. */
  muted?: string[];
  /** Methods whose calls a traced trial records. */
  judged?: string[];
}

/** What to call: an exported function, or a member of an exported class. */
export interface Target {
  name: string;
  takesRandom?: boolean;
  owner?: Owner;
}

export interface Call {
  name: string;
  args: number[];
}

/** Calls of the function itself, or of methods of the instance, and the grid that they start from. */
export interface EarlierCalls {
  grid: Grid;
  calls: Call[];
}

/** Options that most trials do not need. */
export interface SetUp {
  /** The first random number is repeated many times, to test code that retries. */
  unlucky?: boolean;
  /** Calls to make first, on the second instance if there is one. If they end at the trial's board, it is not set again. */
  earlier?: EarlierCalls;
  /** Put in the instance's field `score` before the call. */
  score?: number;
  /** The width of a second instance, made just before the call. */
  beside?: number;
  /** Uses the instance of the trial before, as that trial left it. */
  sameInstance?: boolean;
  /** Uses the instance of the trial before, but with this trial's grid. */
  keepInstance?: boolean;
  /** Calls the constructor with a width alone. */
  withoutRandom?: boolean;
  /** Stops once the instance is made, with the muted methods still muted. */
  onlyConstruct?: boolean;
  /** Runs a trial again with a dummy in place of the row that it found missing, to learn which column it wanted. */
  lendRow?: boolean;
  /** Ends a run of "steps" after this many, if that is fewer than usual. */
  mostSteps?: number;
}

/** One call: a function gets (grid) or (grid, ...args, random), and a method gets (...args). */
export interface Trial {
  grid: Grid;
  args: number[];
  seed: number;
  setUp?: SetUp;
}

/**
 * "bounds" also records indexes outside the grid; "trace" adds prints and the calls between methods.
 * "steps" needs a program from `withRecording`.
 * With "walled" and "padded", what is outside the grid reads as a wall or as empty cells.
 * "once" is "padded", and each cell keeps the first value that is written to it.
 */
export type Detail = "plain" | "bounds" | "trace" | "steps" | "walled" | "padded" | "once";

/** A statement or a test that has just run. */
export interface RecordedStep {
  site: number;
  variables: [name: string, shown: string][];
  /** The cells that it read, as [row, column]. Any other index or property of the grid is [row] alone. */
  reads: string[][];
  /** Likewise those that it assigned to, whether or not that changed the board. */
  sets: string[][];
  /** The board after it, if that changed. */
  grid?: ShownGrid;
  /** The value of a test or a return. */
  result?: string;
}

/** Something that makes what was left behind no longer a grid. */
export interface Flaw {
  kind: "stray-write" | "ragged" | "shared-row" | "not-a-number" | "read-only" | "shared-state";
  text: string;
}

export interface OutOfBounds {
  action: "reads" | "writes";
  /** The row, and then the column if one was asked for. */
  indexes: string[];
  outside: "row" | "column";
  location?: Location;
}

export interface Crash {
  kind:
    | "todo"
    | "missing"
    | "syntax"
    | "import"
    | "throw"
    | "exit"
    | "built-in"
    | "flood"
    | "loop"
    | "recursion"
    | "memory"
    | "stuck"
    | "slow";
  /** For "throw": which of the engine's own errors it is. For "syntax": why the file was refused. */
  error?:
    | "undefined name"
    | "not initialised"
    | "read-only"
    | "not a function"
    | "no value"
    | "wrong type"
    | "too deep"
    | "top-level await";
  /** The variable that the error names. */
  name?: string;
  /** What was thrown, or the name of what is missing or refused. */
  detail: string;
  location?: Location;
  /** For "syntax": where reading stopped. */
  spot?: Spot;
  /** The student's functions that were running, innermost first. */
  inside: string[];
  /** The line that the outermost of them was running. */
  outermost?: Location;
  /** For a method that is "missing": its class. */
  owner?: string;
  /** For "missing": the names that do exist. */
  available?: string[];
  /** It came before the call itself, while the instance was being made. */
  duringSetUp?: boolean;
  /** This trial never ran: an earlier one had stopped the engine for good. */
  notRun?: boolean;
}

/** A call that one method made of another. */
export interface InnerCall {
  name: string;
  args: Shown[];
  before: ShownGrid;
  after: ShownGrid;
  returned: Shown;
}

/** What came of a trial. After a crash, `grid` is the board as it was then, or empty if that is lost. */
export interface Outcome {
  grid: ShownGrid;
  returned: Shown;
  /** The owner's number, before and after the call. */
  numbers?: [Shown, Shown];
  flaw?: Flaw;
  crash?: Crash;
  outOfBounds?: OutOfBounds[];
  prints?: string[];
  innerCalls?: InnerCall[];
  /** A run with too many steps ends as an endless loop. */
  steps?: RecordedStep[];
  returnedGrid?: ShownGrid;
  /** For `onlyConstruct`: the instance's fields. */
  fields?: Record<string, Shown>;
}

export interface TrialResult {
  trial: Trial;
  outcome: Outcome;
}

/** All that the sandbox needs from Node or a browser. */
export interface Host {
  /** QuickJS with its work counter (see meter.ts), and guest/main.ts as one script. */
  loadEngine: () => Promise<{ wasmModule: WebAssembly.Module; guestCode: string }>;
  /** For a host whose own stack has room for deeper recursion than a browser's. */
  stackBytes?: number;
}
