// The lesson's slow work, which would hold up the votes on the server's own thread.
import { serveJobs } from "@class2048/common/node-thread";
import type { IsStopped } from "@class2048/common/thread";
import { makeTurnTaker } from "@class2048/game";
import {
  type CommandSettings,
  type GroupResult,
  gradeWork,
  loadSettings,
  type SettingsOptions,
} from "@class2048/grader";
import { type FindingCase, recognise, type Staged, type Walk, walkThrough } from "@class2048/grader/core";
import { groupWithId, taskWithId } from "@class2048/rules";
import { compileProgram, NODE_HOST, type Sources } from "@class2048/sandbox";
import { withKeptBoards } from "./keep-board.ts";

export type LessonJobs = {
  /** `name` says whose work it is, if a search may follow. `keepFolder` gains boards during the lesson. */
  grade: (job: {
    name?: string;
    groupId: string;
    sources: Sources;
    boards?: string;
    keepFolder: string;
  }) => Promise<GroupResult>;
  /** Searches for a mend to the work that was last graded under this name. */
  search: (name: string, isStopped: IsStopped) => Promise<GroupResult | undefined>;
  walk: (job: { sources: Sources; given: FindingCase }) => Promise<Walk>;
  turn: ReturnType<typeof makeTurnTaker>;
  /** For each text, the ids of the groups whose functions it has. */
  recognise: (texts: string[]) => Promise<string[][]>;
};

serveJobs((options: SettingsOptions): LessonJobs => {
  let loaded: CommandSettings | undefined;
  const settings = (): CommandSettings => (loaded ??= loadSettings(options));
  const searches = new Map<string | undefined, Staged["search"]>();
  return {
    grade: async ({ name, groupId, sources, boards, keepFolder }) => {
      const withKept = withKeptBoards(settings(), keepFolder);
      const { result, search } = await gradeWork(groupWithId(groupId), { sources, boards }, withKept);
      if (name && result.status === "fail") searches.set(name, search);
      else searches.delete(name);
      return result;
    },
    search: async (name, isStopped) => {
      const result = await searches.get(name)?.(isStopped);
      // The answer is kept, since a hand-in may yet interrupt and the search then be asked for again.
      if (result && !(await isStopped())) searches.set(name, async () => result);
      return result;
    },
    walk: async ({ sources, given }) =>
      walkThrough(await compileProgram(sources), { ...given, task: taskWithId(given.task) }, settings()),
    turn: makeTurnTaker(NODE_HOST),
    recognise: (texts) => Promise.all(texts.map(async (text) => (await recognise(text)).map(({ id }) => id))),
  };
});
