import { oneLine } from "@class2048/common";
import type { GroupResult, Report } from "../core/record.ts";
import { feedbackOn } from "./finding-text.ts";
import {
  closingLine,
  functionLabel,
  groupName,
  leadFindings,
  points,
  repeatsLoadError,
  STATUS_LABELS,
} from "./summary.ts";

/** Also breaks up what GitHub would turn into a link or a mention. */
function escapeText(text: string): string {
  return oneLine(text)
    .replace(/[\\`*_[\]|~$#@!]|:(?=\S)|(?<=www)\./gi, "\\$&")
    .replaceAll("&", "&amp;")
    .replaceAll("<", "&lt;")
    .replaceAll(">", "&gt;");
}

function tableRow(cells: string[]): string {
  return `| ${cells.map(escapeText).join(" | ")} |`;
}

/** The fence is longer than any run of backticks inside, so nothing in there can close it. */
function codeBlock(text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return `${fence}text\n${text}\n${fence}`;
}

function groupRow(group: GroupResult): string {
  const functions = group.functions.map((each) => `${functionLabel(each)} ${STATUS_LABELS[each.status]}`);
  return tableRow([groupName(group), STATUS_LABELS[group.status], points(group), functions.join(", ")]);
}

function details(group: GroupResult): string[] {
  return group.functions.flatMap((each) => {
    const [lead] = leadFindings(each);
    if (!lead || repeatsLoadError(each, group)) return [];
    if (lead.kind === "blocked" || (lead.kind === "todo" && !lead.isPlaced)) return [];
    return [`### ${escapeText(`${groupName(group)} › ${functionLabel(each)}`)}`, codeBlock(feedbackOn(each))];
  });
}

export function toMarkdown(report: Report): string {
  const table = [
    tableRow([report.problems ? "Submission" : "Group", "Status", "Points", "Functions"]),
    "| --- | --- | ---: | --- |",
    ...report.groups.map(groupRow),
    ...(report.problems ?? []).map(({ submission, cause }) =>
      tableRow([submission, "not graded", "", cause]),
    ),
  ];
  const blocks = [
    `## 2048: ${escapeText(report.source)}`,
    table.join("\n"),
    closingLine(report),
    ...report.groups.flatMap(details),
  ];
  return `${blocks.join("\n\n")}\n`;
}
