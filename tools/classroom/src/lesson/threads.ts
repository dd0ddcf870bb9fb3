import { setTimeout as sleep } from "node:timers/promises";
import { nodeThread } from "@class2048/common/node-thread";
import { makeQueue } from "@class2048/common/queue";
import type { Ask, Thread } from "@class2048/common/thread";
import type { GroupResult, SettingsOptions } from "@class2048/grader";
import type { LessonJobs } from "./worker.ts";

const IDLE_MS = 300;

/** Each kind of job is given a thread of its own, so that a slow one holds up no other. */
export function lessonThread(setup: SettingsOptions = {}): Thread<LessonJobs> {
  return nodeThread(new URL("./worker.ts", import.meta.url), { setup });
}

interface Grader {
  /** Interrupts any search. */
  ask: Ask<LessonJobs>;
  /** Searches for a mend in the time between hand-ins, until it is done or no longer wanted. */
  search: (name: string, isWanted: () => boolean) => Promise<GroupResult | undefined>;
}

export function openGrader(options: SettingsOptions): Grader {
  const thread = lessonThread(options);
  const searches = makeQueue();
  let searching = new AbortController();
  return {
    ask: (job, input) => {
      searching.abort();
      return thread.ask(job, input);
    },
    search: (name, isWanted) =>
      searches.run(async () => {
        while (isWanted()) {
          await sleep(IDLE_MS);
          if (thread.waiting() > 0 || !isWanted()) continue;
          searching = new AbortController();
          try {
            return await thread.ask("search", name, searching.signal);
          } catch (error) {
            if (!searching.signal.aborted) throw error;
          }
        }
        return undefined;
      }),
  };
}
