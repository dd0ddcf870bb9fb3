// Each team's versions and draft, and the results and copies that are written from them.
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { unlessThrown } from "@class2048/common/user-error";
import { loadSettings, NOTES_FILE, OWN_BOARDS_FILE, rulesOf } from "@class2048/grader";
import { isSourcePath } from "@class2048/sandbox";
import { HANDED_IN, openDraft, type TeamDraft } from "./drafts.ts";
import type { LessonConfig } from "./lesson-folder.ts";
import { loadMarks, markIn, saveMarks } from "./marks.ts";
import { type NotesAndBoards, notesAndBoardsIn } from "./notes-and-boards.ts";
import { subfolderOf, type TeamTask } from "./teams.ts";
import {
  type GroupVersions,
  loadVersions,
  saveVersion,
  storedVersions,
  type Version,
  withVersion,
  writeCopies,
} from "./version-store.ts";

/** Notes and boards are saved as they are typed, and copied to the results this much later. */
const TYPED_DELAY_MS = 3000;

export interface Records {
  versionsOf: (group: TeamTask) => GroupVersions;
  /** Oldest first. */
  allVersions: (group: TeamTask) => Iterable<Version>;
  draftOf: (group: TeamTask) => TeamDraft;
  add: (group: TeamTask, version: Version) => void;
  /** Saves a version with another result. The team's mark stays as it is until `setBest`. */
  replace: (group: TeamTask, version: Version) => void;
  /** Sets the mark, once the team's versions have been graded again. */
  setBest: (group: TeamTask, best: Version) => void;
  /** The teams that have no mark by today's rules yet. While there are any, no mark on disk changes. */
  outdated: () => TeamTask[];
  /** Copies the notes and boards to the results now. */
  passOnTyped: () => void;
}

export function openRecords(
  { folder, options, teamTasks }: LessonConfig,
  onNewBoards: (group: TeamTask) => void,
): Records {
  const folderOf = (group: TeamTask): string => join(folder, subfolderOf(group));
  const settings = loadSettings(options);
  const saved = loadMarks(folder);
  const versions: Record<string, GroupVersions> = {};
  const drafts: Record<string, TeamDraft> = {};
  const notesAndBoardsOf = (group: TeamTask): NotesAndBoards => notesAndBoardsIn(drafts[group.key].draft);
  /** The teams whose notes or boards are newer than the results and the copies. */
  const typed = new Map<TeamTask, Set<string>>();

  const onWrite = (group: TeamTask, path: string): void => {
    if (isSourcePath(path)) return;
    if (typed.size === 0) setTimeout(() => unlessThrown(passOnTyped), TYPED_DELAY_MS);
    typed.set(group, new Set(typed.get(group)).add(path));
  };
  for (const group of teamTasks) {
    versions[group.key] = loadVersions(folderOf(group), group, markIn(saved, group));
    drafts[group.key] = openDraft(folder, group, (path) => onWrite(group, path));
    const notes = versions[group.key].latest?.notes;
    if (notes && !drafts[group.key].draft.files[NOTES_FILE])
      drafts[group.key].write(NOTES_FILE, notes, HANDED_IN);
  }

  const hasOtherRules = saved !== undefined && !isDeepStrictEqual(saved.rules, rulesOf(settings));
  const outdated = new Set(teamTasks.filter((group) => hasOtherRules && versions[group.key].inUse));
  const atStart = { ...versions };

  const write = (changed: Iterable<TeamTask>): void => {
    const marked = outdated.size > 0 ? atStart : versions;
    for (const group of changed) {
      const copied = { ...versions[group.key], best: marked[group.key].best };
      writeCopies(folderOf(group), group, copied, notesAndBoardsOf(group));
    }
    if (outdated.size > 0) return;
    saveMarks(folder, settings, teamTasks, (group) => {
      const { best } = versions[group.key];
      return best && { number: best.number, result: { ...best.result, ...notesAndBoardsOf(group) } };
    });
  };
  write(teamTasks);

  const passOnTyped = (): void => {
    if (typed.size === 0) return;
    write(typed.keys());
    for (const [group, paths] of typed) if (paths.has(OWN_BOARDS_FILE)) onNewBoards(group);
    typed.clear();
  };
  process.once("exit", () => unlessThrown(passOnTyped));

  return {
    versionsOf: (group) => versions[group.key],
    allVersions: (group) => storedVersions(folderOf(group), group),
    draftOf: (group) => drafts[group.key],
    add(group, version) {
      saveVersion(folderOf(group), group, version);
      versions[group.key] = withVersion(versions[group.key], version);
      write([group]);
    },
    replace(group, version) {
      saveVersion(folderOf(group), group, version);
      const { best, ...others } = versions[group.key];
      const replaced = Object.entries(others).filter(([, each]) => each?.number === version.number);
      versions[group.key] = {
        best,
        ...others,
        ...Object.fromEntries(replaced.map(([role]) => [role, version])),
      };
    },
    setBest(group, best) {
      versions[group.key] = { ...versions[group.key], best };
      const wasLast = outdated.delete(group) && outdated.size === 0;
      write(wasLast ? teamTasks : [group]);
    },
    outdated: () => [...outdated],
    passOnTyped,
  };
}
