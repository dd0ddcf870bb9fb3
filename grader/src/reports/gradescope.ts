import { list, oneLine } from "@class2048/common";
import { type GroupResult, type Report, sumOf } from "../core/record.ts";
import { feedbackOn } from "./finding-text.ts";
import { closingLine, functionLabel, groupName, remark, repeatsLoadError } from "./summary.ts";

/** Gradescope's default format would render a student's words as HTML. */
const AS_TEXT = { output_format: "text", visibility: "visible" };

function testsOf(group: GroupResult): object[] {
  return group.functions.map((each, at) => ({
    name: `${groupName({ ...group, submission: undefined })} › ${functionLabel(each)}`,
    number: `${group.id === "lab" ? "" : `${group.id}.`}${at + 1}`,
    score: each.score,
    max_score: each.maxScore,
    status: each.status === "pass" ? "passed" : "failed",
    output: repeatsLoadError(each, group)
      ? "The file does not load. See the first test."
      : [feedbackOn(each), remark(each)].filter(Boolean).join("\n\n"),
    ...AS_TEXT,
  }));
}

/** An assignment's maximum is one task's, so the sum of several would be over it. We do not guess which is theirs. */
function withOneTask(report: Report): Report {
  const { groups, problems = [] } = report;
  const { submission } = groups[0] ?? {};
  if (submission === undefined || groups.length < 2 || groups.some((each) => each.submission !== submission))
    return report;
  const cause = `It holds several groups' work: ${list(groups.map((each) => each.package))}. Hand in only your own group's folder, from inside "packages".`;
  return { ...report, groups: [], problems: [...problems, { submission, cause }] };
}

/** Gradescope's results.json. */
export function toGradescope(graded: Report): string {
  const report = withOneTask(graded);
  const problems = (report.problems ?? []).map(({ cause }) => `Not graded: ${oneLine(cause)}`);
  const results = {
    score: sumOf(report.groups.map((group) => group.score)),
    output: [...problems, ...(report.groups.length > 0 ? [closingLine(report)] : [])].join("\n"),
    ...AS_TEXT,
    tests: report.groups.flatMap(testsOf),
  };
  return `${JSON.stringify(results, null, 2)}\n`;
}
