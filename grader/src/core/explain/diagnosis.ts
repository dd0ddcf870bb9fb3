import type { Grid } from "@class2048/grid";
import type { Task } from "@class2048/rules";
import type { JudgedCall } from "../grade/judge/judge.ts";
import type { Probe } from "../grade/judge/probe.ts";
import type { Wording } from "./wording.ts";

/** What is known of a function's behaviour. A hint may claim only what this bears out. */
export interface Evidence {
  task: Task;
  /** The failure that the hint is shown with. */
  lead: JudgedCall;
  /** Every call so far on boards of the lead's width that left a proper grid, the lead too. */
  all: JudgedCall[];
  /** Every call that failed in any way, at any width. */
  failures: JudgedCall[];
  probe: Probe;
  wording: Wording;
}

export interface Hint {
  mistake: string;
  text: string;
}

/** Names a mistake, and describes it if the evidence shows it. */
export type Diagnosis = [mistake: string, describe: (evidence: Evidence) => string | false | undefined];

/** Below this, "on every board" would say too little. */
const ENOUGH_BOARDS = 12;

export function gridLeft(judged: JudgedCall): Grid {
  return judged.outcome.grid as Grid;
}

/** For a claim about every board. */
export function always({ lead, all, failures }: Evidence, claim: (judged: JudgedCall) => boolean): boolean {
  const isLeftOut = ({ given, outcome }: JudgedCall): boolean =>
    given.grid.length === lead.given.grid.length && Boolean(outcome.crash ?? outcome.flaw);
  return all.length >= ENOUGH_BOARDS && all.every(claim) && !failures.some(isLeftOut);
}

/** For a claim about the board shown. It must fit further failing boards too, so that it is no coincidence. */
export function recurs({ lead, all }: Evidence, claim: (judged: JudgedCall) => boolean): boolean {
  if (!claim(lead)) return false;
  const others = all.filter((judged) => judged.fault && judged !== lead);
  let stillNeeded = Math.min(2, others.length);
  return stillNeeded === 0 || others.some((judged) => claim(judged) && --stillNeeded === 0);
}

export function diagnose(diagnoses: Diagnosis[], evidence: Evidence): Hint | undefined {
  for (const [mistake, describe] of diagnoses) {
    const text = describe(evidence);
    if (text) return { mistake, text };
  }
  return undefined;
}
