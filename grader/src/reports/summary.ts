// Phrases that several formats share.
import { commandLine, count, list, oneLine } from "@class2048/common";
import { findTask, plantedBugs, RULES, STANDARD_SIZE } from "@class2048/rules";
import type { Finding, FunctionResult, GroupResult, Report, Status } from "../core/record.ts";
import { sumOf } from "../core/record.ts";

/** Each status has a sign of its own, so that none depends on colour. */
export const STATUS_LABELS: Record<Status, string> = {
  pass: "✓ pass",
  fail: "✗ fail",
  error: "! error",
  todo: "○ to do",
  blocked: "… blocked",
};

export function groupName({ id, title, submission }: GroupResult): string {
  const name = id === "lab" ? title : `Group ${id}: ${title}`;
  return submission === undefined ? name : `${submission} (${name})`;
}

export function points({ score, maxScore }: { score: number; maxScore: number }): string {
  return `${score}/${maxScore}`;
}

export function functionLabel({ name, part, optional }: FunctionResult): string {
  return `${part ? `Part ${part}: ` : ""}${name}${optional ? " (optional)" : ""}`;
}

/** The warnings of a pass at full marks, if they are all about other widths. */
function widthWarnings({ status, score, maxScore, findings }: FunctionResult): Finding[] {
  const warnings = findings.filter(({ severity }) => severity === "warning");
  const isAboutWidth = ({ input, isOwnBoard }: Finding): boolean =>
    input !== undefined && input.length !== STANDARD_SIZE && !isOwnBoard;
  return status === "pass" && score === maxScore && warnings.every(isAboutWidth) ? warnings : [];
}

/** Said in place of those warnings, since a broken board is no way to greet a pass. */
export function praise(result: FunctionResult): string[] {
  const width = widthWarnings(result)[0]?.input?.length;
  if (!width) return [];
  return [
    `Well done: ${result.name} is right on 4×4, which earns full marks.`,
    `For a stretch, make it work on ${width}×${width} too: --verbose shows the board.`,
  ];
}

/** What there is to say about a function in a few words. */
export function remark(result: FunctionResult): string {
  const { status, waitingFor, badges, findings, basis = "", standIns } = result;
  if (waitingFor) return `waiting for ${waitingFor}`;
  if (status === "todo" || status === "error")
    return findings[0]?.kind === "todo" && !findings[0].isPlaced ? "" : (findings[0]?.mistake ?? "");
  const warned = status === "pass" && findings.some((finding) => finding.severity === "warning");
  return [
    basis,
    ...badges.map((badge) => `★ ${badge}`),
    warned && praise(result).length === 0 && "see warning",
    standIns && `stand-in for ${list(standIns)}`,
  ]
    .filter(Boolean)
    .join("  ");
}

/** An error that stops the file loading is the same for every function, so only the first shows it. */
export function repeatsLoadError(result: FunctionResult, { functions }: GroupResult): boolean {
  return result.status === "error" && result !== functions.find(({ status }) => status === "error");
}

/** The one finding of each sort to read first. */
export function leadFindings(result: FunctionResult): Finding[] {
  const { status } = result;
  const leftOut = widthWarnings(result);
  const findings = result.findings.filter((finding) => !leftOut.includes(finding));
  const aboutOwnBoards = findings.filter((finding) => finding.kind === "own-board");
  const aboutCode = findings.filter(({ kind }) => !["own-board", "stand-in", "not-counted"].includes(kind));
  const note =
    status === "pass" ? aboutCode.slice(1).find((finding) => finding.severity === "note") : undefined;
  return [...aboutCode.slice(0, 1), ...(note ? [note] : []), ...aboutOwnBoards.slice(0, 1)];
}

export function describeCoverage({ name, part, ownBoards }: FunctionResult): string | undefined {
  const task = findTask(part ? `lab.${name}` : name);
  if (!ownBoards || !task) return undefined;
  const { covered, missing } = ownBoards;
  const share = `Bug hunt: boards.yaml catches ${covered.length} of ${covered.length + missing.length} planted bugs.`;
  const next = plantedBugs(task.id).find((bug) => bug.name === missing[0]);
  if (!next) return share;
  const { family } = RULES[task.id];
  const keys = ["moveTo", "pass"].includes(family) ? '"expected:" and "returns:"' : '"expected:"';
  const where = family === "random" ? '"tiles:", the number of tiles afterwards' : keys;
  return `${share} Next, catch the one that ${next.name}. ${next.nudge} Put your prediction under ${where}.`;
}

export function closingLine({ groups, seed, problems = [] }: Report): string {
  const functions = groups.flatMap((group) => group.functions);
  const passing = functions.filter((each) => each.status === "pass").length;
  const total = points({
    score: sumOf(groups.map((group) => group.score)),
    maxScore: sumOf(groups.map((group) => group.maxScore)),
  });
  const boards = count(sumOf(functions.map((each) => each.boardsChecked)), "board");
  const ungraded = problems.length > 0 ? ` ${count(problems.length, "submission")} could not be graded.` : "";
  return `${passing} of ${count(functions.length, "function")} right, ${total} points. ${boards} checked, seed ${seed}.${ungraded}`;
}

/** A row of full marks could be taken for the class's. */
export function solutionsLines({ isSolutions }: Report): string[] {
  if (!isSolutions) return [];
  return [
    "These are the instructor's solutions, not students' work.",
    `To grade a class: ${commandLine(["mark", "WORK", "ROSTER", "--out", "DIR"])}`,
  ];
}

export function otherRulesLines({ groups }: Report): string[] {
  const names = { merge: "another merge", points: "other points" };
  return groups.flatMap((group) => {
    const other = group.otherRules?.map((each) => names[each]);
    if (!other) return [];
    return `Warning: ${oneLine(groupName(group))} was handed out with ${list(other)} than it is graded by. Check the config file.`;
  });
}
