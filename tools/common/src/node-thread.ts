// thread.ts on Node's worker threads.
import { parentPort, type ResourceLimits } from "node:worker_threads";
import { startWorker } from "@class2048/loader";
import { answerJobs, failureOf, type Jobs, makeThread, type Thread, type ThreadOptions } from "./thread.ts";

/** A small young generation is collected often, and old sandboxes' memory goes with it. */
const LIMITS = { maxYoungGenerationSizeMb: 8 };

type Options = Pick<ThreadOptions, "setup" | "silenceMs"> & { resourceLimits?: ResourceLimits };

export function nodeThread<Own extends Jobs>(
  entry: URL,
  { resourceLimits = LIMITS, ...options }: Options = {},
): Thread<Own> {
  const start: ThreadOptions["start"] = async (onReply) => {
    const worker = await startWorker(entry, { resourceLimits });
    // Running out of memory is an "error" event. `process.exit` gives only an "exit".
    worker
      .on("message", onReply)
      .on("error", (error) => onReply(failureOf(error)))
      .on("exit", (code) => onReply({ failure: `The thread exited with code ${code}` }))
      .unref();
    return worker;
  };
  return makeThread({ ...options, start });
}

/** Called inside the thread. */
export function serveJobs<Setup>(makeJobs: (setup: Setup) => Jobs): void {
  const onMessage = answerJobs(makeJobs, (reply) => parentPort?.postMessage(reply));
  parentPort?.on("message", onMessage);
}
