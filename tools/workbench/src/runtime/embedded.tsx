// What the build put into this page. Students' code runs in a worker, whose end is worker/serve.ts.

import { type Ask, type Jobs, makeThread } from "@class2048/common/thread";
import { strFromU8, unzipSync } from "fflate";
import type { VNode } from "preact";

function textOf(id: string): string {
  return document.getElementById(id)?.textContent ?? "";
}

export function readData<Data>(): Data {
  return JSON.parse(textOf("data"));
}

const packed = atob(textOf("runtime"));
const runtime = unzipSync(new Uint8Array(packed.length).map((_, at) => packed.charCodeAt(at)));
const workerUrl = URL.createObjectURL(
  new Blob([strFromU8(runtime["worker.js"])], { type: "text/javascript" }),
);

export function Licences(): VNode {
  return (
    <details class="licences quiet">
      <summary>Made with class2048. Licences</summary>
      <pre>{strFromU8(runtime["LICENSES.txt"])}</pre>
    </details>
  );
}

export function browserThread<Own extends Jobs>(settings?: unknown): Ask<Own> {
  return makeThread<Own>({
    start: async (onReply) => {
      const worker = new Worker(workerUrl);
      worker.onmessage = ({ data }) => onReply(data);
      worker.onerror = ({ message }) => onReply({ failure: message });
      return worker;
    },
    setup: { wasm: runtime["quickjs.wasm"], guestCode: strFromU8(runtime["guest.js"]), settings },
    // A new worker is slow at first, so the old one is worth a short wait.
    graceMs: 2000,
    failureMessage: "The browser could not run the code. Close some other tabs, and load this page again.",
  }).ask;
}
