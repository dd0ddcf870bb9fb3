import type { GroupResult, Work } from "@class2048/grader/core";
import type { Sources } from "@class2048/sandbox/core";
import { useLayoutEffect, useState } from "preact/hooks";
import { askGrader } from "../context.ts";

const PAUSE_MS = 500;
/** Code that does not load, or that throws, is most often half typed. It gets this long to be finished. */
const UNFINISHED_MS = 2000;

export interface Verdict {
  /** Until it is "graded", the other fields are for earlier code. */
  state: "typing" | "grading" | "unfinished" | "graded" | "failed";
  result?: GroupResult;
  sources?: Sources;
  problem?: string;
}

function sleep(ms: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms)).then(() => signal.throwIfAborted());
}

function looksUnfinished({ functions }: GroupResult): boolean {
  return functions.some(({ status, findings }) => status === "error" || findings[0]?.kind === "throw");
}

/** Grades the work whenever typing pauses. */
export function useVerdict(groupId: string, { sources, boards }: Work): Verdict {
  const [verdict, setVerdict] = useState<Verdict>({ state: "grading" });
  useLayoutEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    const update = (next: Verdict): void => setVerdict((last) => ({ ...last, ...next }));
    const grade = async (): Promise<void> => {
      const wasEdited = verdict.result !== undefined;
      if (wasEdited) {
        update({ state: "typing" });
        await sleep(PAUSE_MS, signal);
      }
      update({ state: "grading" });
      const result = await askGrader("grade", { groupId, work: { sources, boards } }, signal);
      if (wasEdited && looksUnfinished(result)) {
        update({ state: "unfinished" });
        await sleep(UNFINISHED_MS, signal);
      }
      update({ state: "graded", result, sources });
      // The verdict stands even if the search for its line fails.
      const searched = await askGrader("search", undefined, signal).catch(() => undefined);
      if (searched) update({ state: "graded", result: searched });
    };
    grade().catch((error: Error) => signal.aborted || update({ state: "failed", problem: error.message }));
    return () => controller.abort();
  }, [JSON.stringify(sources), boards]);
  return verdict;
}
