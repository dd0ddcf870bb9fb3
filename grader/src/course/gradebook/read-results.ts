// Results files, as a list of what was handed in.
import { commandLine, list, parseJson, readTextFile, UserError } from "@class2048/common";
import { GROUPS } from "@class2048/rules";
import * as v from "valibot";
import type { GroupResult, Problem, Report, Sender } from "../../core/record.ts";
import { senderOf } from "../../workspace/submissions/course-sites.ts";
import type { Detailed } from "../batch/detail.ts";
import { indexBy } from "./names.ts";

/** One submission, or one attempt at it. */
export interface HandIn {
  name: string;
  /** Its name in messages. */
  label: string;
  sender?: Sender;
  /** The place of its results file on the command line. */
  file: number;
  results: Graded[];
  problem?: Problem;
  /** The instructor has seen that it, or a part of it, could not be graded. */
  isUnreadIgnored?: boolean;
  /** It is the whole class's copy, so each package is the work of whoever has that task. */
  isClassCopy: boolean;
  /** In a lesson: the tasks that its team had. */
  tasks?: string[];
}

export type Graded = Detailed & { handIn: HandIn };

export interface Results {
  handIns: HandIn[];
  /** Full marks by group id, where the results tell. */
  points: Map<string, number>;
}

export const isMainBranch = (name: string): boolean => /^(origin\/)?(main|master)$/.test(name);

const MAX_BYTES = 200_000_000;

const TEXTS = v.array(v.string());
const SENDER = v.nullish(v.object({ names: TEXTS, ids: TEXTS, emails: TEXTS }));
const SCORE = v.pipe(v.number(), v.finite());
/** The fields that the gradebook relies on. */
const REPORT = v.object({
  rules: v.optional(v.object({ kit: v.string(), points: v.record(v.string(), SCORE) })),
  teams: v.optional(v.record(v.string(), TEXTS)),
  groups: v.array(
    v.object({
      id: v.string(),
      score: SCORE,
      maxScore: SCORE,
      submission: v.optional(v.string()),
      sender: SENDER,
      sharedWith: v.optional(TEXTS),
      unread: v.optional(TEXTS),
      isLoose: v.optional(v.boolean()),
    }),
  ),
  problems: v.optional(v.array(v.object({ submission: v.string(), cause: v.string(), sender: SENDER }))),
});

/** Reads what `batch` or `grade` wrote with --format json. */
export function readReport(path: string): Report {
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

/** A lesson that 20a51c8 saved lists every team but not its tasks, which were paired with the teams in order. */
function lessonTeams({ teams, groups, problems = [] }: Report): Report["teams"] {
  const all = [...groups, ...problems];
  const numberOf = ({ submission, sender }: GroupResult | Problem): number =>
    sender ? 0 : Number(submission?.match(/^Team (\d+)$/)?.[1] ?? 0);
  if (teams || !all.every(numberOf)) return teams;
  const count = Math.max(...all.map(numberOf));
  const tasksOf = (item: GroupResult | Problem): string[] => {
    const team = numberOf(item) - 1;
    if ("id" in item) return [item.id];
    return GROUPS.filter((_, at) => at % count === team % GROUPS.length).map(({ id }) => id);
  };
  const byTeam = indexBy(all, ({ submission = "" }) => [submission]);
  return Object.fromEntries(
    [...byTeam].map(([name, own]) => [name, [...new Set(own.flatMap(tasksOf))].sort()]),
  );
}

function handInsOf(report: Report, file: number, suffix: string): HandIn[] {
  const teams = new Map(Object.entries(lessonTeams(report) ?? {}));
  const handIns = new Map<string, HandIn>();
  const handInOf = ({ submission: name = "", sender: stored }: GroupResult | Problem): HandIn => {
    const key = JSON.stringify([name, stored]);
    // Results that earlier releases saved lack the sender, or Moodle's number.
    const sender = !stored || stored.site === "moodle" ? { ...senderOf(name), ...stored } : stored;
    const tasks = teams.get(name);
    const isClassCopy = !name || !!tasks || (sender.site === "git" && isMainBranch(name));
    const label = (name || "The class's copy") + suffix;
    const handIn = handIns.get(key) ?? { name, label, sender, file, results: [], isClassCopy, tasks };
    handIns.set(key, handIn);
    return handIn;
  };
  for (const group of report.groups) {
    const handIn = handInOf(group);
    handIn.results.push({ ...group, sender: handIn.sender, handIn });
  }
  for (const problem of report.problems ?? []) {
    const handIn = handInOf(problem);
    // A lesson's problems only repeat which tasks have no result.
    if (!handIn.tasks) handIn.problem = problem;
  }
  const all = [...handIns.values()];
  if (all.length === 1 && all[0].results.length > 1 && !all[0].sender?.site) all[0].isClassCopy = true;
  return all;
}

/** Files of earlier releases do not record their rules, but show their seed and some of their points. */
function haveSameRules(a: Report, b: Report): boolean {
  const points = new Map(a.groups.map(({ id, maxScore }) => [id, maxScore]));
  return (
    a.rules?.kit === b.rules?.kit &&
    a.rules?.fingerprint === b.rules?.fingerprint &&
    a.seed === b.seed &&
    b.groups.every(({ id, maxScore }) => (points.get(id) ?? maxScore) === maxScore)
  );
}

/** `reports` are oldest first, each with its file's name as it was typed. */
export function resultsOf(reports: [name: string, report: Report][]): Results {
  for (const [at, [name, report]] of reports.entries()) {
    if (report.isSolutions) {
      throw new UserError(
        `"${name}" has the results of your own solutions, not of students' work. To grade a class: ${commandLine(["mark", "WORK", "ROSTER", "--out", "DIR"])}`,
      );
    }
    const other = reports.slice(0, at).find(([, earlier]) => !haveSameRules(earlier, report));
    if (!other) continue;
    const kits = new Set([other[1], report].map(({ rules }) => rules?.kit ?? "an earlier one"));
    const difference =
      kits.size > 1 ? `versions of class2048 (${list([...kits])})` : "points, merge, seed or hidden boards";
    throw new UserError(
      `"${other[0]}" and "${name}" were graded under different rules: with other ${difference}. Grade all the work again, with one version and the same settings.`,
    );
  }
  const handIns = reports.flatMap(([name, report], file) =>
    handInsOf(report, file, reports.length > 1 ? ` in ${name}` : ""),
  );
  const points = new Map(
    reports.flatMap(([, { rules, groups }]) => [
      ...Object.entries(rules?.points ?? {}),
      ...groups.map(({ id, maxScore }): [string, number] => [id, maxScore]),
    ]),
  );
  return { handIns, points };
}
