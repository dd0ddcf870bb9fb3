// Which team this browser has joined. All its tabs are one device.
import { parseJson } from "@class2048/common/json";
import { readStored, store } from "@class2048/page-kit";
import { keyOf } from "@class2048/workbench/page";
import * as v from "valibot";
import { readCode } from "../../submit/protocol.ts";
import type { DraftReply, DraftRequest } from "../../submit/sharing.ts";
import { ask, LESSON } from "../ask.ts";

const ANSWER_MS = 5000;

const MEMBER = v.object({
  version: v.literal(1),
  code: v.string(),
  ticket: v.string(),
  // Each lesson is joined anew.
  lesson: v.literal(LESSON),
  device: v.string(),
  team: v.number(),
  tasks: v.array(v.string()),
});
export type Member = v.InferOutput<typeof MEMBER>;

/** For a browser that stores nothing. */
let unstored: Member | undefined;

export function member(): Member | undefined {
  return unstored ?? parseJson(MEMBER, readStored(keyOf("team")) ?? "");
}

export function leave(): void {
  unstored = undefined;
  store(keyOf("team"));
}

/** The code that was last typed for this task, as every release has stored it. */
export function lastCode(task: string): string {
  return parseJson(v.object({ code: v.string() }), readStored(keyOf(`slip.${task}`)) ?? "")?.code ?? "";
}

export function sendDraft(request: DraftRequest): Promise<DraftReply> {
  return ask("draft", request, ANSWER_MS);
}

export async function join(typed: string, task: string): Promise<void> {
  const code = readCode(typed);
  if (!code)
    throw new Error(`That is not a code. Copy the one on your slip. It looks like ${task}-KXQ7-M2PD.`);
  const device = member()?.device ?? crypto.getRandomValues(new Uint32Array(3)).join("-");
  const { ticket, team, tasks } = await sendDraft({
    version: 1,
    code,
    task,
    device,
    ticket: member()?.ticket,
  });
  const joined: Member = { version: 1, code, ticket, lesson: LESSON, device, team, tasks };
  unstored = store(keyOf("team"), JSON.stringify(joined)) ? undefined : joined;
  store(keyOf(`slip.${task}`), JSON.stringify({ version: 1, code }));
}
