// A function's three steps of help, opened one at a time, and the offer of them.
import {
  describeMissingStep,
  type FunctionResult,
  HELP_STEPS,
  helpFor,
  needsHelp,
  type Tries,
  withTry,
} from "@class2048/grader/core";
import { groupOf, type Task } from "@class2048/rules";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Assignment, PageHelp } from "../../page-data.ts";
import { assignments } from "../context.ts";
import { draftOf, noteHelp } from "../drafts/drafts.ts";
import type { Pointing } from "../editor/marks.ts";
import type { Verdict } from "../results/use-verdict.ts";
import { Example } from "./example.tsx";
import { OutlineButton } from "./outline.tsx";

function assignmentOf(task: Task): Assignment {
  return assignments.filter(({ groupId }) => groupId === groupOf(task.id).id)[0];
}

/** Counts each version of the code that gets a verdict. */
export function useTries({ result, sources }: Verdict): Tries {
  const tries = useRef<Tries>({});
  return useMemo(() => {
    tries.current = withTry(tries.current, result?.functions ?? []);
    return tries.current;
  }, [JSON.stringify(sources)]);
}

interface OfferProps {
  task: Task;
  result: FunctionResult;
  tries: Tries;
  onAccept: () => void;
}

export function HelpOffer({ task, result, tries, onAccept }: OfferProps): VNode | null {
  const assignment = assignmentOf(task);
  const [first] = helpFor(assignment.help, task);
  if (!first || !needsHelp(result, tries)) return null;
  const accept = (): void => {
    noteHelp(assignment, task.name, first.step);
    onAccept();
  };
  const hasBegun = result.status !== "todo" || result.findings[0]?.isPlaced;
  return (
    <p class="help-offer spread">
      {`${hasBegun ? "Stuck?" : "Not sure how to begin?"} Help costs no points.`}
      <button type="button" onClick={accept}>
        Get help
      </button>
    </p>
  );
}

/** The instructor's README, never a student's text. */
function Text({ html }: { html: string }): VNode {
  return <div class="help-text" dangerouslySetInnerHTML={{ __html: html }} />;
}

type Props = { task: Task } & Pick<Pointing, "onVisit">;

function StepView({ task, help, onVisit }: Props & { help: PageHelp }): VNode {
  const { html, htmlAfter, example, outline } = help;
  return (
    <>
      {outline && <OutlineButton assignment={assignmentOf(task)} {...{ task, outline, onVisit }} />}
      <Text html={html} />
      {example && <Example example={example} />}
      {htmlAfter && <Text html={htmlAfter} />}
    </>
  );
}

/** One step is unfolded at a time. The draft remembers how far the student has asked. */
export function Help({ task, onVisit }: Props): VNode {
  const assignment = assignmentOf(task);
  const steps = helpFor(assignment.help, task);
  const highest = draftOf(assignment).help?.[task.name] ?? 0;
  const [unfolded, unfold] = useState(highest);
  const next = steps.find(({ step }) => step > highest);
  const heading = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => heading.current?.scrollIntoView({ block: "nearest" }), [unfolded]);

  const draw = (step: number): VNode => {
    const help = steps.find((each) => each.step === step);
    if (!help) return <p class="quiet">{describeMissingStep(task, step)}</p>;
    const isOpen = step === unfolded;
    const toggle = (): void => {
      noteHelp(assignment, task.name, step);
      unfold(isOpen ? 0 : step);
    };
    return (
      <>
        <button
          type="button"
          class="help-step"
          ref={isOpen ? heading : null}
          aria-expanded={isOpen}
          disabled={step > highest && help !== next}
          onClick={toggle}
        >
          {[`Step ${step}`, help.title].filter(Boolean).join(": ")}
        </button>
        {isOpen && <StepView {...{ task, help, onVisit }} />}
      </>
    );
  };
  return (
    <section class="help" aria-label={`Help with ${task.name}`}>
      <p class="quiet">{`Help with ${task.name} costs no points. Try again after each step.`}</p>
      {HELP_STEPS.map(draw)}
    </section>
  );
}
