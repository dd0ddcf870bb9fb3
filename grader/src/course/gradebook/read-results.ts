import { commandLine, readTextFile, UserError, userPath } from "@class2048/common";
import type { GroupResult, Problem, Report } from "../../core/record.ts";
import { senderOf } from "../../workspace/submissions/course-sites.ts";

/** Where a result or a problem came from. */
export interface Origin extends Pick<Problem, "submission" | "sender"> {
  /** The place of its results file on the command line. */
  file: number;
  /** The submission's name in messages. */
  label: string;
}

export type Work = GroupResult & Origin;
export type Ungraded = Problem & Origin;

export interface Results {
  works: Work[];
  problems: Ungraded[];
}

const MAX_BYTES = 200_000_000;

function parseJson(text: string): Partial<Report> | undefined {
  try {
    // pnpm prints a banner first, unless it is run with -s.
    return JSON.parse(text.slice(text.search(/^\{/m)));
  } catch {
    return undefined;
  }
}

function hasSoundSender({ sender }: Partial<Problem>): boolean {
  const isTexts = (value: unknown): boolean =>
    Array.isArray(value) && value.every((each) => typeof each === "string");
  return !sender || [sender.names, sender.ids, sender.emails].every(isTexts);
}

function isResult(group: Partial<GroupResult> | null): boolean {
  const hasScores = Number.isFinite(group?.score) && Number.isFinite(group?.maxScore);
  return hasScores && typeof group?.id === "string" && typeof (group.submission ?? "") === "string";
}

function isProblem(problem: Partial<Problem> | null): boolean {
  return typeof problem?.submission === "string" && typeof problem.cause === "string";
}

/** Reads what `batch` or `grade` wrote with --format json. */
function readReport(path: string): Required<Pick<Report, "groups" | "problems">> {
  const { version, groups, problems = [] } = parseJson(readTextFile(path, MAX_BYTES)) ?? {};
  if (typeof version === "number" && version !== 1) {
    throw new UserError(
      `"${path}" is format version ${version}, but this class2048 reads version 1. Update class2048.`,
    );
  }
  if (
    version &&
    Array.isArray(groups) &&
    groups.every(isResult) &&
    Array.isArray(problems) &&
    problems.every(isProblem) &&
    [...groups, ...problems].every(hasSoundSender)
  ) {
    return { groups, problems };
  }
  const command = commandLine(["batch", "submissions", "--format", "json", "--out", "results.json"]);
  throw new UserError(
    `"${path}" is not a JSON report. The roster comes first, then the file from: ${command}`,
  );
}

export function readResults(typedPaths: string[]): Results {
  const reports = typedPaths.map((typed, file) => {
    const { groups, problems } = readReport(userPath(typed));
    const place = <Entry extends GroupResult | Problem>(entry: Entry): Entry & Origin => {
      const { submission = "", sender = senderOf(submission) } = entry;
      const name = submission || ("package" in entry && entry.package) || "The work";
      return {
        ...entry,
        submission,
        sender,
        file,
        label: typedPaths.length > 1 ? `${name} in ${typed}` : name,
      };
    };
    return { works: groups.map(place), problems: problems.map(place) };
  });
  return {
    works: reports.flatMap(({ works }) => works),
    problems: reports.flatMap(({ problems }) => problems),
  };
}
