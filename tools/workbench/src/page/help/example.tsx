// Step 1's small problem, run in the step-through.
import type { HelpExample, Step } from "@class2048/grader/core";
import { type Run, Stepper } from "@class2048/page-kit";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { askRunner } from "../context.ts";

/** The editor has the student's code, so this has a listing of its own, which follows the current line. */
function Listing({ code, line }: { code: string; line?: number }): VNode {
  const frame = useRef<HTMLPreElement>(null);
  useLayoutEffect(() => {
    const current = frame.current?.querySelector<HTMLElement>("[aria-current=true]");
    // Not scrollIntoView, which would move the buttons too.
    if (current) frame.current?.scrollTo({ top: current.offsetTop - frame.current.clientHeight / 2 });
  }, [line]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <pre ref={frame} class="listing" tabIndex={0} translate={false}>
      {[...code.split("\n").entries()].map(([at, text]) => (
        <span key={at} data-line={at + 1} aria-current={at + 1 === line}>
          {text}
        </span>
      ))}
    </pre>
  );
}

export function Example({ example }: { example: HelpExample }): VNode {
  const [{ run, ending, problem }, setRun] = useState<{ run?: Run; ending?: string[]; problem?: string }>({});
  const [step, setStep] = useState<Step>();
  useEffect(() => {
    const controller = new AbortController();
    askRunner("example", example, controller.signal).then(
      ({ ending, ...run }) => setRun({ run: { ...run, given: example.grid }, ending }),
      (error: Error) => controller.signal.aborted || setRun({ problem: error.message }),
    );
    return () => controller.abort();
  }, [example]);
  return (
    <div class="example">
      <Listing code={example.code} line={step?.location.line} />
      {problem && <p role="alert">{problem}</p>}
      {run && <Stepper run={run} onStep={setStep} />}
      {step && step === run?.walk.steps.at(-1) && <p>{ending?.join(" ")}</p>}
    </div>
  );
}
