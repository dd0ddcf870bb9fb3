import type { JudgedCall } from "../grade/judge/judge.ts";
import type { Probe } from "../grade/judge/probe.ts";
import type { Evidence, Hint } from "./diagnosis.ts";
import type { ClueFinder } from "./trace/clue.ts";
import type { Wording } from "./wording.ts";

/** What an exercise adds to the general explanations. */
export interface Feedback {
  wording: Wording;
  /** Asked before the general hints. */
  hintFor?: (evidence: Evidence) => Hint | undefined;
  findClue?: ClueFinder;
}

export interface Explainer {
  probe: Probe;
  /** Loads the code anew, with nothing remembered from earlier calls. */
  freshProbe: () => Promise<Probe>;
  /** Every call made so far. */
  judgedCalls: JudgedCall[];
  feedback: Feedback;
}
