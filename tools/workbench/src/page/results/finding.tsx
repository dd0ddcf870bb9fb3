import { type Finding, nameLine } from "@class2048/grader/core";
import { Boards, withRowsUnbroken } from "@class2048/page-kit";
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
      onClick={() => onVisit({ location, spot })}
      onBlur={() => onVisit(undefined)}
    >
      {`Look at ${nameLine(location)}.`}
    </button>
  );
}

/** The finding that matters most. Its line is marked in the editor for as long as it is shown. */
export function Lead({ finding, onFault, onVisit }: Props): VNode {
  const { message, hint, clue, kind } = finding;
  useLayoutEffect(() => {
    if (kind !== "todo") onFault(finding);
    return () => onFault(undefined);
  }, [finding]);
  return (
    <div class="lead">
      <h2>{message}</h2>
      <Boards {...finding} />
      <p class="hint">
        <b>Hint:</b> {withRowsUnbroken(hint)}
        <br />
        <LineButton finding={finding} onVisit={onVisit} /> {clue}
      </p>
    </div>
  );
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
          <Boards {...finding} />
          <p>
            {withRowsUnbroken(finding.hint)} <LineButton finding={finding} onVisit={onVisit} />
          </p>
        </details>
      ))}
    </>
  );
}
