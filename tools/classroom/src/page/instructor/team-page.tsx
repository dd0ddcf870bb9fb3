// One team's work on one task, as it stands.
import { FilesView, FindingView, type FunctionResult, RubricView } from "@class2048/grader/core";
import { STATUS } from "@class2048/page-kit";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { TeamRow, TeamWork } from "../../instructor-view.ts";
import { command, useAnswer } from "../ask.ts";
import { LowerHand, TeamSummary } from "./team-summary.tsx";

const timeOf = (at: string | number): string => new Date(at).toLocaleTimeString("en", { timeStyle: "short" });

/** What is folded is not drawn, and so not fetched, until it is opened. */
function Folded({ title, children }: { title: string; children: ComponentChildren }): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <details class="box" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{title}</summary>
      {isOpen && children}
    </details>
  );
}

function Version({ path }: { path: string }): VNode {
  const { answer, refusal } = useAnswer<Pick<TeamWork, "files">>(path);
  return answer ? <FilesView files={answer.files} /> : <p>{refusal}</p>;
}

function Slip({ row, address }: { row: TeamRow; address: string }): VNode {
  const { answer, refusal } = useAnswer<Record<string, string>>("instructor/codes");
  return (
    <p class="shown-slip">
      {`http://${address}/workbench#${row.task}`}
      <b>{answer?.[row.key] ?? refusal}</b>
    </p>
  );
}

function FunctionView({ result }: { result: FunctionResult }): VNode {
  const { name, status, score, maxScore, findings } = result;
  return (
    <section>
      <h2>{`${STATUS[status].sign} ${name}: ${STATUS[status].word}, ${score}/${maxScore}`}</h2>
      {status === "fail" && (
        <RubricView result={result} opensFirst show={(finding) => <FindingView finding={finding} />} />
      )}
      {(status === "error" || status === "blocked") && findings[0] && <FindingView finding={findings[0]} />}
    </section>
  );
}

function Work({ path, work }: { path: string; work: TeamWork }): VNode {
  const { files, result, notes, boards, versions, earlier } = work;
  const functions = result?.functions ?? [];
  return (
    <>
      {functions.map((each) => (
        <FunctionView key={each.name} result={each} />
      ))}
      <h2>Present code</h2>
      {result ? <FilesView files={files} functions={functions} /> : <p class="quiet">None yet.</p>}
      <h2>Notes</h2>
      <p class={notes ? "notes" : "quiet"}>{notes || "None yet."}</p>
      {boards && (
        <Folded title="Their boards">
          <pre class="code">{boards}</pre>
        </Folded>
      )}
      {versions.length + earlier.length > 0 && <h2>Earlier versions</h2>}
      {versions.map(({ number, score, maxScore, route, receivedAt }) => (
        <Folded key={number} title={`v${number}: ${score}/${maxScore}, by ${route} at ${timeOf(receivedAt)}`}>
          <Version path={`${path}/${number}`} />
        </Folded>
      ))}
      {earlier.map(({ path: name, text, at }) => (
        <Folded key={at + text} title={`${name}, replaced at ${timeOf(at)}`}>
          <pre class="code">{text}</pre>
        </Folded>
      ))}
    </>
  );
}

/** Each refresh of the list brings a new `row`, and so refreshes this too. */
export function TeamPage({ row, address }: { row: TeamRow; address: string }): VNode {
  const path = `instructor/teams/${row.key}`;
  const { answer, refusal } = useAnswer<TeamWork>(path, row);
  return (
    <>
      <nav class="wrap">
        <a href="#teams">All teams</a>
        <button type="button" disabled={!answer?.result} onClick={() => command(`teams/${row.key}/show`)}>
          Put on the projector
        </button>
        <LowerHand row={row} />
      </nav>
      <h1 class="box" data-need={row.need}>
        <TeamSummary row={row} />
      </h1>
      <Folded title="Show this team its slip">
        <Slip row={row} address={address} />
      </Folded>
      {answer ? <Work path={path} work={answer} /> : <p>{refusal ?? "Grading…"}</p>}
    </>
  );
}
