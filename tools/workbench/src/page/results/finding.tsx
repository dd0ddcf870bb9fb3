import { type Finding, FindingBody, type FunctionResult, nameLine, RubricView } from "@class2048/grader/core";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Pointing } from "../editor/marks.ts";

type Props = { finding: Finding } & Pointing;

function LineButton({ finding: { location, spot }, onVisit }: Omit<Props, "onFault">): VNode | null {
  if (!location) return null;
  return (
    <button
      type="button"
      class="line"
      onClick={() => onVisit({ location, spot, showsEditor: true })}
      onBlur={() => onVisit(undefined)}
    >
      {`Look at ${nameLine(location)}.`}
    </button>
  );
}

/** The finding that matters most. Its line is marked in the editor for as long as it is shown. */
export function Lead({ finding, onFault, onVisit }: Props): VNode {
  useLayoutEffect(() => {
    if (finding.kind !== "todo") onFault(finding);
    return () => onFault(undefined);
  }, [finding]);
  return (
    <div class="lead">
      <h2>{finding.message}</h2>
      <FindingBody finding={finding} pointer={<LineButton finding={finding} onVisit={onVisit} />} />
    </div>
  );
}

export function Rubric({ result, onVisit }: { result: FunctionResult } & Pick<Pointing, "onVisit">): VNode {
  const show = (finding: Finding): VNode => (
    <div class="remark">
      {finding.severity === "error" && <p>{finding.message}</p>}
      <FindingBody finding={finding} pointer={<LineButton finding={finding} onVisit={onVisit} />} />
    </div>
  );
  return <RubricView result={result} show={show} />;
}

/** The other findings, folded up. */
export function Remarks({ findings, onVisit }: { findings: Finding[] } & Pick<Pointing, "onVisit">): VNode {
  return (
    <>
      {[...findings.entries()].map(([at, finding]) => (
        <details key={at} class="remark">
          <summary>
            <b>{{ error: "Also", warning: "Warning", note: "Note" }[finding.severity]}:</b> {finding.message}
          </summary>
          <FindingBody finding={finding} pointer={<LineButton finding={finding} onVisit={onVisit} />} />
        </details>
      ))}
    </>
  );
}
