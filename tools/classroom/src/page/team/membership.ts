// Which team this browser has joined. All its tabs are one device.
import { parseJson } from "@class2048/common/json";
import { readStored, store } from "@class2048/page-kit";
import { keyOf } from "@class2048/workbench/page";
import * as v from "valibot";
import { readCode } from "../../submit/protocol.ts";
import { DRAFT_PATH, type DraftReply, type DraftRequest } from "../../submit/sharing.ts";

const ANSWER_MS = 5000;

const MEMBER = v.object({
  version: v.literal(1),
  code: v.string(),
  ticket: v.string(),
  lesson: v.string(),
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

/** `status` is 0 when no answer came. */
export type Answer = { reply: DraftReply } | { status: number; refusal: string };

export async function post(request: DraftRequest): Promise<Answer> {
  try {
    const body = JSON.stringify(request);
    const response = await fetch(DRAFT_PATH, {
      method: "POST",
      body,
      signal: AbortSignal.timeout(ANSWER_MS),
    });
    const answer = await response.json();
    return response.ok ? { reply: answer } : { status: response.status, refusal: answer.refusal };
  } catch {
    return { status: 0, refusal: "There is no answer from the classroom. Try again in a moment." };
  }
}

export async function join(typed: string, task: string): Promise<Member> {
  const code = readCode(typed);
  if (!code)
    throw new Error(`That is not a code. Copy the one on your slip. It looks like ${task}-KXQ7-M2PD.`);
  const device = member()?.device ?? crypto.getRandomValues(new Uint32Array(3)).join("-");
  const answer = await post({ version: 1, code, task, device, ticket: member()?.ticket });
  if (!("reply" in answer)) throw new Error(answer.refusal);
  const { ticket, lesson, team, tasks } = answer.reply;
  const joined: Member = { version: 1, code, ticket, lesson, device, team, tasks };
  unstored = store(keyOf("team"), JSON.stringify(joined)) ? undefined : joined;
  store(keyOf(`slip.${task}`), JSON.stringify({ version: 1, code }));
  return joined;
}
