// The sandbox blocks its thread while students' code runs, so that code runs on a worker. These are both ends of
// the messages to and from one. node-thread.ts and the workbench supply the workers.
import { makeQueue } from "./queue.ts";
import { isUserError, NoMemoryError, UserError } from "./user-error.ts";

/** Lets other messages in, and says whether the answer is no longer wanted. */
export type IsStopped = () => Promise<boolean>;
export type Jobs = Record<string, (input: never, isStopped: IsStopped) => Promise<unknown>>;

export type Message = { setup: unknown } | { job: string; input: unknown } | { stop: true };
/** A refusal is for the user to read. After a failure the worker is not used again. */
export type Reply = { answer: unknown } | { refusal: string } | Failure;
type Failure = { failure: string; stack?: string; isNoMemory?: boolean };

interface RunningWorker {
  postMessage: (message: Message) => void;
  terminate: () => unknown;
}

export interface ThreadOptions {
  /** `onReply` must also be given a failure if the worker dies. */
  start: (onReply: (reply: Reply) => void) => Promise<RunningWorker>;
  /** Sent to each new worker. */
  setup?: unknown;
  /** How long a job that is no longer wanted has to end by itself, before its worker is replaced. */
  graceMs?: number;
  silenceMs?: number;
  /** What to tell the user of any failure. */
  failureMessage?: string;
}

/** Counted limits end every job long before this, even on a busy machine. */
const SILENCE_MS = 180_000;

export type Ask<Own extends Jobs> = <Name extends keyof Own & string>(
  job: Name,
  input: Parameters<Own[Name]>[0],
  signal?: AbortSignal,
) => Promise<Awaited<ReturnType<Own[Name]>>>;

export interface Thread<Own extends Jobs> {
  /** Jobs run one at a time. One rejects if its worker dies or stays silent, or if its `signal` has fired. */
  ask: Ask<Own>;
  waiting: () => number;
  /** Frees the worker's memory. An idle worker never keeps the program from ending, so this is optional. */
  stop: () => Promise<void>;
}

/** The worker starts with the first job, and again with the next if it ever fails. */
export function makeThread<Own extends Jobs>(options: ThreadOptions): Thread<Own> {
  const { setup, silenceMs = SILENCE_MS, graceMs = silenceMs, failureMessage } = options;
  const queue = makeQueue();
  let running: RunningWorker | undefined;
  let onReply = (_: Reply): void => {};

  const stop = async (): Promise<void> => {
    const worker = running;
    running = undefined;
    await worker?.terminate();
  };
  const receive = (reply: Reply): void => {
    if ("failure" in reply) void stop();
    onReply(reply);
  };
  const start = async (): Promise<void> => {
    // A worker that has been replaced may still report its end.
    const worker: RunningWorker = await options.start((reply) => running === worker && receive(reply));
    running = worker;
    worker.postMessage({ setup });
  };

  const ask = async (job: string, input: unknown, signal?: AbortSignal): Promise<never> => {
    if (!running) await start();
    signal?.throwIfAborted();
    running?.postMessage({ job, input });
    const giveUpAfter = (ms: number): ReturnType<typeof setTimeout> =>
      setTimeout(() => receive({ failure: `The thread gave no answer in ${ms / 1000} seconds` }), ms);
    const timers = [giveUpAfter(silenceMs)];
    const onAbort = (): void => {
      running?.postMessage({ stop: true });
      timers.push(giveUpAfter(graceMs));
    };
    signal?.addEventListener("abort", onAbort);
    const reply = await new Promise<Reply>((resolve) => {
      onReply = resolve;
    });
    for (const timer of timers) clearTimeout(timer);
    signal?.removeEventListener("abort", onAbort);
    signal?.throwIfAborted();
    if ("answer" in reply) return reply.answer as never;
    if ("refusal" in reply) throw new UserError(reply.refusal);
    if (failureMessage) throw new Error(failureMessage, { cause: reply });
    if (reply.isNoMemory) throw new NoMemoryError();
    throw Object.assign(new Error(reply.failure), reply.stack && { stack: reply.stack });
  };

  return {
    ask: (job, input, signal) => queue.run(() => ask(job, input, signal)),
    waiting: queue.length,
    stop: () => queue.run(stop),
  };
}

export function failureOf(error: unknown): Failure {
  if (!(error instanceof Error)) return { failure: String(error) };
  return { failure: error.message, stack: error.stack, isNoMemory: error instanceof NoMemoryError };
}

/** The worker's end. Returns the listener for its messages. */
export function answerJobs<Setup>(
  makeJobs: (setup: Setup) => Jobs,
  reply: (reply: Reply) => void,
): (message: Message) => Promise<void> {
  let jobs: Jobs = {};
  let isWanted = true;
  const isStopped: IsStopped = async () => {
    await new Promise((resolve) => setTimeout(resolve));
    return !isWanted;
  };
  return async (message) => {
    isWanted = !("stop" in message);
    try {
      if ("setup" in message) jobs = makeJobs(message.setup as Setup);
      if ("job" in message) reply({ answer: await jobs[message.job](message.input as never, isStopped) });
    } catch (error) {
      const isRefusal = "job" in message && isUserError(error) && !(error instanceof NoMemoryError);
      reply(isRefusal ? { refusal: error.message } : failureOf(error));
    }
  };
}
