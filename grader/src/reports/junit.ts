import { oneLine, printable } from "@class2048/common";
import type { GroupResult, Problem, Report } from "../core/record.ts";
import { feedbackOn } from "./finding-text.ts";
import { groupName } from "./summary.ts";

const ENTITIES: Record<string, string> = { "&": "amp", "<": "lt", ">": "gt", '"': "quot", "'": "#39" };

interface TestCase {
  name: string;
  /** Left out for a pass. */
  outcome?: "failure" | "error" | "skipped";
  message: string;
  details: string;
}

interface Suite {
  name: string;
  cases: TestCase[];
}

/** Unwritten code is a failure, so that a starter never shows green. */
const OUTCOMES = {
  pass: undefined,
  fail: "failure",
  todo: "failure",
  error: "error",
  blocked: "skipped",
} as const;

function xml(text: string): string {
  return printable(text).replace(/[&<>"']/g, (sign) => `&${ENTITIES[sign]};`);
}

function groupSuite(group: GroupResult): Suite {
  // Some viewers keep only the first of several cases with one name.
  const prefix = group.submission === undefined ? "" : `${group.submission}: `;
  const cases = group.functions.map((each) => ({
    name: `${prefix}${group.id === "lab" ? "lab." : ""}${each.name}`,
    outcome: each.optional && each.status !== "pass" ? "skipped" : OUTCOMES[each.status],
    message: each.findings[0]?.message ?? each.status,
    details: feedbackOn(each),
  }));
  return { name: groupName(group), cases };
}

function problemSuite({ submission: name, cause }: Problem): Suite {
  return { name, cases: [{ name, outcome: "error", message: cause, details: cause }] };
}

/** The record holds no times, so that the same code always gives the same report. */
function counts(cases: TestCase[]): string {
  const [failures, errors, skipped] = ["failure", "error", "skipped"].map(
    (outcome) => cases.filter((each) => each.outcome === outcome).length,
  );
  return `tests="${cases.length}" failures="${failures}" errors="${errors}" skipped="${skipped}" time="0"`;
}

function caseXml({ name, outcome, message, details }: TestCase, suite: string): string {
  const remarks = details && `<system-out>${xml(details)}</system-out>`;
  const body = outcome
    ? `<${outcome} message="${xml(oneLine(message))}">${xml(details)}</${outcome}>`
    : remarks;
  return `    <testcase name="${xml(oneLine(name))}" classname="${xml(oneLine(suite))}" time="0">${body}</testcase>\n`;
}

function suiteXml({ name, cases }: Suite): string {
  const body = cases.map((each) => caseXml(each, name)).join("");
  return `  <testsuite name="${xml(oneLine(name))}" ${counts(cases)}>\n${body}  </testsuite>\n`;
}

export function toJunit({ groups, problems = [] }: Report): string {
  const suites = [...groups.map(groupSuite), ...problems.map(problemSuite)];
  return `<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="class2048" ${counts(suites.flatMap((suite) => suite.cases))}>
${suites.map(suiteXml).join("")}</testsuites>
`;
}
