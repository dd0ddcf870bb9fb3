import type { FindingCase } from "@class2048/grader/core";
import { emptyGrid } from "@class2048/grid";
import { type Run, Stepper } from "@class2048/page-kit";
import type { Task } from "@class2048/rules";
import type { Sources } from "@class2048/sandbox/core";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { askRunner, settings } from "../context.ts";
import type { Pointing } from "../editor/marks.ts";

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

export function Prints({ lines }: { lines: string[] }): VNode | null {
  if (lines.length === 0) return null;
  return (
    <figure class="prints">
      <figcaption>Your code printed</figcaption>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <pre tabIndex={0}>{lines.join("\n")}</pre>
    </figure>
  );
}

interface Props extends Pick<Pointing, "onVisit"> {
  title: string;
  running: Running;
}

/** The steps and the prints of one call. A starter's one step is not worth showing. */
export function RunView({ title, running: { run, problem, isBusy }, onVisit }: Props): VNode | null {
  if (!run) return problem ? <p role="alert">{problem}</p> : null;
  const { tried, steps } = run.walk;
  const isStarter = !tried.isRight && tried.finding.kind === "todo" && steps.length <= 1;
  return (
    <div class="run" aria-busy={isBusy}>
      {steps.length > 0 && !isStarter && (
        <>
          <h2>{title}</h2>
          <Stepper run={run} onStep={onVisit} />
        </>
      )}
      {steps.length === 0 && !tried.isRight && tried.finding.case && (
        <p class="quiet">This run was stopped before any step could be kept.</p>
      )}
      <Prints lines={[...tried.prints, ...((!tried.isRight && tried.finding.prints) || [])]} />
    </div>
  );
}
