import { STATUS } from "@class2048/page-kit";
import { ENTRY } from "@class2048/sandbox/core";
import {
  type Assignment,
  Dialog,
  draftOf,
  type HandInProps,
  recordSent,
  workOf,
} from "@class2048/workbench/page";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type HandIn, type Receipt, whatNext } from "../../submit/protocol.ts";
import { ask } from "../ask.ts";
import { CodeForm } from "./code-form.tsx";
import { join, member } from "./membership.ts";
import { credentialsFor, isTeams, linkOf, sync } from "./sync.ts";

type Sending = { isSending?: boolean; refusal?: string; receipt?: Receipt; hasNoCode?: boolean };

/** The notes and boards go with the draft, so only the code is handed in. */
async function send(assignment: Assignment, typed?: string): Promise<Sending> {
  if (typed !== undefined) await join(typed, assignment.groupId);
  await sync(assignment);
  const [own, { problem }] = [member(), linkOf(assignment)];
  if (!own || problem) throw new Error(problem);
  const { files } = draftOf(assignment);
  if (files[ENTRY] === assignment.starter[ENTRY]) return { hasNoCode: true };
  const handIn: HandIn = {
    version: 1,
    ...credentialsFor(own, assignment),
    files: workOf(files, assignment.starter).sources.files,
  };
  const receipt = await ask<Receipt>("hand-in", handIn);
  const { score, maxScore } = receipt.result;
  recordSent(assignment, "hand-in", files, { number: receipt.number, score, maxScore });
  return { receipt };
}

/** Shows the server's result, which may differ from the page's because of hidden boards. */
function ReceiptView({ receipt }: { receipt: Receipt }): VNode {
  const { score, maxScore, functions } = receipt.result;
  return (
    <>
      <p>
        <b>{`Handed in: version ${receipt.number}, ${score} of ${maxScore} points.`}</b>
      </p>
      {functions.map(({ name, status, findings: [first] }) => (
        <p key={name}>
          {`${STATUS[status].sign} ${name}: ${STATUS[status].word}.`}
          {status !== "pass" && first && ` ${first.message} ${first.hint}`}
        </p>
      ))}
      <p>{whatNext(receipt, "Hand in again as often as you like.")}</p>
    </>
  );
}

export function HandInButton({ assignment, isOpen, onOpen }: HandInProps): VNode {
  const [sending, setSending] = useState<Sending>({});
  const start = (typed?: string): void => {
    if (sending.isSending) return;
    setSending({ isSending: true });
    send(assignment, typed)
      .catch((error: Error) => ({ refusal: error.message }))
      .then((next) => {
        setSending(next);
        // A dialog that was closed meanwhile opens again, since the team must learn what came of it.
        onOpen(true);
      });
  };
  const isIdle = Object.keys(sending).length === 0;
  useEffect(() => (isOpen && isIdle && isTeams(assignment) ? start() : undefined), [isOpen]);
  const close = (): void => {
    onOpen(false);
    setSending(({ isSending }) => (isSending ? { isSending } : {}));
  };
  return (
    <>
      <button type="button" class="main" onClick={() => onOpen(true)}>
        Hand in
      </button>
      {isOpen && (
        <Dialog title="Hand in" onClose={close}>
          {!isTeams(assignment) && <CodeForm task={assignment.groupId} button="Send" onCode={start} />}
          <div class="receipt" role="status">
            {sending.isSending && <p>Sending…</p>}
            {sending.hasNoCode && (
              <p>
                Your notes and boards have arrived. The code is still the starter, so no version is handed in.
              </p>
            )}
            {sending.refusal && (
              <>
                <p>{`Not handed in. ${sending.refusal}`}</p>
                <p class="quiet">
                  If the projector shows another address, press Download here and Open there.
                </p>
              </>
            )}
            {sending.receipt && <ReceiptView receipt={sending.receipt} />}
          </div>
        </Dialog>
      )}
    </>
  );
}
