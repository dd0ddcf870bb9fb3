import { sep } from "node:path";
import { commandLine, fromOption, oneLine, UserError, userPath } from "@class2048/common";
import {
  type FunctionResult,
  findingLines,
  findWorkspace,
  packageFolder,
  readGroup,
  STATUS_LABELS,
  terminalStyle,
  type Workspace,
} from "@class2048/grader";
import { GROUPS, type Group } from "@class2048/rules";
import { ENTRY } from "@class2048/sandbox";
import type { Command } from "commander";
import { groupIdOf, type Receipt, whatNext } from "../submit/protocol.ts";
import { send } from "../submit/send.ts";
import { chooseSlip, loadSlips, saveSlip } from "../submit/slip.ts";

export function define(command: Command): void {
  command
    .usage("[options] [address] [code]")
    .argument("[slip...]", "the address and the code on your group's slip; they are remembered")
    .addOption(fromOption())
    .action(submit);
}

function groupWeAreIn(workspace: Workspace): Group | undefined {
  return GROUPS.find((group) =>
    `${userPath(".")}${sep}`.startsWith(`${packageFolder(workspace, group)}${sep}`),
  );
}

async function submit(words: string[], { from }: { from?: string }): Promise<void> {
  const workspace = findWorkspace(from);
  const slip = chooseSlip(words, loadSlips(workspace), groupWeAreIn(workspace));
  const [group] = GROUPS.filter(({ id }) => id === groupIdOf(slip.code));
  const { sources, notes } = await readGroup(workspace, group);
  const { files, unreadable } = sources;
  if (unreadable) throw new UserError(unreadable);
  if (!(ENTRY in files))
    throw new UserError(`There is no ${ENTRY} in "${packageFolder(workspace, group)}". Put your code there.`);

  console.log(oneLine(`Sending ${group.package} in ${workspace.label} to ${slip.address}`));
  const receipt = await send(slip, { files, notes });
  console.log(receiptText(receipt));
  saveSlip(workspace, { ...slip, ticket: receipt.ticket });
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
  return [
    oneLine(`Handed in: group ${id}, version ${receipt.number}, ${score}/${maxScore} points.`),
    "",
    ...functions.flatMap(functionLines),
    "",
    oneLine(whatNext(receipt, `Hand in again with: ${commandLine(["submit"])}`)),
  ].join("\n");
}
