// What the build put into this page. Students' code runs in a worker, whose end is worker/serve.ts.

import { type Ask, type Jobs, makeThread } from "@class2048/common/thread";
import { strFromU8, unzipSync } from "fflate";
import type { VNode } from "preact";
import { RUNTIME } from "../page-data.ts";

function textOf(id: string): string {
  return document.getElementById(id)?.textContent ?? "";
}

export function readData<Data>(): Data {
  return JSON.parse(textOf("data"));
}

function unpack(): { workerUrl: string; guestCode: string; wasm: Uint8Array<ArrayBuffer>; licences: string } {
  const text = atob(textOf("runtime"));
  const files = unzipSync(new Uint8Array(text.length).map((_, at) => text.charCodeAt(at)));
  return {
    workerUrl: URL.createObjectURL(new Blob([strFromU8(files[RUNTIME.worker])], { type: "text/javascript" })),
    guestCode: strFromU8(files[RUNTIME.guest]),
    wasm: files[RUNTIME.wasm] as Uint8Array<ArrayBuffer>,
    licences: strFromU8(files[RUNTIME.licences]),
  };
}

const runtime: ReturnType<typeof unpack> = unpack();

export function Licences(): VNode {
  return (
    <details class="licences quiet">
      <summary>Made with class2048. Licences</summary>
      <pre>{runtime.licences}</pre>
    </details>
  );
}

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
