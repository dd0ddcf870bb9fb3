// The grading thread. Hand-ins come first, and searches for a mend use the time between them.
import { setTimeout as sleep } from "node:timers/promises";
import { makeQueue } from "@class2048/common/queue";
import { makeThread } from "@class2048/common/thread";
import type { GroupResult } from "@class2048/grader";
import type { Walk } from "@class2048/grader/core";
import type { GradingJob, SearchJob, WalkJob } from "../threads/grading.ts";

const IDLE_MS = 300;

export interface Grader {
  grade: (job: GradingJob) => Promise<GroupResult>;
  walk: (job: WalkJob) => Promise<Walk>;
  /** Searches the work last graded under that name, unless it is no longer wanted by then. */
  search: (name: string, isWanted: () => boolean) => Promise<GroupResult | undefined>;
}

export function openGrader(): Grader {
  const thread = makeThread<GradingJob | SearchJob | WalkJob, unknown>(
    new URL("../threads/grading.ts", import.meta.url),
  );
  // Shared memory, since a busy thread reads no messages.
  const stop = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  const searches = makeQueue();
  const askAtOnce = <Answer>(job: GradingJob | WalkJob): Promise<Answer> => {
    Atomics.store(stop, 0, 1);
    return thread.ask(job) as Promise<Answer>;
  };
  return {
    grade: askAtOnce,
    walk: askAtOnce,
    search: (name, isWanted) =>
      searches.run(async () => {
        while (isWanted()) {
          await sleep(IDLE_MS);
          if (thread.waiting() > 0 || !isWanted()) continue;
          Atomics.store(stop, 0, 0);
          const result = (await thread.ask({ name, stop })) as GroupResult | undefined;
          if (result || Atomics.load(stop, 0) === 0) return result;
        }
        return undefined;
      }),
  };
}
