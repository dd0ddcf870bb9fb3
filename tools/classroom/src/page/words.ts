import { STATUS, type StatusLabel } from "@class2048/page-kit";
import type { Card, PollView, Standing } from "../view.ts";

/** As STATUS, but work with only some functions right says how many. */
export function standingOf({ status, functions }: Pick<Standing, "status" | "functions">): StatusLabel {
  const passing = functions.filter((each) => each.status === "pass").length;
  if (passing === 0 || status === "pass") return STATUS[status];
  const sign = status === "fail" || status === "error" ? STATUS[status].sign : "◐";
  return { sign, word: `${passing} of ${functions.length} pass` };
}

export function describePoll({ state, winner, byLot }: PollView): string {
  if (state === "closed") return byLot ? `A tie: ${winner}, by lot` : `The room says ${winner}`;
  return { off: "Voting is off", paused: "Voting is paused", open: "Vote now!" }[state];
}

/** Whether there are more or fewer teams than tasks. Otherwise each team has its task's number. */
export function hasTeams(cards: Card[]): boolean {
  return cards.some(({ id, teams }) => teams.some(({ team }) => String(team) !== id));
}

export function describeVersion({ inUse, latest, grading }: Standing): string {
  if (grading) return "grading…";
  if (!inUse) return "nothing yet";
  return latest === inUse.number ? `v${latest}, by ${inUse.route}` : `using v${inUse.number}, not v${latest}`;
}

export function allFunctionsPass(cards: Card[]): boolean {
  return cards.every((card) => card.functions.every(({ status }) => status === "pass"));
}
