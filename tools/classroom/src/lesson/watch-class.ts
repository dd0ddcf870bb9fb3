import { isDeepStrictEqual } from "node:util";
import { isUserError } from "@class2048/common";
import { readWorkspace, type Work, type Workspace, watchWorkspace } from "@class2048/grader";
import { GROUPS, type Group } from "@class2048/rules";
import type { Sources } from "@class2048/sandbox";
import { report } from "../errors.ts";
import type { Inbox } from "./inbox.ts";
import { type TeamTask, teamsOf } from "./teams.ts";

/** Without the files that are never run, which a hand-in does not carry. */
function handedIn({ sources: { others: _, ...sources } }: Work): Sources {
  return sources;
}

/** By group id. */
export async function sourcesIn(workspace: Workspace): Promise<Record<string, Sources>> {
  const works = await readWorkspace(workspace, GROUPS);
  return Object.fromEntries([...works].map(([{ id }, work]) => [id, handedIn(work)]));
}

/** Hands in whatever changes in the students' folder, as after a `git pull`. */
export async function watchClass(
  workspace: Workspace,
  inbox: Inbox,
  baseline: Record<string, Sources> = {},
): Promise<void> {
  const teamOf = (group: Group): TeamTask => teamsOf(inbox.teamTasks, group.id)[0];
  // Starting from the saved versions keeps a restart from putting the folder's old work over a later hand-in.
  const seen = new Map(
    GROUPS.map((group) => [group, inbox.versionsOf(teamOf(group)).fromFolder?.sources ?? baseline[group.id]]),
  );
  const seenTexts = new Map<Group, string>();

  const handInIfChanged = async (group: Group, work: Work): Promise<void> => {
    const sources = handedIn(work);
    const { notes, boards } = work;
    const texts = JSON.stringify([notes, boards]);
    // What the folder holds when a new lesson begins is the last lesson's.
    const isNew = texts !== (seenTexts.get(group) ?? (group.id in baseline ? texts : undefined));
    seenTexts.set(group, texts);
    if (isNew && !teamOf(group).isShared)
      await inbox.takeNotesAndBoards(teamOf(group), { notes, boards }, "folder");
    const isEmpty = Object.keys(sources.files).length === 0 && !sources.unreadable;
    if (isEmpty || isDeepStrictEqual(sources, seen.get(group))) return;
    if (teamOf(group).isShared) {
      console.log(
        `Not taken from the folder: ${group.package}, which several teams share. Use submit or a drop.`,
      );
    } else await inbox.handIn(teamOf(group), { sources }, "folder");
    seen.set(group, sources);
  };

  let lastProblem: string | undefined;
  await watchWorkspace(workspace, GROUPS, false, async () => {
    try {
      const works = await readWorkspace(workspace, GROUPS);
      lastProblem = undefined;
      await Promise.all([...works].map(([group, work]) => handInIfChanged(group, work).catch(report)));
    } catch (error) {
      if (!isUserError(error)) throw error;
      // This runs every second, and the problem is said once.
      if (error.message !== lastProblem) report(error);
      lastProblem = error.message;
    }
  });
}
