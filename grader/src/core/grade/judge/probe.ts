import type { Merge, Task } from "@class2048/rules";
import type { Detail, Sandbox, Target, Trial } from "@class2048/sandbox/core";
import type { Case } from "../checks/check.ts";
import { type FurtherTest, type JudgedCall, judge } from "./judge.ts";

/** How the tasks of one package are called. */
export interface Caller {
  targetOf: (task: Task) => Target;
  /** Adds what a case needs to be run. */
  toTrial?: (given: Case) => Trial;
  furtherTest?: FurtherTest;
  merge?: Merge;
}

/** Runs cases on a student's code and judges them. A crash ends the run, and is its last call. */
export interface Probe
  extends Pick<Sandbox, "isAlive" | "loadCrash" | "loadPrints" | "swap" | "hurry" | "workDone"> {
  run: (cases: Case[], detail?: Detail) => JudgedCall[];
}

export function makeProbe(sandbox: Sandbox, { targetOf, toTrial, furtherTest, merge }: Caller): Probe {
  const run = (cases: Case[], detail?: Detail): JudgedCall[] => {
    if (cases.length === 0) return [];
    const { task } = cases[0];
    const end = cases.findIndex((each) => each.task !== task);
    const ofTask = end === -1 ? cases : cases.slice(0, end);
    const trials = toTrial ? ofTask.map(toTrial) : ofTask;
    // An engine that dies loses the outcomes before its last, so a crash is matched by its trial.
    const judgedCalls = sandbox
      .run(targetOf(task), trials, detail)
      .map(({ trial, outcome }, at) =>
        judge(ofTask[outcome.crash ? (trials as Trial[]).indexOf(trial) : at], outcome, furtherTest, merge),
      );
    return end === -1 || judgedCalls.at(-1)?.outcome.crash
      ? judgedCalls
      : [...judgedCalls, ...run(cases.slice(end), detail)];
  };
  return { ...sandbox, run };
}
