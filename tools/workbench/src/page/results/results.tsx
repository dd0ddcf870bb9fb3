import type { FindingCase, FunctionResult } from "@class2048/grader/core";
import { firstToShow, STATUS } from "@class2048/page-kit";
import { type Group, LAB } from "@class2048/rules";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Choices } from "../controls.tsx";
import type { Pointing } from "../editor/marks.ts";
import { Help, HelpOffer, useTries } from "../help/help.tsx";
import { HuntOffer } from "../hunt/bug-list.tsx";
import { OwnBoards } from "../hunt/own-boards.tsx";
import { LabPlay, Play } from "./play.tsx";
import { exampleFor } from "./run-view.tsx";
import type { Verdict } from "./use-verdict.ts";
import { VerdictView } from "./verdict-view.tsx";

const TABS = ["Verdict", "Help", "My boards", "Play"] as const;
type Tab = (typeof TABS)[number];
const WAITING = { typing: "…", grading: "Grading…", unfinished: "Still typing?", failed: "Not graded" };

/** A function to show, and in which tab. */
export interface Target {
  result: FunctionResult;
  tab: Tab;
}

interface Props extends Pointing {
  target?: Target;
  group: Group;
  verdict: Verdict;
  /** The text of boards.yaml. */
  boards: string;
  onBoards: (text: string) => void;
}

export function summaryOf({ state, result }: Verdict): string {
  const { sign, word } = STATUS[result?.status ?? "todo"];
  return state === "graded" ? `${sign} ${word} ${result?.score}/${result?.maxScore}` : WAITING[state];
}

function Summary({ verdict }: { verdict: Verdict }): VNode {
  const { state, result } = verdict;
  const { word } = STATUS[result?.status ?? "todo"];
  return (
    <>
      <p class={`summary ${state === "graded" ? result?.status : ""}`} data-state={state} aria-hidden="true">
        {summaryOf(verdict)}
      </p>
      {/* It changes only with the verdict, so that a screen reader does not talk over the typing. */}
      <p class="unseen" role="status">
        {result &&
          `${word}, ${result.score} of ${result.maxScore} points. ${firstToShow(result.functions).findings[0]?.message ?? ""}`}
      </p>
    </>
  );
}

export function Results({ target, group, verdict, boards, onBoards, ...pointing }: Props): VNode {
  const [tab, setTab] = useState<Tab>("Verdict");
  const [chosen, choose] = useState<string>();
  const [ownCases, setOwnCases] = useState<Record<string, FindingCase>>({});
  const [showsRun, onShowRun] = useState(false);
  const tries = useTries(verdict);
  const { result, sources } = verdict;
  const functions = result?.functions ?? [];
  // Help stays on its function, whatever the next verdict puts first.
  const lastShown = useRef<string>(undefined);
  const wanted = chosen ?? (tab === "Help" ? lastShown.current : undefined);
  const shown = functions.find(({ name }) => name === wanted) ?? firstToShow(functions);
  lastShown.current = shown?.name;
  const task = group.tasks.find(({ name }) => name === shown?.name);
  const tryCase = (given: FindingCase): void => {
    setOwnCases({ ...ownCases, [given.task]: given });
    choose(group.tasks.find(({ id }) => id === given.task)?.name);
    setTab("My boards");
  };

  const frame = useRef<HTMLElement>(null);
  // On a phone this pane is below the editor.
  const bringUp = (): void => frame.current?.querySelector("header")?.scrollIntoView({ block: "start" });
  const accept = (offered: Tab): void => {
    setTab(offered);
    bringUp();
  };
  useLayoutEffect(() => {
    if (!target) return;
    const { name, status, findings } = target.result;
    setTab(target.tab);
    // The function that needs attention is shown anyway, and left unchosen it gives way to the next one.
    choose(name === firstToShow(functions).name ? undefined : name);
    frame.current?.lastElementChild?.scrollTo(0, 0);
    // A phone has room for one of the two: the editor for a function not begun, or else the result.
    const showsEditor = status === "todo";
    if (target.tab === "Verdict") pointing.onVisit({ location: findings[0]?.location, showsEditor });
    if (!showsEditor) bringUp();
  }, [target]);

  const content = (): VNode | null => {
    if (verdict.state === "failed") return <p role="alert">{verdict.problem}</p>;
    if (!task || !sources) return null;
    if (tab === "Verdict")
      return <VerdictView key={task.id} task={task} result={shown} sources={sources} {...pointing} />;
    if (tab === "Help") return <Help key={task.id} task={task} onVisit={pointing.onVisit} />;
    if (tab === "Play" && group === LAB) return <LabPlay sources={sources} />;
    const runCase = (given: FindingCase): void => {
      onShowRun(true);
      tryCase(given);
    };
    if (tab === "Play") return <Play group={group} sources={sources} onTry={runCase} />;
    const mistake = functions.flatMap(({ findings }) => findings).find(({ kind }) => kind === "own-board");
    const given = ownCases[task.id] ?? exampleFor(task);
    return (
      <OwnBoards
        key={task.id}
        {...{ task, sources, given, boards, onBoards, mistake, showsRun, onShowRun, ...pointing }}
        result={shown}
        onCase={tryCase}
      />
    );
  };
  return (
    <section ref={frame} class="pane box results column" aria-label="What your code does">
      <header class="spread">
        <Choices label="Results" names={TABS} chosen={tab} onChoose={setTab} />
        <Summary verdict={verdict} />
      </header>
      <div>
        {functions.length > 1 && tab !== "Play" && (
          <nav class="functions wrap" aria-label="Functions">
            {functions.map(({ name, status }) => (
              <button
                key={name}
                type="button"
                class={status}
                aria-label={`${name}: ${STATUS[status].word}`}
                aria-current={name === shown.name}
                onClick={() => choose(name === chosen ? undefined : name)}
              >
                <b>{STATUS[status].sign}</b> {name}
              </button>
            ))}
          </nav>
        )}
        {task && tab === "Verdict" && (
          <>
            <HelpOffer task={task} result={shown} tries={tries} onAccept={() => accept("Help")} />
            <HuntOffer result={shown} onAccept={() => accept("My boards")} />
          </>
        )}
        {content()}
      </div>
    </section>
  );
}
