import { commandLine, parseJson, readTextFile, UserError, userPath } from "@class2048/common";
import * as v from "valibot";
import type { GroupResult, Problem, Report } from "../../core/record.ts";
import { senderOf } from "../../workspace/submissions/course-sites.ts";

/** The submission that a result or a problem came from. */
export interface Origin extends Pick<Problem, "submission" | "sender"> {
  /** The place of its results file on the command line. */
  file: number;
  /** The submission's name in messages. */
  label: string;
}

export type Graded = GroupResult & Origin;
type Ungraded = Problem & Origin;

export interface Results {
  graded: Graded[];
  problems: Ungraded[];
}

const MAX_BYTES = 200_000_000;

const TEXTS = v.array(v.string());
const SENDER = v.nullish(v.object({ names: TEXTS, ids: TEXTS, emails: TEXTS }));
const SCORE = v.pipe(v.number(), v.finite());
/** The fields that the gradebook relies on. */
const REPORT = v.object({
  groups: v.array(
    v.object({
      id: v.string(),
      score: SCORE,
      maxScore: SCORE,
      submission: v.optional(v.string()),
      sender: SENDER,
    }),
  ),
  problems: v.optional(v.array(v.object({ submission: v.string(), cause: v.string(), sender: SENDER }))),
});

/** Reads what `batch` or `grade` wrote with --format json. */
function readReport(path: string): Report {
  const text = readTextFile(path, MAX_BYTES);
  // pnpm prints a banner first, unless it is run with -s.
  const report = parseJson(v.object({ version: v.number() }), text.slice(text.search(/^\{/m)));
  if (report && report.version !== 1) {
    throw new UserError(
      `"${path}" is format version ${report.version}, but this class2048 reads version 1. Update class2048.`,
    );
  }
  if (v.is(REPORT, report)) return report as Report;
  const command = commandLine(["batch", "submissions", "--format", "json", "--out", "results.json"]);
  throw new UserError(
    `"${path}" is not a JSON report. The roster comes first, then the file from: ${command}`,
  );
}

export function readResults(typedPaths: string[]): Results {
  const results: Results = { graded: [], problems: [] };
  for (const [file, typed] of typedPaths.entries()) {
    const { groups, problems = [] } = readReport(userPath(typed));
    const place = <Item extends GroupResult | Problem>(item: Item): Item & Origin => {
      const { submission = "", sender = senderOf(submission) } = item;
      const name = submission || ("package" in item && item.package) || "The work";
      const label = typedPaths.length > 1 ? `${name} in ${typed}` : name;
      return { ...item, submission, sender, file, label };
    };
    for (const group of groups) results.graded.push(place(group));
    for (const problem of problems) results.problems.push(place(problem));
  }
  return results;
}
