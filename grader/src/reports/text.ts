import { stripVTControlCharacters } from "node:util";
import { oneLine, wrap } from "@class2048/common";
import kleur from "kleur";
import {
  type Finding,
  type FunctionResult,
  type GroupResult,
  type Report,
  type RubricResult,
  type Status,
  sumOf,
} from "../core/record.ts";
import {
  findingLines,
  linesUnderCheck,
  paint,
  printLines,
  rubricLines,
  type TextStyle,
} from "./finding-text.ts";
import {
  closingLine,
  describeCoverage,
  functionLabel,
  groupName,
  leadFindings,
  otherRulesLines,
  points,
  praise,
  remark,
  repeatsLoadError,
  STATUS_LABELS,
  solutionsLines,
} from "./summary.ts";

const STATUS_COLOURS: Record<Status, (text: string) => string> = {
  pass: kleur.green,
  fail: kleur.red,
  error: kleur.magenta,
  todo: kleur.yellow,
  blocked: kleur.cyan,
};
/** How much is said of each function. A group that is graded alone is also told what to do next. */
type Depth = "among others" | "alone" | "verbose";

const STATUS_COLUMN = 2;
/** Watch mode adds a line below the report, and so does pnpm after a failure. */
const WATCH_ROWS = 1;

function tableRows({ groups, problems = [] }: Report): { cells: string[]; status: Status }[] {
  const widest = groups.reduce((most, { submission = "" }) => Math.max(most, oneLine(submission).length), 0);
  const nameOf = ({ submission, id, title }: GroupResult): string =>
    `${submission === undefined ? "" : `${oneLine(submission).padEnd(widest)}  `}${id === "lab" ? "" : `${id} `}${title}`;
  const rows = groups.flatMap((group) =>
    group.functions.map((each, at) => {
      const [name, note] = [at === 0 ? nameOf(group) : "", repeatsLoadError(each, group) ? "" : remark(each)];
      const { status } = each;
      return { cells: [name, functionLabel(each), STATUS_LABELS[status], points(each), note], status };
    }),
  );
  const ungraded = problems.map(({ submission, cause }) => ({
    cells: [oneLine(submission), "", "! not graded", "", oneLine(cause)],
    status: "error" as const,
  }));
  return [...rows, ...ungraded];
}

function tableLines(report: Report, style: TextStyle): string[] {
  const header = [report.problems ? "Submission" : "Group", "Function", "Status", "Points", ""];
  const rows = tableRows(report);
  const widths = header.map((title, column) =>
    rows.reduce((widest, { cells }) => Math.max(widest, cells[column].length), title.length),
  );
  const padded = (cells: string[]): string[] => cells.map((cell, column) => cell.padEnd(widths[column]));
  const drawRow = ({ cells, status }: (typeof rows)[number]): string =>
    padded(cells)
      .map((cell, column) => (column === STATUS_COLUMN ? paint(style, STATUS_COLOURS[status], cell) : cell))
      .join("  ")
      .trimEnd();
  return [paint(style, kleur.bold, padded(header).join("  ").trimEnd()), ...rows.map(drawRow)];
}

/** The table says all there is to say about a function that is waiting, or not started. */
function findingsToShow(each: FunctionResult, group: GroupResult, isAlone: boolean): Finding[] {
  const isNextToWrite =
    isAlone && each === group.functions.find((other) => other.findings[0]?.kind === "todo");
  return leadFindings(each).filter(
    ({ kind, isPlaced }) => kind !== "blocked" && (kind !== "todo" || isPlaced || isNextToWrite),
  );
}

/** An earlier function with the very same problem: the file is missing, or the lab's passes share a mistake. */
function twinOf(each: FunctionResult, group: GroupResult): FunctionResult | undefined {
  const [lead] = each.findings;
  const isSame = ({ findings: [other], part, status }: FunctionResult): boolean =>
    lead?.severity === "error" &&
    other?.mistake === lead.mistake &&
    status === each.status &&
    ((each.part === 5 && part === 5) ||
      (!lead.call && lead.kind !== "hidden-board" && other.location?.line === lead.location?.line));
  const twin = group.functions.find(isSame);
  return twin === each ? undefined : twin;
}

function headingOf(each: FunctionResult, group: GroupResult, style: TextStyle): string {
  return paint(style, kleur.bold, `${oneLine(groupName(group))} › ${functionLabel(each)}`);
}

