// A finding as HTML, for the workbench, the projector and the reports. Each has a style sheet of its own for it.
import { capitalise } from "@class2048/common/words";
import type { ComponentChildren, VNode } from "preact";
import type { Boards, Finding, FunctionResult } from "../record.ts";
import { Listing } from "./code-view.tsx";
import { prefixOf, whereToLook } from "./findings.ts";
import { type Panel, panelsOf } from "./panels.ts";
import { SmallBoard, UNTRANSLATED } from "./small-board.tsx";

/** A drawn row, such as [2 2 . .], is hard to read across two lines. */
function withRowsUnbroken(text: string): string {
  return text.replace(/\[[\d. ]+\]/g, (row) => row.replaceAll(" ", "\u00a0"));
}

type PanelProps = Omit<Panel, "isMarked"> & Partial<Pick<Panel, "isMarked">>;

export function PanelView({ title, value, isMarked }: PanelProps): VNode {
  return (
    <figure>
      <figcaption>{capitalise(title)}</figcaption>
      {Array.isArray(value) ? (
        <SmallBoard grid={value} isMarked={isMarked} />
      ) : (
        <p class="answer" {...UNTRANSLATED}>
          {String(value)}
        </p>
      )}
    </figure>
  );
}

/** A page marks a cell as wrong, so it marks neither the right board nor a new tile that may well be right. */
export function BoardsView(boards: Boards): VNode {
  const marked = boards.expected ? "got" : "times picked";
  return (
    <div class="panels">
      {panelsOf(boards).map(({ isMarked, ...panel }) => (
        <PanelView key={panel.title} {...panel} isMarked={panel.title === marked ? isMarked : undefined} />
      ))}
    </div>
  );
}

function Code({ location, excerpt }: Finding): VNode | null {
  if (!location || !excerpt) return null;
  const marked = (text: string): VNode => {
    const { column, length } = excerpt.mark ?? { column: 1, length: text.length };
    const [start, end] = [column - 1, column - 1 + length];
    return (
      <>
        {text.slice(0, start)}
        <mark>{text.slice(start, end) || " "}</mark>
        {text.slice(end)}
      </>
    );
  };
  const lines = excerpt.lines.map(({ line, text }) => ({
    line,
    code: line === location.line ? marked(text) : text,
  }));
  return <Listing lines={lines} />;
}

/** A page with an editor gives a `pointer` to the line, which takes the place of the code. */
export function FindingBody({ finding, pointer }: { finding: Finding; pointer?: VNode }): VNode {
  const where = whereToLook(finding);
  return (
    <>
      <BoardsView {...finding} />
      <p class="hint">
        <b>Hint:</b> {withRowsUnbroken(finding.hint)}
        {where && <br />}
        {where && !pointer && <b>{finding.location ? "Look:" : "Clue:"}</b>}
        {pointer} {pointer ? finding.clue : where}
      </p>
      {!pointer && <Code {...finding} />}
    </>
  );
}

export function FindingView({
  finding,
  children,
}: {
  finding: Finding;
  children?: ComponentChildren;
}): VNode {
  return (
    <div class="finding">
      <p class="message">{prefixOf(finding) + finding.message}</p>
      <FindingBody finding={finding} />
      {children}
    </div>
  );
}

interface RubricProps {
  result: FunctionResult;
  /** Draws what is folded under a line that was lost. */
  show: (finding: Finding) => VNode;
  opensFirst?: boolean;
}

export function RubricView({ result: { checks, findings }, show, opensFirst }: RubricProps): VNode {
  return (
    <ul class="rubric" aria-label="Points">
      {checks.map(({ name, passed, score, maxScore }) => {
        const finding = findings.find(({ check }) => check === name);
        const label = (
          <>
            <b>{passed ? "✓" : "✗"}</b> {name} <small>{`${score}/${maxScore}`}</small>
          </>
        );
        return (
          <li key={name} class={passed ? "met" : "lost"}>
            {finding ? (
              <details open={opensFirst && finding === findings[0]}>
                <summary>{label}</summary>
                {show(finding)}
              </details>
            ) : (
              label
            )}
          </li>
        );
      })}
    </ul>
  );
}
