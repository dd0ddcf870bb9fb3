// A function's three steps of help, opened one at a time, and the offer of them.
import { capitalise } from "@class2048/common/words";
import { type FunctionResult, helpFor, needsHelp, type Tries, withTry } from "@class2048/grader/core";
import { groupOf, type Task } from "@class2048/rules";
import type { VNode } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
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
    <p class="offer spread">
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
  const { title, html, htmlAfter, example, outline } = help;
  return (
    <>
      {title && <h2>{capitalise(title)}</h2>}
      {outline && <OutlineButton assignment={assignmentOf(task)} {...{ task, outline, onVisit }} />}
      <Text html={html} />
      {example && <Example example={example} />}
      {htmlAfter && <Text html={htmlAfter} />}
    </>
  );
}

/** The draft remembers how far the student has asked. The buttons are above the step, so that no step moves them. */
export function Help({ task, onVisit }: Props): VNode {
  const assignment = assignmentOf(task);
  const steps = helpFor(assignment.help, task);
  const highest = draftOf(assignment).help?.[task.name] ?? 0;
  const [chosen, choose] = useState(highest);
  const shown = steps.find(({ step }) => step === chosen);
  const next = steps.find(({ step }) => step > highest);
  const open = (step: number): void => {
    noteHelp(assignment, task.name, step);
    choose(step);
  };
  if (steps.length === 0) return <p class="quiet">{`This task has no help for ${task.name}.`}</p>;
  return (
    <section class="help" aria-label={`Help with ${task.name}`}>
      <p class="quiet">{`Help with ${task.name} costs no points. Try again after each step.`}</p>
      <div class="help-steps">
        {steps.map((help) => (
          <button
            key={help.step}
            type="button"
            aria-pressed={help === shown}
            disabled={help.step > highest && help !== next}
            onClick={() => open(help.step)}
          >
            {`Step ${help.step}`}
          </button>
        ))}
      </div>
      {shown && <StepView key={shown.step} {...{ task, onVisit }} help={shown} />}
    </section>
  );
}
