// The workbench as a lesson serves it: with a button that hands in.

import { parseJson } from "@class2048/common/json";
import { readStored, STATUS, store } from "@class2048/page-kit";
import { Dialog, type HandInProps, keyOf, startWorkbench } from "@class2048/workbench/page";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import * as v from "valibot";
import { groupIdOf, type HandIn, type Receipt, readCode, whatNext } from "../submit/protocol.ts";
import { ask } from "./ask.ts";

type Slip = Pick<HandIn, "code" | "ticket">;
type Progress = { isSending?: boolean; refusal?: string; receipt?: Receipt };

const SAVED_SLIP = v.object({ version: v.literal(1), code: v.string(), ticket: v.optional(v.string()) });

async function send(
  { group, work }: HandInProps,
  typed: string,
  known?: Slip,
): Promise<Slip & { receipt: Receipt }> {
  const code = readCode(typed);
  if (!code)
    throw new Error(`That is not a code. Copy the one on your slip. It looks like ${group.id}-KXQ7-M2PD.`);
  if (groupIdOf(code) !== group.id)
    throw new Error(
      `That code is for group ${groupIdOf(code)}, but this is group ${group.id}'s task. Check your slip.`,
    );
  const ticket = known?.code === code ? known.ticket : undefined;
  const handIn: HandIn = { version: 1, code, ticket, files: work.sources.files, notes: work.notes };
  const receipt = await ask<Receipt>("hand-in", handIn);
  store(keyOf(`slip.${group.id}`), JSON.stringify({ version: 1, code, ticket: receipt.ticket }));
  return { code, ticket: receipt.ticket, receipt };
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

/** The code is asked for each time, filled in, so that the next team at a shared computer sees whose it is. */
function HandInButton(props: HandInProps): VNode {
  const [slip, setSlip] = useState<Slip | undefined>(() =>
    parseJson(SAVED_SLIP, readStored(keyOf(`slip.${props.group.id}`)) ?? ""),
  );
  const [typed, setTyped] = useState(slip?.code ?? "");
  const [progress, setProgress] = useState<Progress>({});
  // A dialog that was closed while sending opens again, since the team must learn what came of it.
  const show = (next: Progress): void => {
    setProgress(next);
    props.onOpen(true);
  };
  const close = (): void => {
    props.onOpen(false);
    setProgress({});
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    if (progress.isSending) return;
    setProgress({ isSending: true });
    send(props, typed, slip).then(
      ({ receipt, ...sent }) => {
        setSlip(sent);
        const { score, maxScore } = receipt.result;
        props.onSent({ number: receipt.number, score, maxScore });
        show({ receipt });
      },
      (error: Error) => show({ refusal: error.message }),
    );
  };
  return (
    <>
      <button type="button" class="main" onClick={() => props.onOpen(true)}>
        Hand in
      </button>
      {props.isOpen && (
        <Dialog title="Hand in" onClose={close}>
          <form onSubmit={submit}>
            <label>
              The code on your slip
              <input
                value={typed}
                size={13}
                autocomplete="off"
                autocapitalize="characters"
                spellcheck={false}
                onInput={({ currentTarget }) => setTyped(currentTarget.value)}
              />
            </label>
            <button type="submit" class="main">
              Send
            </button>
          </form>
          <div class="receipt" role="status">
            {progress.isSending && <p>Sending…</p>}
            {progress.refusal && (
              <>
                <p>{`Not handed in. ${progress.refusal}`}</p>
                <p class="quiet">
                  If the projector shows another address, press Download here and Open there.
                </p>
              </>
            )}
            {progress.receipt && <ReceiptView receipt={progress.receipt} />}
          </div>
        </Dialog>
      )}
    </>
  );
}

startWorkbench(HandInButton);
