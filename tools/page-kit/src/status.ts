import type { FunctionResult, Status } from "@class2048/grader/core";

/** Each status has a sign and a word, so that none depends on colour. */
export type StatusLabel = { sign: string; word: string };

export const STATUS: Record<Status, StatusLabel> = {
  todo: { sign: "○", word: "to do" },
  fail: { sign: "✗", word: "failing" },
  error: { sign: "!", word: "error" },
  blocked: { sign: "…", word: "blocked" },
  pass: { sign: "✓", word: "passing" },
};

/** The function that needs attention first. */
export function firstToShow(functions: FunctionResult[]): FunctionResult {
  return (
    functions.find(({ status }) => status === "fail") ??
    functions.find(({ status }) => status !== "pass") ??
    functions[0]
  );
}
