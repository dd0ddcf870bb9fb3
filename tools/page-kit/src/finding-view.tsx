import type { Finding } from "@class2048/grader";
import type { VNode } from "preact";
import { screenReaderText, tileClass } from "../board.tsx";

type Value = Finding["actual"];

/** Students' code can leave any number of cells, holding anything. */
const MOST_CELLS = 9;

function Cells({ grid, right }: { grid: (number | string)[][]; right?: Value }): VNode {
  const rows = grid.slice(0, MOST_CELLS).map((row) => [row].flat().slice(0, MOST_CELLS));
  const size = Math.max(rows.length, ...rows.map((row) => row.length));
  const cellClass = (cell: number | string, row: number, col: number): string => {
    const look = typeof cell === "string" ? "face odd" : tileClass(cell);
    return Array.isArray(right) && right[row]?.[col] !== cell ? `${look} differs` : look;
  };
  return (
    <div class="small-board" role="img" aria-label={screenReaderText(rows)} style={{ "--size": size }}>
      {[...rows.entries()].map(([row, cells]) =>
        [...cells.entries()].map(([col, cell]) => (
          <div
            key={`${row} ${col}`}
            class={cellClass(cell, row, col)}
            style={{ gridArea: `${row + 1} / ${col + 1}` }}
          >
            {cell || ""}
          </div>
        )),
      )}
    </div>
  );
}

function Panel({ title, value, right }: { title: string; value: Value; right?: Value }): VNode | null {
  if (value === undefined) return null;
  return (
    <figure>
      <figcaption>{title}</figcaption>
      {Array.isArray(value) ? <Cells grid={value} right={right} /> : <p class="answer">{String(value)}</p>}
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

export function FindingView({ finding }: { finding: Finding }): VNode {
  const { message, hint, clue, input, expected, actual, counts } = finding;
  return (
    <div class="finding">
      <p class="message">{message}</p>
      <div class="panels">
        <Panel title="Given" value={input} />
        <Panel title="Expected" value={expected} />
        <Panel title="Got" value={actual} right={expected} />
        <Panel title="Times picked" value={counts} />
      </div>
      <p class="hint">
        <b>Hint:</b> {hint} {clue}
      </p>
      <Code finding={finding} />
    </div>
  );
}
