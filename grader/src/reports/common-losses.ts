// Where a class lost its points. It is shown on a projector, so it holds no name, and no text of a student's.
import type { Boards, FunctionResult, GroupResult } from "../core/record.ts";

export interface CommonLoss {
  /** A line of the rubric, or why none could be judged. */
  line: string;
  functions: string[];
  /** How many submissions lost it. */
  count: number;
  /** How many had those functions to write. */
  outOf: number;
  example?: Boards & { call?: string };
}

const UNJUDGED = {
  todo: "not written",
  error: "the file does not load",
  blocked: "waiting for the constructor",
};

function linesLost({ status, checks, findings }: FunctionResult): string[] {
  if (status === "pass") return [];
  if (status !== "fail") return [UNJUDGED[status]];
  // A line that is only not counted yet says nothing about what to teach.
  const isShown = (name: string): boolean =>
    findings.some(({ check, kind }) => check === name && kind !== "not-counted");
  return checks.map(({ name }) => name).filter(isShown);
}

/** A board or an answer that code left may hold text, so only plain numbers and booleans are taken. */
function exampleOf({ findings }: FunctionResult, line: string): CommonLoss["example"] {
  const { call, input, expected, actual, counts } =
    findings.find(({ check, severity }) => check === line && severity === "error") ?? {};
  const isPlain = ![actual].flat(2).some((value) => typeof value === "string");
  return input && { call, input, expected, actual: isPlain ? actual : undefined, counts };
}

/** The most common first. The lab's four passes count as one, and so does a submission that loses a line in several. */
export function commonLosses(groups: GroupResult[]): CommonLoss[] {
  const losses = new Map<string, CommonLoss & { losers: Set<GroupResult> }>();
  const countWith = (id: string): number => groups.filter((group) => group.id === id).length;
  for (const group of groups)
    for (const result of group.functions)
      for (const line of linesLost(result)) {
        const isForAll = result.status === "error" || result.part === 5;
        const key = JSON.stringify([group.id, line, isForAll || result.name]);
        const loss = losses.get(key) ?? {
          line,
          functions: [],
          count: 0,
          outOf: countWith(group.id),
          losers: new Set(),
        };
        if (!loss.functions.includes(result.name)) loss.functions.push(result.name);
        loss.example ??= exampleOf(result, line);
        loss.count = loss.losers.add(group).size;
        losses.set(key, loss);
      }
  return [...losses.values()].map(({ losers: _, ...loss }) => loss).sort((a, b) => b.count - a.count);
}
