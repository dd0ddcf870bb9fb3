// Ways to test a claim about a function on the calls that were made.
import type { Grid } from "@class2048/grid";
import { sameGrid } from "@class2048/rules";
import type { JudgedCall } from "../../grade/judge/judge.ts";
import type { Evidence } from "../diagnosis.ts";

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

export function behavesLike(evidence: Evidence, model: (grid: Grid) => Grid): boolean {
  return always(evidence, (judged) => sameGrid(model(judged.given.grid), gridLeft(judged)));
}

export function alwaysReturnsTheSame(evidence: Evidence): boolean {
  return always(evidence, ({ outcome }) => outcome.returned === evidence.lead.outcome.returned);
}
