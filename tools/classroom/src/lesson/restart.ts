// A lesson that is opened again keeps its settings, and any change to a mark is reported.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { UserError } from "@class2048/common";
import type { GroupResult, SettingsOptions } from "@class2048/grader";
import type { Sources } from "@class2048/sandbox";
import type { Inbox } from "./inbox.ts";
import { submissionOf } from "./marks.ts";
import { loadStored, POSITIVE, saveStored } from "./stored.ts";
import type { TeamTask } from "./teams.ts";

export interface Setup {
  /** Missing in a lesson that an earlier release saved. */
  id?: string;
  teams: number;
  options: SettingsOptions;
  /** Left out if it is inside the lesson's folder, which may be moved. */
  keepFolder?: string;
  /** By group id: what the --from folder held when it began, which is not this lesson's work. */
  baseline?: Record<string, Sources>;
  /** Started with --fresh, and not yet stopped with Ctrl+C. */
  isFreshAndLive?: boolean;
}

export function loadSetup(lessonFolder: string): Setup | undefined {
  return loadStored<Setup>(join(lessonFolder, "setup.json"), { teams: POSITIVE });
}

export function saveSetup(lessonFolder: string, setup: Setup): void {
  saveStored(join(lessonFolder, "setup.json"), setup);
}

const FLAGS = ["fixtures", "config", "seed"] as const;

/** What is typed now replaces what was saved. */
export function withSaved(typed: SettingsOptions, saved: SettingsOptions = {}): SettingsOptions {
  for (const flag of ["fixtures", "config"] as const) {
    const path = saved[flag];
    if (typed[flag] === undefined && path !== undefined && !existsSync(path)) {
      throw new UserError(
        `The saved lesson is graded with --${flag} "${path}", which is no longer there. Give --${flag} its new place, or start a new lesson without it by --fresh --defaults.`,
      );
    }
  }
  return Object.fromEntries(FLAGS.map((flag) => [flag, typed[flag] ?? saved[flag]]));
}

export function settingsNotes(now: SettingsOptions, saved: SettingsOptions): string[] {
  return FLAGS.flatMap((flag) => {
    if (now[flag] === undefined) return [];
    if (now[flag] === saved[flag]) return [`As before, the lesson is graded with --${flag} ${now[flag]}`];
    return [`The lesson is now graded with --${flag} ${now[flag]} (before: ${saved[flag] ?? "the default"})`];
  });
}

/** Grades a team's versions again. Returns a sentence if that changed its mark. */
export async function regradeAndCompare(inbox: Inbox, group: TeamTask): Promise<string | undefined> {
  const markOf = ({ score, maxScore }: GroupResult): string => `${score}/${maxScore}`;
  const saved = inbox.versionsOf(group).best?.result;
  const lastSaved = inbox.versionsOf(group).latest?.number ?? 0;
  await inbox.regrade(group);
  const { best } = inbox.versionsOf(group);
  // A better version may have come in meanwhile.
  if (!saved || !best || best.number > lastSaved || markOf(best.result) === markOf(saved)) return undefined;
  return `${submissionOf(group)}'s mark for task ${group.id} was ${markOf(saved)}, and by today's settings and boards is ${markOf(best.result)}.`;
}
