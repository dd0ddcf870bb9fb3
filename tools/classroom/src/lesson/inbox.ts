// Takes work from every route: grades it, saves it, and puts it in the game unless it is worse.
import { isDeepStrictEqual } from "node:util";
import { type GroupResult, hasBegun, type Work } from "@class2048/grader";
import { refusal, report } from "../errors.ts";
import type { Receipt } from "../submit/protocol.ts";
import { progressOf } from "../submit/sharing.ts";
import type { Route } from "../view.ts";
import { type Grading, openGrading } from "./grading.ts";
import type { LessonConfig } from "./lesson-folder.ts";
import { type NotesAndBoards, takeIn, written } from "./notes-and-boards.ts";
import { openRecords, type Records } from "./records.ts";
import type { TeamTask } from "./teams.ts";
import { takesOver } from "./version-store.ts";

const MAX_VERSIONS = 500;

export interface Inbox
  extends Pick<Records, "versionsOf" | "allVersions" | "draftOf">,
    Pick<Grading, "waiting" | "gradeDraft" | "regrade" | "walk"> {
  teamTasks: TeamTask[];
  /** `sender` is the device that it came from, if that is known. */
  handIn: (group: TeamTask, work: Work, route: Route, sender?: string) => Promise<Receipt>;
  /** Takes notes and boards alone, and gives those that have something written in them. */
  takeNotesAndBoards: (group: TeamTask, sent: NotesAndBoards, sender: string) => Promise<string[]>;
}

export function openInbox(lessonConfig: LessonConfig, onChange: () => void): Inbox {
  const { merge, teamTasks } = lessonConfig;
  const records = openRecords(lessonConfig, (group) => {
    // The boards decide a badge.
    if (waiting(group) === 0) regrade(group).catch(report);
  });
  const { versionsOf, allVersions, draftOf } = records;
  const { inTurn, waiting, grade, gradeDraft, findLine, regrade, regrading, walk } = openGrading(
    lessonConfig,
    records,
    onChange,
  );

  const takeNotesAndBoards: Inbox["takeNotesAndBoards"] = async (group, sent, sender) => {
    const own = written(group, sent, merge);
    takeIn(draftOf(group), own, sender);
    await draftOf(group).saved();
    records.passOnTyped();
    return Object.entries(own).flatMap(([name, text]) => (text ? name : []));
  };

  const receive: Inbox["handIn"] = async (group, { sources, notes, boards }, route, sender = route) => {
    const arrived = await takeNotesAndBoards(group, { notes, boards }, sender);
    const { latest, inUse } = versionsOf(group);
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
    const result = await grade(group, sources, "latest");
    // The note-taker's copy of the code is often still the starter.
    if (arrived.length > 0 && !hasBegun(result) && route !== "folder")
      return unchanged(latest?.result ?? result);
    const wasTaken = takesOver(result, inUse?.result);
    records.add(group, { number, route, receivedAt: new Date().toISOString(), sources, result, wasTaken });
    findLine(group, "latest");
    if (hasBegun(result)) draftOf(group).setProgress(progressOf(result));
    await draftOf(group).saved();
    return {
      version: 1,
      number,
      inUse: inUse && !wasTaken ? inUse.number : number,
      result,
      ...(arrived.length > 0 && { arrived }),
    };
  };

  const handIn: Inbox["handIn"] = async (group, work, route, sender) => {
    const receipt = await inTurn(group, () => receive(group, work, route, sender));
    // After a change of rules, whoever waits for a receipt gets it once the mark is in the results.
    if (route !== "folder") await Promise.allSettled(records.outdated().map(regrading));
    return receipt;
  };

  return {
    teamTasks,
    versionsOf,
    allVersions,
    draftOf,
    waiting,
    gradeDraft,
    regrade,
    walk,
    handIn,
    takeNotesAndBoards,
  };
}
