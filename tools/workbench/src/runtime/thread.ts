// Students' code runs in a worker, so that the page never waits for it. worker/serve.ts is the other end.
import { makeQueue } from "@class2048/common/queue";
import type { Jobs, Question, Reply } from "../worker/serve.ts";
import { runtime } from "./embedded.ts";

/** A new worker starts cold, so a job that is no longer wanted gets this long to end by itself. */
const GRACE_MS = 2000;
/** Counted limits end every job long before this, unless the browser has ended the worker without a word. */
const SILENCE_MS = 120_000;
const FAILED = "The browser could not run the code. Close some other tabs, and load this page again.";

export type Ask<Own extends Jobs> = <Name extends keyof Own & string>(
  job: Name,
  input: Parameters<Own[Name]>[0],
  signal?: AbortSignal,
) => Promise<Awaited<ReturnType<Own[Name]>>>;

/** Jobs run one at a time. One whose `signal` has fired always rejects. The worker is started when needed. */
export function makeThread<Own extends Jobs>(setup?: unknown): Ask<Own> {
  const queue = makeQueue();
  let running: Worker | undefined;
  const send = (question: Question<unknown>): void => running?.postMessage(question);

  const exchange = (job: string, input: unknown, signal?: AbortSignal): Promise<Reply> =>
    new Promise((resolve) => {
      if (!running) {
        running = new Worker(runtime.workerUrl);
        send({ start: { wasm: runtime.wasm, guestCode: runtime.guestCode, setup } });
      }
      const end = (reply: Reply): void => {
        for (const timer of timers) clearTimeout(timer);
        signal?.removeEventListener("abort", stop);
        resolve(reply);
      };
      const timers = [setTimeout(() => end({ failure: "no answer" }), SILENCE_MS)];
      const stop = (): void => {
        send({ stop: true });
        timers.push(setTimeout(() => end({ failure: "not wanted" }), GRACE_MS));
      };
      signal?.addEventListener("abort", stop);
      running.onmessage = ({ data }: MessageEvent<Reply>) => end(data);
      running.onerror = ({ message }) => end({ failure: message });
      send({ job, input });
    });

  return (job, input, signal) =>
    queue.run(async () => {
      signal?.throwIfAborted();
      const reply = await exchange(job, input, signal);
      if ("failure" in reply) {
        running?.terminate();
        running = undefined;
      }
      signal?.throwIfAborted();
      if ("answer" in reply) return reply.answer as never;
      throw "refusal" in reply ? new Error(reply.refusal) : new Error(FAILED, { cause: reply.failure });
    });
}
