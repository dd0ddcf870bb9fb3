import { createHash } from "node:crypto";
import { hostname } from "node:os";
import { commandLine, fromOption, isInsideFolder, oneLine, UserError, userPath } from "@class2048/common";
import {
  type FunctionResult,
  findingLines,
  findWorkspace,
  packageFolder,
  readGroup,
  STATUS_LABELS,
  terminalStyle,
} from "@class2048/grader";
import { GROUPS, groupWithId } from "@class2048/rules";
import { ENTRY } from "@class2048/sandbox";
import type { Command } from "commander";
import * as v from "valibot";
import {
  describeArrival,
  groupIdOf,
  HAND_IN_PATH,
  type HandIn,
  MAX_HAND_IN_BYTES,
  type Receipt,
  whatNext,
} from "../submit/protocol.ts";
import { chooseSlip, loadSlips, type Slip, saveSlip } from "../submit/slip.ts";

export function define(command: Command): void {
  command
    .usage("[options] [address] [code]")
    .argument("[slip...]", "the address and the code on your team's slip; they are remembered")
    .addOption(fromOption())
    .action(submit);
}

async function submit(words: string[], { from }: { from?: string }): Promise<void> {
  const workspace = findWorkspace(from);
  const here = GROUPS.find((each) => isInsideFolder(userPath("."), packageFolder(workspace, each)));
  const slip = chooseSlip(words, loadSlips(workspace), here);
  const group = groupWithId(groupIdOf(slip.code));
  const { sources, notes, boards } = await readGroup(workspace, group);
  const { files, unreadable } = sources;
  if (unreadable) throw new UserError(unreadable);
  if (!(ENTRY in files))
    throw new UserError(`There is no ${ENTRY} in "${packageFolder(workspace, group)}". Put your code there.`);

  console.log(oneLine(`Sending ${group.package} in ${workspace.label} to ${slip.address}`));
  const receipt = await send(slip, { files, notes, boards, device: deviceOf(workspace.path) });
  console.log(receiptText(receipt));
  saveSlip(workspace, { ...slip, ticket: receipt.ticket });
}

/** The same each time for one copy on one computer, and says nothing of either. */
function deviceOf(folder: string): string {
  return createHash("sha256").update(`${hostname()} ${folder}`).digest("hex").slice(0, 16);
}

function functionLines({ name, status, findings: [first] }: FunctionResult): string[] {
  const heading = oneLine(`${STATUS_LABELS[status]}  ${name}`);
  if (!first || (status !== "fail" && status !== "error")) return [heading];
  // The command in a finding is written for the instructor's machine.
  const details = findingLines({ ...first, command: undefined }, terminalStyle());
  return [heading, ...details.map((line) => `  ${line}`.trimEnd())];
}

export function receiptText(receipt: Receipt): string {
  const { id, score, maxScore, functions } = receipt.result;
  const arrival = oneLine(describeArrival(receipt));
  if (receipt.hasNoNewCode) return arrival;
  return [
    oneLine(`Handed in: task ${id}, version ${receipt.number}, ${score}/${maxScore} points.`),
    ...(arrival ? [arrival] : []),
    "",
    ...functions.flatMap(functionLines),
    "",
    oneLine(whatNext(receipt, `Hand in again with: ${commandLine(["submit"])}`)),
  ].join("\n");
}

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

async function send(
  { address, code, ticket }: Slip,
  work: Pick<HandIn, "files" | "notes" | "boards" | "device">,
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
