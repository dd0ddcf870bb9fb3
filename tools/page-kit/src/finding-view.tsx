import type { Finding } from "@class2048/grader/core";
import type { VNode } from "preact";
import { SmallBoard } from "./small-board.tsx";

type Value = Finding["actual"];

/** A drawn row, such as [2 2 . .], is hard to read across two lines. */
export function withRowsUnbroken(text: string): string {
  return text.replace(/\[[\d. ]+\]/g, (row) => row.replaceAll(" ", "\u00a0"));
}

function Panel({ title, value, right }: { title: string; value: Value; right?: Value }): VNode | null {
  if (value === undefined) return null;
  return (
    <figure>
      <figcaption>{title}</figcaption>
      {Array.isArray(value) ? (
        <SmallBoard grid={value} right={Array.isArray(right) ? right : undefined} />
      ) : (
        <p class="answer">{String(value)}</p>
      )}
    </figure>
  );
}

function Code({ finding: { location, excerpt } }: { finding: Finding }): VNode | null {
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
  return (
    <figure class="code">
      <figcaption>{location.file}</figcaption>
      <pre>
        {excerpt.lines.map(({ line, text }) => (
          <div key={line}>
            <span>{`${String(line).padStart(4)}  `}</span>
            {line === location.line ? marked(text) : text}
          </div>
        ))}
      </pre>
    </figure>
  );
}

export function Boards({
  input,
  expected,
  actual,
  counts,
}: Pick<Finding, "input" | "expected" | "actual" | "counts">): VNode {
  return (
    <div class="panels">
      <Panel title="Given" value={input} />
      <Panel title="Expected" value={expected} />
      <Panel title="Got" value={actual} right={expected} />
      <Panel title="Times picked" value={counts} />
    </div>
  );
}

export function FindingView({ finding }: { finding: Finding }): VNode {
  const { message, hint, clue } = finding;
  return (
    <div class="finding">
      <p class="message">{message}</p>
      <Boards {...finding} />
      <p class="hint">
        <b>Hint:</b> {withRowsUnbroken(hint)} {clue}
      </p>
      <Code finding={finding} />
    </div>
  );
}
