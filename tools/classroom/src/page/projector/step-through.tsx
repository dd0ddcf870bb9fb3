import type { Step } from "@class2048/grader/core";
import { type Run, Stepper } from "@class2048/page-kit";
import { ENTRY } from "@class2048/sandbox/core";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useAnswer } from "../ask.ts";

function Listing({ run: { sources, walk }, step }: { run: Run; step?: Step }): VNode {
  const current = useRef<HTMLLIElement>(null);
  const { file, line } = step?.location ?? walk.steps[0]?.location ?? { file: ENTRY, line: 1 };
  useLayoutEffect(
    () => current.current?.scrollIntoView({ block: step ? "nearest" : "center" }),
    [file, line],
  );
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <ol class="listing box" aria-label={file} tabIndex={0}>
      {[...(sources.files[file] ?? "").trimEnd().split("\n").entries()].map(([at, text]) => (
        <li key={at} ref={at + 1 === line ? current : undefined} aria-current={step && at + 1 === line}>
          {text}
        </li>
      ))}
    </ol>
  );
}

/** A team's code beside the step-through of its failing board. */
export function StepThrough({ path, version }: { path: string; version: number }): VNode {
  const { answer: run, refusal = "Running it…" } = useAnswer<Run>(path);
  const [step, setStep] = useState<Step>();
  const frame = useRef<HTMLDivElement>(null);

  // So that the arrow keys work at once.
  useEffect(() => frame.current?.querySelector("input")?.focus(), [run]);
  if (!run) return <p class="finding">{refusal}</p>;
  return (
    <div class="step-through" ref={frame}>
      <figure>
        <Listing run={run} step={step} />
        <figcaption class="quiet">{`Version ${version}`}</figcaption>
      </figure>
      <Stepper run={run} onStep={setStep} />
    </div>
  );
}
