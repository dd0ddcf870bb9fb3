import { list } from "@class2048/common";
import { points } from "../../reports/summary.ts";
import type { AttemptRule } from "./adjustments.ts";
import type { Refusal } from "./marks.ts";
import type { Graded } from "./read-results.ts";

const MOST_NAMED = 6;

/** Oldest first: by the course site's time, then the order of the results files, lateness and the attempt's number. */
function compareAge(a: Graded, b: Graded): number {
  const timeOf = ({ sender }: Graded): number => Date.parse(sender?.submittedAt ?? "");
  const isLate = ({ sender }: Graded): number => Number(sender?.isLate === true);
  // Each sender's uploads are numbered apart from a teammate's.
  const isOneSender = String(a.sender?.ids) === String(b.sender?.ids);
  const uploads = isOneSender ? (a.sender?.attempt ?? 0) - (b.sender?.attempt ?? 0) : 0;
  return timeOf(a) - timeOf(b) || a.file - b.file || isLate(a) - isLate(b) || uploads;
}

export function describe(graded: Graded[]): string {
  const scores = graded.slice(0, MOST_NAMED).map((result) => `${result.label} has ${points(result)}`);
  return list(graded.length > MOST_NAMED ? [...scores, `${graded.length - MOST_NAMED} more`] : scores);
}

/** `penalty` is the share of full marks that late work loses. */
export function chooseAttempt(
  graded: Graded[],
  rule: AttemptRule | undefined,
  penalty: number,
): Graded | Refusal {
  const worth = ({ score, maxScore, sender }: Graded): number =>
    score / maxScore - (sender?.isLate ? penalty : 0);
  const orders = {
    first: compareAge,
    latest: (a: Graded, b: Graded) => compareAge(b, a),
    best: (a: Graded, b: Graded) => worth(b) - worth(a),
  };
  const order = rule ? orders[rule] : () => 0;
  const [first] = graded.toSorted(order);
  const tied = graded.filter((result) => !order(first, result));
  // A late upload with the same marks as one on time does not make the work late.
  if (rule === "best" || new Set(tied.map(points)).size === 1)
    return tied.find(({ sender }) => !sender?.isLate) ?? first;
  const advice = rule
    ? "Nothing says which came first, so grade them into separate results files"
    : 'Remove all but one, or set "attempts" in an --adjust file';
  return { reason: `the submissions disagree (${describe(tied)}). ${advice}` };
}
