// What the class's report and a submission's feedback page share.
import { printable } from "@class2048/common";
import type { VNode } from "preact";
import { renderToString } from "preact-render-to-string";
import { FindingView } from "../core/present/finding-view.tsx";
import type { Finding, FunctionResult, Status } from "../core/record.ts";
import { STYLE } from "./html-style.ts";
import { functionLabel, leadFindings, points, praise, remark, STATUS_LABELS } from "./summary.ts";

export const LEGEND: VNode = (
  <p class="legend">
    <small>An outlined cell is one that is not as expected.</small>
  </p>
);

export function StatusLabel({ status }: { status: Status }): VNode {
  return <span class={`status ${status}`}>{STATUS_LABELS[status]}</span>;
}

/** `after` adds to each finding. */
export function FunctionView({
  result,
  after,
}: {
  result: FunctionResult;
  after?: (finding: Finding) => VNode | null;
}): VNode {
  const findings = leadFindings(result).filter(
    ({ kind, isPlaced }) => (kind !== "todo" || isPlaced) && kind !== "blocked",
  );
  return (
    <div class="function">
      <h4>
        {functionLabel(result)} <StatusLabel status={result.status} />{" "}
        <small>{[points(result), remark(result)].filter(Boolean).join(" · ")}</small>
      </h4>
      {praise(result).map((line) => (
        <p key={line}>{line}</p>
      ))}
      {findings.map((finding) => (
        <FindingView key={finding.message} finding={finding}>
          {finding.prints && <p>The code printed:</p>}
          {finding.prints && <pre>{finding.prints.join("\n")}</pre>}
          {after?.(finding)}
        </FindingView>
      ))}
    </div>
  );
}

/** One printable page that needs no other file and runs no script. `preface` is for whoever opens it as text. */
export function htmlPage(title: string, body: VNode, preface: string = ""): string {
  return printable(`<!doctype html>
${preface}<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
${renderToString(<title>{title}</title>)}
<style>${STYLE}</style>
</head>
<body>
${renderToString(body)}
</body>
</html>
`);
}
