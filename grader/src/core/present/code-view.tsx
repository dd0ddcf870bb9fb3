// Students' code as HTML, with numbered lines.
import type { ComponentChildren, VNode } from "preact";
import type { Finding, FunctionResult } from "../record.ts";
import { UNTRANSLATED } from "./small-board.tsx";

export function Listing({ lines }: { lines: { line: number; code: ComponentChildren }[] }): VNode {
  const width = String(lines.at(-1)?.line).length;
  return (
    <pre class="code" {...UNTRANSLATED}>
      {lines.map(({ line, code }) => (
        <div key={line}>
          <span>{`${String(line).padStart(width)}  `}</span>
          {code}
        </div>
      ))}
    </pre>
  );
}

interface FilesProps {
  files?: Record<string, string>;
  /** The lines that their errors point to are marked. */
  functions?: FunctionResult[];
}

export function FilesView({ files = {}, functions = [] }: FilesProps): VNode {
  const codeOf = (file: string, line: number, text: string): ComponentChildren => {
    const isHere = ({ location, severity }: Finding): boolean =>
      severity === "error" && location?.file === file && location.line === line;
    const names = functions.filter(({ findings }) => findings.some(isHere)).map(({ name }) => name);
    return names.length === 0
      ? text
      : [<mark key="code">{text}</mark>, <small key="names">{`  ← ${names.join(", ")}`}</small>];
  };
  return (
    <>
      {Object.entries(files).map(([file, source]) => (
        <div key={file}>
          <h4>{file}</h4>
          <Listing
            lines={source
              .trimEnd()
              .split("\n")
              .map((text, at) => ({ line: at + 1, code: codeOf(file, at + 1, text) }))}
          />
        </div>
      ))}
    </>
  );
}
