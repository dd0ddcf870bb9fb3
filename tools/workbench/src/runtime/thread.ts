// Students' code runs in a worker, so that the page never waits for it. worker/serve.ts is the other end.
import { type Ask, type Jobs, makeThread } from "@class2048/common/thread";
import { runtime } from "./embedded.ts";

export function browserThread<Own extends Jobs>(settings?: unknown): Ask<Own> {
  return makeThread<Own>({
    start: async (onReply) => {
      const worker = new Worker(runtime.workerUrl);
      worker.onmessage = ({ data }) => onReply(data);
      worker.onerror = ({ message }) => onReply({ failure: message });
      return worker;
    },
    setup: { wasm: runtime.wasm, guestCode: runtime.guestCode, settings },
    // A new worker is slow at first, so the old one is worth a short wait.
    graceMs: 2000,
    failureMessage: "The browser could not run the code. Close some other tabs, and load this page again.",
  }).ask;
}
