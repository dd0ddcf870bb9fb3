import type { Task } from "@class2048/rules";
import type { Crash } from "@class2048/sandbox/core";
import type { Case } from "../grade/checks/check.ts";

/** How an exercise's code is spoken of: as functions that are given a grid, or as methods of a class. */
export interface Wording {
  /** What the code calls its board. */
  gridName: string;
  /** What keeps a value between calls, as the start of a sentence. */
  stateHolder: string;
  parametersOf: (task: Task) => string[];
  describeCall: (given: Case) => string;
  /** What happened before the call, starting with a comma. */
  describeHistory: (given: Case) => string | undefined;
  /** For errors that have other causes in this kind of code. */
  hintForError?: (crash: Crash) => string | undefined;
}
