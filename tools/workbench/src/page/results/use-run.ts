import type { FindingCase } from "@class2048/grader/core";
import { emptyGrid } from "@class2048/grid";
import type { Run } from "@class2048/page-kit";
import type { Task } from "@class2048/rules";
import type { Sources } from "@class2048/sandbox/core";
import { useEffect, useState } from "preact/hooks";
import { askRunner, settings } from "../context.ts";

export interface Running {
  run?: Run;
  problem?: string;
  /** The other fields are for an earlier board, or earlier code. */
  isBusy: boolean;
}

/** The task's first example, or else an empty board. */
export function exampleFor({ id, parameters }: Task): FindingCase {
  const { grid = emptyGrid(), args = parameters.map(() => 0) } =
    settings.fixtures.find(({ task }) => task === id) ?? {};
  return { task: id, grid, args, seed: 1 };
}

/** One call, step by step. */
export function useRun(sources: Sources, given: FindingCase): Running {
  const key = JSON.stringify([sources, given]);
  const [last, setLast] = useState<Omit<Running, "isBusy"> & { key?: string }>({});
  useEffect(() => {
    const controller = new AbortController();
    askRunner("run", { sources, given }, controller.signal).then(
      (run) => setLast({ run, key }),
      (error: Error) => controller.signal.aborted || setLast({ problem: error.message, key }),
    );
    return () => controller.abort();
  }, [key]);
  return { ...last, isBusy: last.key !== key };
}
