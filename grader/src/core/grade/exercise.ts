import type { Group, Merge, Task } from "@class2048/rules";
import type { Program } from "@class2048/sandbox/core";
import type { Feedback } from "../explain/explainer.ts";
import type { Finding } from "../record.ts";
import type { CheckPlan } from "./checks/checks-for.ts";
import type { Runnable } from "./judge/sandboxes.ts";

/** A task that must run before any other can, and does not do its part. */
export interface BrokenSetUp {
  task: Task;
  /** The code with a stand-in for that task. */
  mended: Runnable;
  /** The stand-in had to guess, so a failure under it proves nothing. */
  isGuessed: boolean;
  /** What is wrong, where that task's own checks may not show it. */
  finding?: Finding;
  /** The stand-in only adds what was left out, so the rest of that task can be judged with it too. */
  isOmission?: boolean;
}

export interface Prepared {
  own: Runnable;
  brokenSetUp?: BrokenSetUp;
}

/** All that differs between the groups' functions and the lab's class. The rest of the core sees only this. */
export interface Exercise {
  checks: CheckPlan;
  feedback: Feedback;
  /** The order to grade in, where no task calls another. */
  order: (group: Group) => Task[];
  /** Works out how this package's code can be called. */
  prepare: (program: Program, merge: Merge | undefined) => Promise<Prepared>;
}