function detailLines(each: FunctionResult, group: GroupResult, style: TextStyle, depth: Depth): string[] {
  const [verbose, isAlone] = [depth === "verbose", depth === "alone"];
  if (repeatsLoadError(each, group) || (!verbose && twinOf(each, group))) return [];
  const findings = verbose
    ? each.findings.filter(({ kind }) => kind !== "not-counted")
    : findingsToShow(each, group, isAlone);
  const blocks = findings.map((finding) => linesUnderCheck(finding, each, style));
  if (each.status === "fail" && each.checks.length > 0) blocks.unshift(rubricLines(each, style));
  if (!verbose && praise(each).length > 0) blocks.unshift(praise(each));
  const twins = verbose
    ? []
    : group.functions.filter((other) => twinOf(other, group) === each && other.status === "fail");
  if (twins.length > 0)
    blocks.push([`The same mistake shows in ${twins.map((twin) => twin.name).join(", ")}.`]);
  if (verbose && each.status === "pass") blocks.push(each.checks.map(({ name }) => `✓ ${name}`));
  // Until it passes, a group is told of the bug hunt only once it has added a board to the one that it was given.
  const boards = each.ownBoards?.boards ?? 0;
  const isHunting = group.status === "pass" ? !each.part || boards > 0 : boards > 1;
  const coverage = verbose || (isAlone && isHunting) ? describeCoverage(each) : undefined;
  if (coverage) blocks.push(wrap(coverage, style.width - 2));
  if (blocks.length === 0) return [];
  return [
    headingOf(each, group, style),
    ...blocks.flatMap((lines) => [...lines.map((line) => line && `  ${line}`), ""]),
  ];
}

function rowsTaken(lines: string[], { width }: TextStyle): number {
  const rowsOf = (line: string): number => Math.ceil(stripVTControlCharacters(line).length / width) || 1;
  return lines.reduce((rows, line) => rows + rowsOf(line), 0);
}

/** The rubric's met lines folded into one. The line that `lead` is about comes last, just above its board. */
function foldedRubric({ checks }: FunctionResult, lead: Finding): RubricResult[] {
  const met = checks.filter(({ passed }) => passed);
  const score = sumOf(met.map((check) => check.score));
  const name = `${met.length} of the ${checks.length} lines are met`;
  return [
    ...(met.length > 1 ? [{ name, passed: true, score, maxScore: score }] : met),
    ...checks.filter((check) => !check.passed && check.name !== lead.check),
    ...checks.filter((check) => check.name === lead.check),
  ];
}

/**
 * A window shows the end of a report. So if it is too long, it ends with the one thing to work on next, in the fullest
 * form that fits. `room` is the rows that it may take, and the table above it takes `topRows`.
 */
function shortDetails(group: GroupResult, style: TextStyle, room: number, topRows: number): string[] {
  const linesOf = (each: FunctionResult): string[] => detailLines(each, group, style, "alone");
  const shown = group.functions.filter((each) => linesOf(each).length > 0);
  const next =
    shown.find(({ status }) => status === "fail" || status === "error") ??
    shown.find(({ status }) => status === "todo");
  if (!next) return shown.flatMap(linesOf);
  const whole = linesOf(next);
  if (rowsTaken(whole, style) <= room - topRows) return whole;

  const [lead] = next.findings;
  const { excerpt, location, prints } = lead;
  const form = (checks: RubricResult[], quoted: Finding["excerpt"]): string[] => {
    const finding = findingLines({ ...lead, excerpt: quoted, prints: undefined }, style, true);
    const lines = [...rubricLines({ ...next, checks }, style), ...finding].map((line) => `  ${line}`);
    // Prints can be many, so they go first: then they scroll away, and the finding stays in view.
    return [...printLines(prints), headingOf(next, group, style), ...lines];
  };
  const ownLine = excerpt && {
    ...excerpt,
    lines: excerpt.lines.filter(({ line }) => line === location?.line),
  };
  const folded = foldedRubric(next, lead);
  return (
    [form(next.checks, excerpt), form(folded, excerpt)].find((lines) => rowsTaken(lines, style) <= room) ??
    form(folded, ownLine)
  );
}

export function toText(report: Report, style: TextStyle, verbose: boolean = false): string {
  const isBatch = report.problems !== undefined;
  const depth = verbose ? "verbose" : report.groups.length === 1 ? "alone" : "among others";
  const details = (isBatch && !verbose ? [] : report.groups).flatMap((group) =>
    group.functions.flatMap((each) => detailLines(each, group, style, depth)),
  );
  const isUnfinished = ({ status, functions }: GroupResult): boolean =>
    status === "fail" || (functions.some((each) => each.status === "pass") && status !== "pass");
  const hasMore = !verbose && report.groups.some(isUnfinished);
  const top = [`Grading ${oneLine(report.source)}`, "", ...tableLines(report, style), ""];
  const bottom = [
    ...otherRulesLines(report),
    ...solutionsLines(report),
    closingLine(report),
    ...(hasMore ? ["Add --verbose to see the whole rubric, and a board for every line that is lost."] : []),
    "",
  ];
  const room = (style.height ?? Infinity) - rowsTaken(bottom, style) - WATCH_ROWS;
  const isTooLong = depth === "alone" && !isBatch && rowsTaken([...top, ...details], style) > room;
  const shown = isTooLong ? shortDetails(report.groups[0], style, room, rowsTaken(top, style)) : details;
  return [...top, ...shown, ...bottom].join("\n");
}
