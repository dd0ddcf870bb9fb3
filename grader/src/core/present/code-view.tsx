// The whole of a submission's code, with the lines that its findings point to marked.
import type { VNode } from "preact";
import type { Finding, GroupResult } from "../record.ts";
import { UNTRANSLATED } from "./small-board.tsx";

function listing(file: string, text: string, { functions }: GroupResult): VNode {
  const isAt = (line: number, { location, severity }: Finding): boolean =>
    severity === "error" && location?.file === file && location.line === line;
  const lineView = (code: string, at: number): VNode => {
    const here = functions.filter(({ findings }) => findings.some((finding) => isAt(at + 1, finding)));
    return (
      <div key={at}>
        <span>{`${String(at + 1).padStart(4)}  `}</span>
        {here.length > 0 ? <mark>{code}</mark> : code}
        {here.length > 0 && <small>{`  ← ${here.map(({ name }) => name).join(", ")}`}</small>}
      </div>
    );
  };
  return (
    <>
      <h4>{file}</h4>
      <pre class="code" {...UNTRANSLATED}>
        {text.trimEnd().split("\n").map(lineView)}
      </pre>
    </>
  );
}

export function codeView(result: GroupResult, files: Record<string, string> = {}): VNode[] {
  return Object.entries(files).map(([file, text]) => listing(file, text, result));
}
