// The parts of a lesson, wired together. It knows nothing of HTTP.

import type { Thread } from "@class2048/common/thread";
import type { Direction } from "@class2048/rules";
import { report } from "../errors.ts";
import type { View } from "../view.ts";
import { type Inbox, openInbox } from "./inbox.ts";
import { type Keys, loadKeys } from "./keys.ts";
import type { LessonConfig } from "./lesson-folder.ts";
import { openPoll, type Poll } from "./poll.ts";
import { openSharedGame, type SharedGame } from "./shared-game.ts";
import { openShownWork, type ShownWork } from "./shown-work.ts";
import { lessonThread } from "./threads.ts";
import type { LessonJobs } from "./worker.ts";

export interface Lesson {
  lessonConfig: LessonConfig;
  keys: Keys;
  inbox: Inbox;
  sharedGame: SharedGame;
  poll: Poll;
  shownWork: ShownWork;
  /** Students' own games have their own thread, so that they never delay the class's. */
  solo: Thread<LessonJobs>;
}

export async function openLesson(
  lessonConfig: LessonConfig,
  changed: (part: keyof View) => void,
): Promise<Lesson> {
  const keys = loadKeys(lessonConfig, lessonConfig.teamTasks);
  const inbox = openInbox(lessonConfig, () => changed("cards"));
  const sharedGame = await openSharedGame(lessonConfig, inbox, () => changed("game"));
  const playVote = async (winner: Direction): Promise<boolean> => {
    await sharedGame.play(winner).catch(report);
    return !sharedGame.view().turn.over;
  };
  const poll = openPoll(playVote, () => changed("poll"), lessonConfig.folder);
  const shownWork = openShownWork(inbox, () => changed("shown"));
  return { lessonConfig, keys, inbox, sharedGame, poll, shownWork, solo: lessonThread() };
}
