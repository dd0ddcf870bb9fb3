import { count, isUserError } from "@class2048/common";
import type { Thread } from "@class2048/common/thread";
import type { Submission } from "../../workspace/submissions/uploads.ts";
import type { Job, Verdict } from "./grade-submission.ts";
import type { BatchJobs } from "./worker.ts";

const LINES_IN_A_LOG = 10;

/** On stderr, so that a piped report stays clean. A terminal gets one line that is redrawn. */
function showProgress(done: number, total: number): void {
  const line = `Graded ${done} of ${count(total, "submission")}`;
  const isLast = done === total;
  if (process.stderr.isTTY) process.stderr.write(`\r${line}${isLast ? "\n" : ""}`);
  else if (isLast || done % Math.max(LINES_IN_A_LOG, Math.ceil(total / LINES_IN_A_LOG)) === 0)
    console.error(line);
}

/** A user's error that gets this far is about the computer or the settings, and so ends the run. */
function notGraded({ name, sender }: Submission, error: unknown): Verdict {
  if (isUserError(error)) throw error;
  const reason = error instanceof Error ? error.message : String(error);
  const cause = `It was not graded: the grader failed on it twice (${reason}). Grade this one by hand.`;
  return { groups: [], problems: [{ submission: name, sender, cause }] };
}

/** Grades on several threads. The verdicts come back in the order of the submissions. */
export async function gradeInParallel(
  submissions: Job[],
  openThread: () => Thread<BatchJobs>,
  threads: number,
): Promise<Verdict[]> {
  const verdicts: Verdict[] = [];
  // Every thread draws from this one iterator.
  const queue = submissions.entries();
  let done = 0;

  const runThread = async (): Promise<void> => {
    const thread = openThread();
    for (const [at, submission] of queue) {
      try {
        verdicts[at] = await thread.ask("grade", submission);
        showProgress(++done, submissions.length);
      } catch {
        // It is tried again below.
      }
    }
    await thread.stop();
  };
  await Promise.all(Array.from({ length: threads }, runThread));

  // A thread may have died or stalled only because the others took the memory or the processor.
  for (const [at, submission] of submissions.entries()) {
    if (verdicts[at]) continue;
    const alone = openThread();
    verdicts[at] = await alone
      .ask("grade", submission)
      .catch((error) => notGraded(submission, error))
      .finally(alone.stop);
    showProgress(++done, submissions.length);
  }
  return verdicts;
}
