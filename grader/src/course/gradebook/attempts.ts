// Which of a team's results for one task counts.
import { points } from "../../reports/summary.ts";
import type { AttemptRule } from "./adjustments.ts";
import type { Graded, HandIn } from "./read-results.ts";

/** Oldest first: by the course site's time, then the order of the results files, lateness and Canvas's numbers. */
export function compareAge(a: HandIn, b: HandIn): number {
  const timeOf = ({ sender }: HandIn): number => Date.parse(sender?.submittedAt ?? "");
  const isLate = ({ sender }: HandIn): number => Number(sender?.isLate === true);
  // Canvas's file ids grow with each upload. Each sender's attempts are numbered apart from a teammate's.
  const isOneSender = String(a.sender?.ids) === String(b.sender?.ids);
  const attempts = isOneSender ? (a.sender?.attempt ?? 1) - (b.sender?.attempt ?? 1) : 0;
  const uploads = Number(a.sender?.fileId) - Number(b.sender?.fileId) || attempts;
  return timeOf(a) - timeOf(b) || a.file - b.file || isLate(a) - isLate(b) || uploads;
}

/** Gives one result, or else those that the rule cannot choose between. `penalty` is a share of full marks. */
export function chooseAttempt(graded: Graded[], rule: AttemptRule | undefined, penalty: number): Graded[] {
  const worth = ({ score, maxScore, sender }: Graded): number =>
    score / maxScore - (sender?.isLate ? penalty : 0);
  const orders = {
    first: (a: Graded, b: Graded) => compareAge(a.handIn, b.handIn),
    latest: (a: Graded, b: Graded) => compareAge(b.handIn, a.handIn),
    best: (a: Graded, b: Graded) => worth(b) - worth(a),
  };
  const order = rule ? orders[rule] : () => 0;
  const [first] = graded.toSorted(order);
  const tied = graded.filter((result) => !order(first, result));
  if (rule !== "best" && new Set(tied.map(points)).size > 1) return tied;
  // A late upload with the same marks as one on time does not make the work late.
  const onTime = tied.filter(({ sender }) => !sender?.isLate);
  return (onTime.length > 0 ? onTime : tied).sort(orders.latest).slice(0, 1);
}

/** Whether a hand-in that could not be graded might have counted in place of `counted`. */
export function mightReplace(unread: HandIn, counted: Graded, rule: AttemptRule | undefined): boolean {
  if (rule === "best") return counted.score < counted.maxScore || counted.sender?.isLate === true;
  const age = compareAge(unread, counted.handIn);
  return rule === "first" ? age <= 0 : age >= 0;
}
