// The worker's end of page/thread.ts.
import { isUserError, NoMemoryError } from "@class2048/common/user-error";
import type { Host } from "@class2048/sandbox/core";

/** Lets other messages in, and says whether the answer is no longer wanted. */
export type IsStopped = () => Promise<boolean>;
export type Jobs = Record<string, (input: never, isStopped: IsStopped) => Promise<unknown>>;

export interface Start<Setup> {
  wasm: Uint8Array<ArrayBuffer>;
  guestCode: string;
  setup: Setup;
}

export type Question<Setup> = { start: Start<Setup> } | { job: string; input: unknown } | { stop: true };
/** A refusal is for the student to read. After a failure the worker is not used again. */
export type Reply = { answer: unknown } | { refusal: string } | { failure: string };

export function serve<Setup>(makeJobs: (host: Host, setup: Setup) => Jobs): void {
  let jobs: Jobs = {};
  let isWanted = true;
  const isStopped = async (): Promise<boolean> => {
    await new Promise((resolve) => setTimeout(resolve));
    return !isWanted;
  };
  const answer = async (job: string, input: unknown): Promise<Reply> => {
    isWanted = true;
    try {
      return { answer: await jobs[job](input as never, isStopped) };
    } catch (error) {
      return isUserError(error) && !(error instanceof NoMemoryError)
        ? { refusal: error.message }
        : { failure: String(error) };
    }
  };
  addEventListener("message", async ({ data }: MessageEvent<Question<Setup>>) => {
    if ("start" in data) {
      const { wasm, guestCode, setup } = data.start;
      const engine = WebAssembly.compile(wasm).then((wasmModule) => ({ wasmModule, guestCode }));
      jobs = makeJobs({ loadEngine: () => engine }, setup);
    } else if ("stop" in data) isWanted = false;
    else postMessage(await answer(data.job, data.input));
  });
}
