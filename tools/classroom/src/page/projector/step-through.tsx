import type { Step } from "@class2048/grader/core";
import { type Run, Stepper } from "@class2048/page-kit";
import { ENTRY, type Sources } from "@class2048/sandbox/core";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useAnswer } from "../ask.ts";

/** Each level of indentation, however it was typed, is drawn this wide, which leaves room for the code. */
const INDENT_CHARACTERS = 1.5;

function indentOf(text: string): number {
  return text.match(/^\s*/)?.[0].replaceAll("\t", "    ").length ?? 0;
}

interface ListingProps {
  sources: Sources;
  /** The function to open at. */
  name: string;
  /** The step to mark and keep in view. */
  step?: Step;
}

export function Listing({ sources, name, step }: ListingProps): VNode {
  const current = useRef<HTMLLIElement>(null);
  const file = step?.location.file ?? ENTRY;
  const lines = (sources.files[file] ?? "").trimEnd().split(/\r?\n/);
  const declaration = new RegExp(`\\b(function|const|let|var)\\s+${name}\\b`);
  const line = step?.location.line ?? lines.findIndex((text) => declaration.test(text)) + 1;
  useLayoutEffect(() => current.current?.scrollIntoView({ block: step ? "nearest" : "start" }), [file, line]);
  // The lines of a block comment are one space further in, which is no level.
  const level = Math.min(4, ...lines.map(indentOf).filter((width) => width > 1));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <ol class={`listing box ${step ? "stepping" : ""}`} aria-label={file} tabIndex={0} translate={false}>
      {[...lines.entries()].map(([at, text]) => (
        <li
          key={at}
          ref={at + 1 === line ? current : undefined}
          aria-current={step && at + 1 === line}
          style={{ "--indent": (indentOf(text) / level) * INDENT_CHARACTERS }}
        >
          <code>{text.trim()}</code>
        </li>
      ))}
    </ol>
  );
}

/** A team's code beside the step-through of its failing board. */
export function StepThrough({ path, name }: { path: string; name: string }): VNode {
  const { answer: run, refusal = "Running it…" } = useAnswer<Run>(`${path}/${name}`);
  const [step, setStep] = useState<Step>();
  const frame = useRef<HTMLDivElement>(null);
  // The button that had the focus is gone.
  useLayoutEffect(() => frame.current?.querySelector("input")?.focus(), [run]);
  if (!run) return <p class="finding">{refusal}</p>;
  return (
    <div class="step-through" ref={frame}>
      <Listing sources={run.sources} name={name} step={step} />
      <Stepper run={run} onStep={setStep} takesAllKeys />
    </div>
  );
}
