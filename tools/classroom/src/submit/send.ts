import { oneLine, UserError } from "@class2048/common";
import * as v from "valibot";
import { HAND_IN_PATH, type HandIn, MAX_HAND_IN_BYTES, type Receipt } from "./protocol.ts";
import type { Slip } from "./slip.ts";

/** The server answers once it has graded the work, and every other group may be ahead. */
const TIMEOUT_MS = 180_000;

const RECEIPT = v.object({ version: v.literal(1), result: v.object({ functions: v.array(v.unknown()) }) });

function unreachable(address: string): UserError {
  return new UserError(
    [
      `There is no answer from ${address}. Your work is still here, unchanged.`,
      "Check that this is the address on the projector, and that you are on the instructor's network.",
      "If the network keeps laptops apart, push with git or give your src/index.ts to the instructor.",
    ].join("\n"),
  );
}

export async function send(
  { address, code, ticket }: Slip,
  work: Pick<HandIn, "files" | "notes">,
): Promise<Receipt> {
  const body = JSON.stringify({ version: 1, code, ticket, ...work } satisfies HandIn);
  if (Buffer.byteLength(body) > MAX_HAND_IN_BYTES) {
    throw new UserError(
      `Your src folder and notes are over the limit of ${MAX_HAND_IN_BYTES / 1000} KB. Remove the files that are not yours.`,
    );
  }
  const response = await fetch(new URL(HAND_IN_PATH, address), {
    method: "POST",
    headers: { "content-type": "application/json" },
    body,
    // A network's sign-in page redirects everything, and must not be sent the code.
    redirect: "manual",
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(() => Promise.reject(unreachable(address)));

  const reply = await response.json().catch(() => undefined);
  if (response.ok && v.is(RECEIPT, reply)) return reply as Receipt;
  if (typeof reply?.refusal === "string") throw new UserError(`Not handed in. ${oneLine(reply.refusal)}`);
  throw new UserError(
    `${address} answered, but it is not the classroom. Check the address on the projector.`,
  );
}
