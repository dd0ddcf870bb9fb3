import type { GroupResult } from "@class2048/grader";

/**
 * The newest version is used, so that the card shows the group's present problem.
 * But nothing that passes is ever given up, and an untouched starter displaces no attempt.
 */
export function takesOver(next: GroupResult, current: GroupResult | undefined): boolean {
  if (!current) return true;
  const isUntouched = ({ functions }: GroupResult): boolean =>
    functions.every(({ status }) => status === "todo");
  if (isUntouched(next)) return isUntouched(current);
  return current.functions.every(
    ({ status }, at) => status !== "pass" || next.functions[at].status === "pass",
  );
}
