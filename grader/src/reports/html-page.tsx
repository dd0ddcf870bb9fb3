// What the class's report and a submission's feedback page share.

import { printable } from "@class2048/common";
import type { VNode } from "preact";
import { renderToString } from "preact-render-to-string";
import { FindingView, RubricView } from "../core/present/finding-view.tsx";
import { UNTRANSLATED } from "../core/present/small-board.tsx";
import type { Finding, FunctionResult, GroupResult, Status } from "../core/record.ts";
import { STYLE } from "./html-style.ts";
import {
  functionLabel,
  leadFindings,
  points,
  praise,
  remark,
  repeatsLoadError,
  STATUS_LABELS,
} from "./summary.ts";

export const LEGEND: VNode = (
  <p class="legend">
    <small>An outlined cell is one that is not as expected.</small>
  </p>
);

export function StatusLabel({ status }: { status: Status }): VNode {
  return <span class={`status ${status}`}>{STATUS_LABELS[status]}</span>;
}

type After = (finding: Finding) => VNode | null;

function functionView(result: FunctionResult, group: GroupResult, after?: After): VNode {
  const isRepeat = repeatsLoadError(result, group);
  const hasRubric = result.status === "fail";
  const findings = leadFindings(result).filter(
    ({ kind, isPlaced, check }) =>
      !isRepeat && !(hasRubric && check) && (kind !== "todo" || isPlaced) && kind !== "blocked",
  );
  const show = (finding: Finding): VNode => (
    <FindingView finding={finding}>
      {finding.prints && <p>The code printed:</p>}
      {finding.prints && <pre {...UNTRANSLATED}>{finding.prints.join("\n")}</pre>}
      {after?.(finding)}
    </FindingView>
  );
  return (
    <div class="function">
      <h4>
        {functionLabel(result)} <StatusLabel status={result.status} />{" "}
        <small>{[points(result), !isRepeat && remark(result)].filter(Boolean).join(" · ")}</small>
      </h4>
      {praise(result).map((line) => (
        <p key={line}>{line}</p>
      ))}
      {hasRubric && <RubricView result={result} show={show} opensFirst />}
      {findings.map(show)}
    </div>
  );
}

/** `after` adds to each finding. */
export function functionViews(group: GroupResult, after?: After): VNode[] {
  return group.functions.map((each) => functionView(each, group, after));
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
