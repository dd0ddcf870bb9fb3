// The whole of a submission's code, with the lines that its findings point to marked.
import type { VNode } from "preact";
import { UNTRANSLATED } from "../core/present/small-board.tsx";
import type { GroupResult } from "../core/record.ts";

function listing(file: string, text: string, { functions }: GroupResult): VNode {
  const namesAt = (line: number): string[] =>
    functions
      .filter(({ findings }) =>
        findings.some(
          ({ location, severity }) =>
            severity === "error" && location?.file === file && location.line === line,
        ),
      )
      .map(({ name }) => name);
  return (
    <>
      <h4>{file}</h4>
      <pre class="code" {...UNTRANSLATED}>
        {text
          .trimEnd()
          .split("\n")
          .map((code, at) => {
            const names = namesAt(at + 1);
            return (
              <div key={at}>
                <span>{`${String(at + 1).padStart(4)}  `}</span>
                {names.length > 0 ? <mark>{code}</mark> : code}
                {names.length > 0 && <small>{`  ← ${names.join(", ")}`}</small>}
              </div>
            );
          })}
      </pre>
    </>
  );
}

export function codeView(result: GroupResult, files: Record<string, string> = {}): VNode[] {
  return Object.entries(files).map(([file, text]) => listing(file, text, result));
}
