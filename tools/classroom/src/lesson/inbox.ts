// Takes work from every route: grades it, saves it, and puts it in the game unless it is worse.
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { makeQueue } from "@class2048/common/queue";
import { unlessThrown } from "@class2048/common/user-error";
import {
  type GroupResult,
  hasBegun,
  loadSettings,
  NOTES_FILE,
  OWN_BOARDS_FILE,
  rulesOf,
  type SettingsOptions,
  type Work,
} from "@class2048/grader";
import type { FindingCase, Walk } from "@class2048/grader/core";
import type { Merge } from "@class2048/rules";
import { isSourcePath, type Sources } from "@class2048/sandbox";
import { refusal, report } from "../errors.ts";
import type { Receipt } from "../submit/protocol.ts";
import { progressOf } from "../submit/sharing.ts";
import type { Route } from "../view.ts";
import { openDraft, type TeamDraft } from "./drafts.ts";
import { loadMarks, saveMarks } from "./marks.ts";
import { type NotesAndBoards, notesAndBoardsIn, takeIn, written } from "./notes-and-boards.ts";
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
/** Notes and boards are saved as they are typed, and copied to the results this much later. */
const TYPED_DELAY_MS = 3000;

export interface LessonConfig {
  /** Different for each lesson, and the same after a restart. */
  id: string;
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
  /** Oldest first. */
  allVersions: (group: TeamTask) => Iterable<Version>;
  draftOf: (group: TeamTask) => TeamDraft;
  /** `sender` is the device that it came from, if that is known. */
  handIn: (group: TeamTask, work: Work, route: Route, sender?: string) => Promise<Receipt>;
  /** Takes notes and boards alone, and gives those that have something written in them. */
  takeNotesAndBoards: (group: TeamTask, sent: NotesAndBoards, sender: string) => Promise<string[]>;
  /** Grades code that is not handed in. */
  grade: (group: TeamTask, sources: Sources) => Promise<GroupResult>;
  walk: (sources: Sources, given: FindingCase) => Promise<Walk>;
  /** Grades the versions again, for when the fixtures may have changed. */
  regrade: (group: TeamTask) => Promise<void>;
}

export function openInbox(
  { folder, keepFolder, options, merge, teamTasks }: LessonConfig,
  onChange: () => void,
): Inbox {
  const grader = openGrader(options);
  const folderOf = (group: TeamTask): string => join(folder, subfolderOf(group));
  const versions: Record<string, GroupVersions> = {};
  // Each group has at most one job in the grader's queue, so that none can delay the others for long.
  const queues = Object.fromEntries(teamTasks.map((group) => [group.key, makeQueue()]));
  const drafts: Record<string, TeamDraft> = {};
  const notesAndBoardsOf = (group: TeamTask): NotesAndBoards => notesAndBoardsIn(drafts[group.key].draft);
  const bestOf = (group: TeamTask): GroupResult | undefined => {
    const { best } = versions[group.key];
    return best && { ...best.result, ...notesAndBoardsOf(group) };
  };
  /** The teams whose notes or boards are newer than the results and the copies. */
  const typed = new Map<TeamTask, Set<string>>();
  const onWrite = (group: TeamTask, path: string): void => {
    if (isSourcePath(path)) return;
    if (typed.size === 0) setTimeout(() => unlessThrown(passOnTyped), TYPED_DELAY_MS);
    typed.set(group, new Set(typed.get(group)).add(path));
  };
  for (const group of teamTasks) {
    versions[group.key] = loadVersions(folderOf(group), group);
    drafts[group.key] = openDraft(folder, group, (path) => onWrite(group, path));
    const notes = versions[group.key].latest?.notes;
    if (notes && !drafts[group.key].draft.files[NOTES_FILE])
      drafts[group.key].write(NOTES_FILE, notes, "hand-in");
    writeCopies(folderOf(group), group, versions[group.key], notesAndBoardsOf(group));
  }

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
    writeCopies(folderOf(group), group, next, notesAndBoardsOf(group));
    save();
  };

  const passOnTyped = (): void => {
    for (const [group, paths] of typed) {
      writeCopies(folderOf(group), group, versions[group.key], notesAndBoardsOf(group));
      // The boards decide a badge.
      if (paths.has(OWN_BOARDS_FILE) && queues[group.key].length() === 0) regrade(group).catch(report);
    }
    if (typed.size === 0) return;
    typed.clear();
    save();
  };
  process.once("exit", () => unlessThrown(passOnTyped));

  const takeNotesAndBoards: Inbox["takeNotesAndBoards"] = async (group, sent, sender) => {
    const own = written(group, sent, merge);
    takeIn(drafts[group.key], own, sender);
    await drafts[group.key].saved();
    passOnTyped();
    return Object.entries(own).flatMap(([name, text]) => (text ? name : []));
  };

  const grade = (group: TeamTask, sources: Sources, name?: string): Promise<GroupResult> =>
    grader.ask("grade", {
      name,
      groupId: group.id,
      sources,
      boards: notesAndBoardsOf(group).boards,
      keepFolder,
    });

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

  const receive: Inbox["handIn"] = async (group, { sources, notes, boards }, route, sender = route) => {
    const arrived = await takeNotesAndBoards(group, { notes, boards }, sender);
    const { latest, inUse } = versions[group.key];
    const unchanged = (result: GroupResult): Receipt => ({
      version: 1,
      number: latest?.number ?? 0,
      inUse: inUse?.number ?? 0,
      result,
      ...(arrived.length > 0 && { arrived, hasNoNewCode: true }),
    });
    if (latest?.route === route && isDeepStrictEqual(latest.sources, sources))
      return unchanged(latest.result);
    const number = (latest?.number ?? 0) + 1;
    if (route === "submit" && number > MAX_VERSIONS) {
      throw refusal(
        429,
        `A team may hand in ${MAX_VERSIONS} versions of a task. Give your file to the instructor.`,
      );
    }
    const result = await grade(group, sources, group.key);
    // The note-taker's copy of the code is often still the starter.
    if (arrived.length > 0 && !hasBegun(result) && route !== "folder")
      return unchanged(latest?.result ?? result);
    const wasTaken = takesOver(result, inUse?.result);
    const version = { number, route, receivedAt: new Date().toISOString(), sources, result, wasTaken };
    saveVersion(folderOf(group), group, version);
    update(group, withVersion(versions[group.key], version));
    if (hasBegun(result)) drafts[group.key].setProgress(progressOf(result));
    await drafts[group.key].saved();
    if (result.status === "fail") findMend(group, version).catch(report);
    return {
      version: 1,
      number,
      inUse: inUse && !wasTaken ? inUse.number : number,
      result,
      ...(arrived.length > 0 && { arrived }),
    };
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
    allVersions: (group) => storedVersions(folderOf(group), group),
    draftOf: (group) => drafts[group.key],
    handIn: (group, work, route, sender) => enqueue(group, () => receive(group, work, route, sender)),
    takeNotesAndBoards,
    grade: (group, sources) => grade(group, sources),
    walk: (sources, given) => grader.ask("walk", { sources, given }),
    regrade,
  };
}
