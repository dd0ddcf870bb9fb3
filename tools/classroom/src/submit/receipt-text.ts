import { commandLine, oneLine } from "@class2048/common";
import { type FunctionResult, findingLines, STATUS_LABELS, terminalStyle } from "@class2048/grader";
import type { Receipt } from "./protocol.ts";
import { whatNext } from "./what-next.ts";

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
