import type { GroupResult } from "@class2048/grader";

export function isUntouched({ functions }: GroupResult): boolean {
  return functions.every(({ status }) => status === "todo");
}

/**
 * The newest version is used, so that the card shows the group's present problem.
 * But nothing that passes is ever given up, and an untouched starter displaces no attempt.
 */
export function takesOver(next: GroupResult, current: GroupResult | undefined): boolean {
  if (!current) return true;
  if (isUntouched(next)) return isUntouched(current);
  return current.functions.every(
    ({ status }, at) => status !== "pass" || next.functions[at].status === "pass",
  );
}
