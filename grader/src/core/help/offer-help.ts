// When to offer help: before there is any code, and when one failure has stood for several tries.
import type { FunctionResult } from "../record.ts";

const SEVERAL_TRIES = 3;

/** How many versions of the code have had each failure. */
export type Tries = Record<string, number>;

function failureOf({ name, status, score, findings: [lead] }: FunctionResult): string {
  return JSON.stringify([name, status, score, lead?.mistake ?? lead?.kind]);
}

/**
 * Counts one more version of the code. A function that now does something else starts again, but a version that
 * does not load forgets nothing, since it may be half typed.
 */
export function withTry(tries: Tries, functions: FunctionResult[]): Tries {
  const kept = functions.some(({ status }) => status === "error") ? tries : {};
  return {
    ...kept,
    ...Object.fromEntries(functions.map(failureOf).map((key) => [key, (tries[key] ?? 0) + 1])),
  };
}

export function needsHelp(result: FunctionResult, tries: Tries): boolean {
  if (result.status === "fail" || result.status === "error") return tries[failureOf(result)] >= SEVERAL_TRIES;
  return result.status === "todo";
}
