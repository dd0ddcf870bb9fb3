// The one result record. Every report format is drawn from it, and `--format json` prints it as it is.
import type { Grid } from "@class2048/grid";
import type { TaskId } from "@class2048/rules";
import type { Location, Shown, ShownGrid, Spot, Trial } from "@class2048/sandbox/core";

/** In this order: a group has the first status that any of its functions has. */
export const STATUSES = ["error", "fail", "todo", "blocked", "pass"] as const;
export type Status = (typeof STATUSES)[number];

export type Badge = "any width" | "even spread" | "well tested";

/** All that it takes to make a call again. */
export interface FindingCase extends Trial {
  task: TaskId;
}

/** A line of the student's file with its neighbours, cut to fit a screen. */
export interface Excerpt {
  lines: { line: number; text: string }[];
  /** Where the spot is in that line's `text`. Without it, the whole line is meant. */
  mark?: Spot;
}

export interface Boards {
  input?: Grid;
  /** A board, or for a question its answer. A random function has no one right board. */
  expected?: Grid | Shown;
  actual?: ShownGrid | Shown;
  /** How often each cell was picked, when that is the problem. */
  counts?: Grid;
}

export interface Finding extends Boards {
  severity: "error" | "warning" | "note";
  kind: string;
  message: string;
  hint: string;
  /** A few words for the mistake, the same whoever makes it. */
  mistake?: string;
  /** The line of the rubric that this cost. */
  check?: string;
  /** The call that was made, such as "moveTo(0, 0, 1, 1)". */
  call?: string;
  /** The line to look at. */
  location?: Location;
  /** The part of that line that matters, if not all of it. */
  spot?: Spot;
  /** The code at `location`. */
  excerpt?: Excerpt;
  /** The cause was found for certain on that line, so no further search for it is needed. */
  isPlaced?: boolean;
  /** What watching or changing the code showed. It is about `location`, if there is one. */
  clue?: string;
  prints?: string[];
  /** It is about a board from the group's own boards.yaml. */
  isOwnBoard?: boolean;
  /** The call that shows this again. */
  case?: FindingCase;
  /** That case as a `try` command. */
  command?: string;
  /** The `hint` command to offer. Only a report for the screen has it. */
  help?: string;
}

/** The bug hunt: how many boards a function has in boards.yaml, and the names of the planted bugs. */
export interface Coverage {
  boards: number;
  /** Caught by a board with a right prediction. */
  covered: string[];
  missing: string[];
}

export interface RubricResult {
  name: string;
  passed: boolean;
  score: number;
  maxScore: number;
}

/** What a function earned. It is complete before anything is explained. */
export interface Mark {
  name: string;
  part?: number;
  status: Status;
  score: number;
  maxScore: number;
  /** It earns no points, and does not count toward the group's status. */
  optional?: boolean;
  /** For "blocked": the function that has to be right first. */
  waitingFor?: string;
  /** The helpers that it was judged with a right stand-in for. */
  standIns?: string[];
  /** For "fail": how many lines of the rubric it meets. */
  basis?: string;
  boardsChecked: number;
  /** The rubric. Its points add up to the function's. */
  checks: RubricResult[];
  badges: Badge[];
}

export interface FunctionResult extends Mark {
  ownBoards?: Coverage;
  /** The most useful first. */
  findings: Finding[];
}

/** Who handed a submission in, as far as the download's names or metadata say. */
export interface Sender {
  site?: "canvas" | "moodle" | "gradescope" | "git";
  names: string[];
  /** Students' ids, never a file's. */
  ids: string[];
  emails: string[];
  /** Moodle's number for the participant, or in a group assignment for the group. */
  number?: string;
  /** Canvas's id for the first of `files` that has one. */
  fileId?: string;
  /** What Canvas calls the student under anonymous grading. */
  token?: string;
  isLate?: boolean;
  isAnonymous?: boolean;
  /** Counted from 1, so Canvas's index-1.ts is attempt 2. Without it, this is the first. */
  attempt?: number;
  submittedAt?: string;
  /** The owner's top-level files or folders, named exactly as downloaded. */
  files?: string[];
}

export interface GroupResult {
  id: string;
  package: string;
  title: string;
  status: Status;
  score: number;
  maxScore: number;
  functions: FunctionResult[];
  /** The note-taker's file. */
  notes?: string;
  /** In a lesson: the text of the team's boards.yaml. */
  boards?: string;
  /** In a batch: the file or folder that this came from. */
  submission?: string;
  sender?: Sender;
  /** On a branch: the other branches that also have the last commit to this package. */
  sharedWith?: string[];
  /** On a branch: the same for the same code. */
  codeId?: string;
  /** In a batch: other files of the submission that may be work, but could not be graded. */
  unread?: string[];
  /** In a batch: it is one of several loose files of work, which need not have one owner as a copy has. */
  isLoose?: boolean;
  /** The settings in which the copy that it was written in differs from those that it was graded by. */
  otherRules?: ("merge" | "points")[];
}

/** In a batch: a submission that could not be graded. */
export interface Problem {
  submission: string;
  cause: string;
  sender?: Sender;
  /** Set when it is known to hold nobody's work. */
  holds?: "starters" | "no code";
}

/** Marks can be compared only when `kit` and `fingerprint` are the same. */
export interface Rules {
  /** The version of class2048. */
  kit: string;
  /** Of the points, the merge, the seed and the hidden boards. */
  fingerprint: string;
  /** Full marks, by group id. */
  points: Record<string, number>;
}

export interface Report {
  version: 1;
  seed: number;
  /** Whose code was graded. */
  source: string;
  rules?: Rules;
  /** The code is the instructor's own. */
  isSolutions?: boolean;
  /** In a lesson: the group ids of each team's tasks, by its `submission`. */
  teams?: Record<string, string[]>;
  groups: GroupResult[];
  problems?: Problem[];
}

export function sumOf(values: number[]): number {
  return Math.round(values.reduce((sum, value) => sum + value, 0) * 100) / 100;
}

/** Whether it is more than a starter. */
export function hasBegun({ functions }: GroupResult): boolean {
  return functions.some(({ status }) => status !== "todo");
}

export function totalsOf(functions: Mark[]): Pick<GroupResult, "status" | "score" | "maxScore"> {
  const required = functions.filter((each) => !each.optional);
  const counted = required.length > 0 ? required : functions;
  return {
    status: STATUSES.find((status) => counted.some((each) => each.status === status)) ?? "pass",
    score: sumOf(functions.map((each) => each.score)),
    maxScore: sumOf(functions.map((each) => each.maxScore)),
  };
}
