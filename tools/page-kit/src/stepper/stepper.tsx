import { describeCut, describeStep, nameLine, type Step, type Walk } from "@class2048/grader/core";
import type { Grid } from "@class2048/grid";
import type { Sources } from "@class2048/sandbox/core";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { useTimeout } from "../buttons.tsx";
import { indexVariables } from "./index-variables.ts";
import { type BoardState, StepBoard } from "./step-board.tsx";

const MS_A_STEP = 450;
const LEGEND = { read: "read", written: "written", used: "used before" };

/** A walk, with the board that it starts from and the code that took it. */
export interface Run {
  walk: Walk;
  given: Grid;
  sources: Sources;
}

interface Props {
  run: Run;
  /** For whatever shows the code. Before the first step there is none. */
  onStep: (step: Step | undefined) => void;
  /** The keys take steps wherever the focus is, for a page that shows nothing else. */
  takesAllKeys?: boolean;
}

function Variables({ state, before }: { state: BoardState; before?: BoardState }): VNode {
  const earlier = new Map(before?.variables);
  return (
    <dl class="variables wrap" translate={false}>
      {state.variables.map(([name, value]) => (
        <div key={name} class={earlier.get(name) === value ? "" : "changed"}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** The step's line and its neighbours, for a screen with no room for the editor. */
function StepCode({ sources, step }: { sources: Sources; step?: Step }): VNode {
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // The part that ran is centred, so that it shows however long its line is.
    const mark = frame.current?.querySelector("mark");
    if (frame.current && mark)
      frame.current.scrollTop =
        mark.offsetTop - Math.max(0, frame.current.clientHeight - mark.offsetHeight) / 2;
  }, [step]);
  const lines = step ? (sources.files[step.location.file] ?? "").split("\n") : [];
  const { line = 0 } = step?.location ?? {};
  const marked = (text: string): VNode => {
    const start = (step?.spot?.column ?? 1) - 1;
    const end = start + (step?.spot?.length ?? text.length);
    return (
      <code>
        {text.slice(0, start).trimStart()}
        <mark>{text.slice(start, end)}</mark>
        {text.slice(end)}
      </code>
    );
  };
  return (
    <div ref={frame} class="step-code">
      {!step && <p class="quiet">Press → to see each line as it runs.</p>}
      {[line - 2, line - 1, line, line + 1, line + 2]
        .filter((number) => number >= 1 && number <= lines.length)
        .map((number) => (
          <p key={number} translate={false} aria-current={number === line}>
            <span>{number}</span>
            {number === line ? marked(lines[number - 1]) : <code>{lines[number - 1].trim()}</code>}
          </p>
        ))}
    </div>
  );
}

/** Place 0 is before the call, and place 1 is after its first step. */
export function Stepper({ run, onStep, takesAllKeys }: Props): VNode {
  const { walk, given, sources } = run;
  const { steps, firstWrong } = walk;
  const [place, setPlace] = useState({ run, at: 0, isPlaying: false });
  const { at, isPlaying } = place.run === run ? place : { at: 0, isPlaying: false };
  const go = (to: number, plays: boolean = false): void =>
    setPlace({ run, at: Math.max(0, Math.min(to, steps.length)), isPlaying: plays && to < steps.length });
  const states = useMemo(
    () => [{ grid: given, reads: [], sets: [], writes: [], variables: [] }, ...steps],
    [run],
  );
  const axes = useMemo(() => indexVariables(steps, sources), [run]);
  const step: Step | undefined = steps[at - 1];

  const frame = useRef<HTMLElement>(null);
  const facts = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    onStep(step);
    // These parts keep their size from step to step, so once they are in view nothing scrolls again.
    for (const part of step && !isPlaying ? [".step-code", ".step-board", ".step-controls"] : [])
      frame.current?.querySelector(part)?.scrollIntoView({ block: "nearest" });
    // The words may grow but not shrink, since a page that gets shorter at its end scrolls by itself.
    facts.current?.style.setProperty("--tallest", `${facts.current.offsetHeight}px`);
    return () => onStep(undefined);
  }, [step]);
  useLayoutEffect(() => void facts.current?.style.removeProperty("--tallest"), [run]);
  useTimeout(isPlaying, MS_A_STEP, () => go(at + 1, true), [run, at]);
  useEffect(() => {
    if (!isPlaying) return;
    // Playing stops when the focus leaves, so that the editor does not scroll while the student types.
    const pause = ({ target }: Event): void => {
      if (!frame.current?.contains(target as Node)) go(at);
    };
    addEventListener("focusin", pause);
    return () => removeEventListener("focusin", pause);
  }, [run, at, isPlaying]);

  const onKeyDown = (event: KeyboardEvent): void => {
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: steps.length }[event.key];
    if (to === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    go(to);
  };
  useLayoutEffect(() => {
    const target = takesAllKeys ? document.documentElement : frame.current;
    target?.addEventListener("keydown", onKeyDown);
    return () => target?.removeEventListener("keydown", onKeyDown);
  });
  const where = step ? `Step ${at} of ${steps.length}: ${nameLine(step.location)}` : "Before the call";
  const words = step ? describeStep(step, given.length) : ["Drag the slider, or press →."];
  return (
    // A click anywhere in it gives it the focus, so that the keys work.
    <section ref={frame} class="stepper" aria-label="Step through" tabIndex={-1}>
      <div class="step-controls spread">
        <button type="button" onClick={() => go(at === steps.length ? 0 : at, !isPlaying)}>
          {isPlaying ? "Pause" : "Watch"}
        </button>
        <button type="button" aria-label="Step back" onClick={() => go(at - 1)}>
          ←
        </button>
        <input
          type="range"
          aria-label="Step"
          aria-valuetext={where}
          min={0}
          max={steps.length}
          value={at}
          onInput={(event) => go(event.currentTarget.valueAsNumber)}
        />
        <button type="button" aria-label="Step forward" onClick={() => go(at + 1)}>
          →
        </button>
        {firstWrong && (
          <button type="button" onClick={() => go(firstWrong.step + 1)}>
            First wrong step
          </button>
        )}
      </div>
      <StepCode sources={sources} step={step} />
      <StepBoard states={states} at={at} axes={axes} />
      <div ref={facts} class="step-facts column">
        <div aria-live={isPlaying ? "off" : "polite"} aria-atomic="true">
          <b>{where}</b>
          <p>{[...words, ...(at === steps.length ? describeCut(walk) : [])].join(" ")}</p>
          {firstWrong?.step === at - 1 && <p class="wrong-step">{`✗ ${firstWrong.why}`}</p>}
        </div>
        <Variables state={states[at]} before={states[at - 1]} />
        <p class="legend wrap quiet" aria-hidden="true">
          {Object.entries(LEGEND).map(([use, meaning]) => (
            <span key={use}>
              <i class={use} />
              {meaning}
            </span>
          ))}
        </p>
      </div>
    </section>
  );
}
