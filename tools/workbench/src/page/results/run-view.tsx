import { Stepper } from "@class2048/page-kit";
import type { VNode } from "preact";
import type { Pointing } from "../editor/marks.ts";
import type { Running } from "./use-run.ts";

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
