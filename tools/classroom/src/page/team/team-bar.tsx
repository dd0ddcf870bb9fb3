// The line that says whether the draft is saved for the team, with the ways to join, leave and ask for help.
import type { GroupResult } from "@class2048/grader/core";
import { ConfirmButton } from "@class2048/page-kit";
import { type Assignment, Dialog, redraw } from "@class2048/workbench/page";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { progressOf } from "../../submit/sharing.ts";
import { CodeForm } from "./code-form.tsx";
import { join, leave, member } from "./membership.ts";
import { hasUnsent, isTeams, linkOf, reportProgress, sync } from "./sync.ts";

function Join({ assignment }: { assignment: Assignment }): VNode {
  const [dialog, setDialog] = useState<{ refusal?: string }>();
  const own = member();
  const onCode = (typed: string): void => {
    join(typed, assignment.groupId).then(
      () => sync(assignment).then(redraw),
      ({ message }) => setDialog({ refusal: message }),
    );
  };
  const words = own ? `This is not one of team ${own.team}'s tasks.` : (linkOf(assignment).problem ?? "");
  return (
    <>
      <p role="status">{`${words} Your work is only on this device.`}</p>
      <button type="button" class="main" onClick={() => setDialog({})}>
        Join your team
      </button>
      {dialog && (
        <Dialog title="Join your team" onClose={() => setDialog(undefined)}>
          <CodeForm task={assignment.groupId} button="Join" onCode={onCode} />
          <p role="alert">{dialog.refusal}</p>
        </Dialog>
      )}
    </>
  );
}

function Joined({ assignment, result }: { assignment: Assignment; result?: GroupResult }): VNode {
  const { isConnected, problem, hand } = linkOf(assignment);
  const { team, tasks = [] } = member() ?? {};
  const progress = result && isConnected ? progressOf(result) : undefined;
  useEffect(() => progress && reportProgress(assignment, progress), [JSON.stringify(progress)]);
  const isSaved = isConnected && !hasUnsent(assignment);
  const state = problem ? `⚠ Saved on this device only. ${problem}` : isSaved ? "✓ Saved" : "Saving…";
  const onLeave = (): void => {
    leave();
    redraw();
  };
  return (
    <>
      <p>
        <b>{`Team ${team}`}</b> <span class="shared-state">{state}</span>
        {!problem && <small class="quiet"> Your instructor sees your drafts.</small>}
      </p>
      {tasks
        .filter((id) => id !== assignment.groupId)
        .map((id) => (
          <a key={id} href={`#${id}`}>{`Task ${id}`}</a>
        ))}
      <button
        type="button"
        aria-pressed={hand}
        disabled={!isConnected}
        onClick={() => sync(assignment, { hand: !hand })}
      >
        {hand ? "Lower hand" : "Raise hand"}
      </button>
      <ConfirmButton label="Leave" question="Press again to leave" onConfirm={onLeave} />
    </>
  );
}

/** `result` is of the code as it stands. */
export function TeamBar(props: { assignment: Assignment; result?: GroupResult }): VNode {
  return (
    <section class="team-bar" aria-label="Your team">
      {isTeams(props.assignment) ? <Joined {...props} /> : <Join {...props} />}
    </section>
  );
}
