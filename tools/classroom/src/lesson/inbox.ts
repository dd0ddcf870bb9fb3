// Takes work from every route: grades it, saves it, and puts it in the game unless it is worse.
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { makeQueue } from "@class2048/common/queue";
import { type GroupResult, loadSettings, rulesOf, type SettingsOptions } from "@class2048/grader";
import type { FindingCase, Walk } from "@class2048/grader/core";
import type { Merge } from "@class2048/rules";
import type { Sources } from "@class2048/sandbox";
import { refusal, report } from "../errors.ts";
import type { Receipt } from "../submit/protocol.ts";
import type { Route } from "../view.ts";
import { loadMarks, saveMarks } from "./marks.ts";
import { subfolderOf, type TeamTask } from "./teams.ts";
import { openGrader } from "./threads.ts";
import {
  betterOf,
  type GroupVersions,
  loadVersions,
  saveVersion,
  storedVersions,
  takesOver,
  type Version,
  withVersion,
  writeCopies,
} from "./version-store.ts";

const MAX_VERSIONS = 500;

export interface LessonConfig {
  dataFolder: string;
  folder: string;
  keepFolder: string;
  options: SettingsOptions;
  seed: number;
  merge?: Merge;
  teamTasks: TeamTask[];
}

export interface Inbox {
  teamTasks: TeamTask[];
  versionsOf: (group: TeamTask) => GroupVersions;
  /** How many of the group's versions are waiting to be graded. */
  waiting: (group: TeamTask) => number;
  handIn: (group: TeamTask, sources: Sources, route: Route, notes?: string) => Promise<Receipt>;
  walk: (sources: Sources, given: FindingCase) => Promise<Walk>;
  /** Grades the versions again, for when the fixtures may have changed. */
  regrade: (group: TeamTask) => Promise<void>;
}

export function openInbox(
  { folder, keepFolder, options, teamTasks }: LessonConfig,
  onChange: () => void,
): Inbox {
  const grader = openGrader(options);
  const folderOf = (group: TeamTask): string => join(folder, subfolderOf(group));
  const versions: Record<string, GroupVersions> = {};
  // Each group has at most one job in the grader's queue, so that none can delay the others for long.
  const queues = Object.fromEntries(teamTasks.map((group) => [group.key, makeQueue()]));
  const bestOf = (group: TeamTask): Version | undefined => versions[group.key].best;
  for (const group of teamTasks) versions[group.key] = loadVersions(folderOf(group), group);
  for (const group of teamTasks) writeCopies(folderOf(group), group, versions[group.key]);

  // After a change of rules, the old results stay whole until every team has been graded by the new ones.
  const settings = loadSettings(options);
  const saved = loadMarks(folder);
  const hasOtherRules = saved !== undefined && !isDeepStrictEqual(saved.rules, rulesOf(settings));
  const outdated = new Set(
    teamTasks.filter((group) => hasOtherRules && versions[group.key].inUse).map(({ key }) => key),
  );
  const save = (): void => {
    if (outdated.size === 0) saveMarks(folder, settings, teamTasks, bestOf);
  };
  save();

  const update = (group: TeamTask, next: GroupVersions): void => {
    versions[group.key] = next;
    writeCopies(folderOf(group), group, next);
    save();
  };

  const grade = (group: TeamTask, sources: Sources, name?: string): Promise<GroupResult> =>
    grader.ask("grade", { name, groupId: group.id, sources, keepFolder });

  const findMend = async (group: TeamTask, version: Version): Promise<void> => {
    const { result } = version;
    const isWanted = (): boolean => versions[group.key].latest === version && version.result === result;
    const searched = await grader.search(group.key, isWanted);
    if (!searched || !isWanted()) return;
    version.result = searched;
    saveVersion(folderOf(group), group, version);
    onChange();
  };

  const enqueue = <Result>(group: TeamTask, job: () => Promise<Result>): Promise<Result> => {
    const done = queues[group.key].run(job).finally(onChange);
    onChange();
    return done;
  };

  const receive: Inbox["handIn"] = async (group, sources, route, sent) => {
    const { latest, inUse } = versions[group.key];
    // A hand-in with no notes keeps the last ones.
    const notes = sent ?? latest?.notes;
    const isRepeat =
      latest?.route === route && latest.notes === notes && isDeepStrictEqual(latest.sources, sources);
    if (inUse && isRepeat)
      return { version: 1, number: latest.number, inUse: inUse.number, result: latest.result };
    const number = (latest?.number ?? 0) + 1;
    if (route === "submit" && number > MAX_VERSIONS) {
      throw refusal(429, `A group may hand in ${MAX_VERSIONS} versions. Give your file to the instructor.`);
    }
    const result = await grade(group, sources, group.key);
    const wasTaken = takesOver(result, inUse?.result);
    const version = { number, route, receivedAt: new Date().toISOString(), sources, notes, result, wasTaken };
    saveVersion(folderOf(group), group, version);
    update(group, withVersion(versions[group.key], version));
    if (result.status === "fail") findMend(group, version).catch(report);
    return { version: 1, number, inUse: inUse && !wasTaken ? inUse.number : number, result };
  };

  const regradeVersion = async (group: TeamTask, version: Version): Promise<Version> => {
    version.result = await grade(group, version.sources);
    saveVersion(folderOf(group), group, version);
    return version;
  };

  /** The saved mark changes only at the end, so that it is never that of a part of the versions. */
  const regrade = async (group: TeamTask): Promise<void> => {
    const { inUse, latest } = await enqueue(group, async () => {
      const before = versions[group.key];
      if (before.inUse) await regradeVersion(group, before.inUse);
      return before;
    });
    if (!inUse || !latest) return;
    let best = inUse;
    for (const stored of storedVersions(folderOf(group), group)) {
      if (best.result.score === best.result.maxScore || stored.number > latest.number) break;
      if (stored.number === inUse.number) continue;
      const version = stored.number === latest.number ? latest : stored;
      best = betterOf(best, await enqueue(group, () => regradeVersion(group, version)));
    }
    // Versions that came in meanwhile were graded on today's boards.
    if (versions[group.key].latest !== latest)
      for (const stored of storedVersions(folderOf(group), group))
        if (stored.number > latest.number) best = betterOf(best, stored);
    outdated.delete(group.key);
    update(group, { ...versions[group.key], best });
  };

  return {
    teamTasks,
    versionsOf: (group) => versions[group.key],
    waiting: (group) => queues[group.key].length(),
    handIn: (group, sources, route, notes) => enqueue(group, () => receive(group, sources, route, notes)),
    walk: (sources, given) => grader.ask("walk", { sources, given }),
    regrade,
  };
}
