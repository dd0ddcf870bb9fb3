// Grades the teams' versions in turn, grades them again, and looks for the line at fault.
import { isDeepStrictEqual } from "node:util";
import { makeQueue } from "@class2048/common/queue";
import type { GroupResult } from "@class2048/grader";
import type { Finding, FindingCase, Walk } from "@class2048/grader/core";
import type { Sources } from "@class2048/sandbox";
import { report } from "../errors.ts";
import type { LessonConfig } from "./lesson-folder.ts";
import { notesAndBoardsIn } from "./notes-and-boards.ts";
import type { Records } from "./records.ts";
import type { TeamTask } from "./teams.ts";
import { openGrader } from "./threads.ts";
import { betterOf, type Version } from "./version-store.ts";

/** The versions that a team's card shows. */
const SHOWN = ["latest", "inUse"] as const;
type Shown = (typeof SHOWN)[number];

export interface Grading {
  /** Each team has at most one job in the grader's queue, so that none can delay the others for long. */
  inTurn: <Result>(group: TeamTask, job: () => Promise<Result>) => Promise<Result>;
  /** How many of the team's jobs are waiting. */
  waiting: (group: TeamTask) => number;
  /** With `role`, `findLine` may follow. */
  grade: (group: TeamTask, sources: Sources, role: Shown | "draft" | undefined) => Promise<GroupResult>;
  /** For code that is not handed in. Asked again about the same code, it has the line at fault once that is found. */
  gradeDraft: (group: TeamTask, sources: Sources) => Promise<GroupResult>;
  /** Adds the line at fault to a failing version, when the grader has nothing else to do. */
  findLine: (group: TeamTask, role: Shown) => void;
  /** Grades the versions again, for when the boards or the rules may have changed. */
  regrade: (group: TeamTask) => Promise<void>;
  /** The regrading that is under way, if any. */
  regrading: (group: TeamTask) => Promise<void> | undefined;
  walk: (sources: Sources, given: FindingCase) => Promise<Walk>;
}

function failureIn({ check, call, input, expected, actual }: Finding): string {
  return JSON.stringify([check, call, input, expected, actual]);
}

/** The same code still fails in the same way, so the lines that were found for it stay until the next search. */
function withKnownLines(result: GroupResult, earlier: GroupResult): GroupResult {
  const functions = result.functions.map((each, at) => {
    const known = earlier.functions[at].findings.filter(({ location }) => location);
    const findings = each.findings.map((finding) => {
      const same = known.find((old) => failureIn(old) === failureIn(finding));
      if (!same || !finding.case || finding.isPlaced) return finding;
      const { location, spot, excerpt, clue } = same;
      return { ...finding, location, spot, excerpt, clue };
    });
    return { ...each, findings };
  });
  return { ...result, functions };
}

export function openGrading(
  { keepFolder, options, teamTasks }: LessonConfig,
  records: Records,
  onChange: () => void,
): Grading {
  const grader = openGrader(options);
  const queues = Object.fromEntries(teamTasks.map((group) => [group.key, makeQueue()]));

  const inTurn: Grading["inTurn"] = (group, job) => {
    const done = queues[group.key].run(job).finally(onChange);
    onChange();
    return done;
  };

  const grade: Grading["grade"] = (group, sources, role) =>
    grader.ask("grade", {
      name: role && `${group.key} ${role}`,
      groupId: group.id,
      sources,
      boards: notesAndBoardsIn(records.draftOf(group).draft).boards,
      keepFolder,
    });

  const search = async (group: TeamTask, role: Shown): Promise<void> => {
    const version = records.versionsOf(group)[role];
    if (version?.result.status !== "fail") return;
    const isWanted = (): boolean => records.versionsOf(group)[role] === version;
    const result = await grader.search(`${group.key} ${role}`, isWanted);
    if (!result || !isWanted()) return;
    // In place, since it may be the best version too. A search never changes a mark.
    version.result = result;
    records.replace(group, version);
    onChange();
  };
  const findLine: Grading["findLine"] = (group, role) => void search(group, role).catch(report);

  const gradedDrafts = new Map<TeamTask, { sources: Sources; result: GroupResult }>();
  const gradeDraft: Grading["gradeDraft"] = async (group, sources) => {
    const last = gradedDrafts.get(group);
    if (last && isDeepStrictEqual(last.sources, sources)) return last.result;
    const graded = { sources, result: await grade(group, sources, "draft") };
    gradedDrafts.set(group, graded);
    grader
      .search(`${group.key} draft`, () => gradedDrafts.get(group) === graded)
      .then((result) => Object.assign(graded, result && { result }), report);
    return graded.result;
  };

  const regradeVersion = (group: TeamTask, stored: Version): Promise<Version> =>
    inTurn(group, async () => {
      const now = records.versionsOf(group);
      const role = SHOWN.find((each) => now[each]?.number === stored.number);
      const result = await grade(group, stored.sources, role);
      const version = { ...stored, result: withKnownLines(result, ((role && now[role]) ?? stored).result) };
      records.replace(group, version);
      if (role) findLine(group, role);
      return version;
    });

  const findBest = async (group: TeamTask): Promise<Version | undefined> => {
    const { inUse, latest } = await inTurn(group, async () => records.versionsOf(group));
    if (!inUse || !latest) return undefined;
    let best = await regradeVersion(group, inUse);
    if (latest.number !== inUse.number) best = betterOf(best, await regradeVersion(group, latest));
    for (const stored of records.allVersions(group)) {
      if (best.result.score === best.result.maxScore || stored.number >= latest.number) break;
      if (stored.number !== inUse.number) best = betterOf(best, await regradeVersion(group, stored));
    }
    // Versions that came in meanwhile were graded on today's boards.
    if (records.versionsOf(group).latest?.number !== latest.number)
      for (const stored of records.allVersions(group))
        if (stored.number > latest.number) best = betterOf(best, stored);
    return best;
  };

  const underWay = new Map<TeamTask, Promise<void>>();
  const asked = new Set<TeamTask>();
  /** The mark changes only at the end. A board that is kept meanwhile starts the work again. */
  const regradeWhileAsked = async (group: TeamTask): Promise<void> => {
    try {
      let best: Version | undefined;
      while (asked.delete(group)) best = await findBest(group);
      if (best) records.setBest(group, best);
    } finally {
      underWay.delete(group);
    }
  };

  return {
    inTurn,
    waiting: (group) => queues[group.key].length(),
    grade,
    gradeDraft,
    findLine,
    regrade(group) {
      gradedDrafts.delete(group);
      asked.add(group);
      const done = underWay.get(group) ?? regradeWhileAsked(group);
      underWay.set(group, done);
      return done;
    },
    regrading: (group) => underWay.get(group),
    walk: (sources, given) => grader.ask("walk", { sources, given }),
  };
}
