import type { Place } from "@class2048/sandbox/core";
import type { Hint } from "../diagnosis.ts";
import type { Failure } from "../failure.ts";
import type { Recorder, WatchedRun } from "./watch-run.ts";

/** Something that watching the code showed. */
export interface Clue {
  text: string;
  /** Only where the evidence is strong that this line has to change. */
  place?: Place;
  /** Takes the place of the hint that was drawn from the boards alone. */
  hint?: Hint;
  /** A line that is involved. It decides between lines that are otherwise as likely. */
  line?: number;
}

export interface Observation extends Failure {
  recorder: Recorder;
  /** The run on the board that is shown. */
  steps: WatchedRun["steps"];
  gridName: string;
}

export type ClueFinder = (observation: Observation) => Clue | undefined | Promise<Clue | undefined>;
