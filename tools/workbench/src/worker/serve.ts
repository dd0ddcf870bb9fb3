// The worker's end of browserThread, in runtime/embedded.tsx.
import { answerJobs, type Jobs } from "@class2048/common/thread";
import type { Host } from "@class2048/sandbox/core";

interface Setup<Settings> {
  wasm: Uint8Array<ArrayBuffer>;
  guestCode: string;
  settings: Settings;
}

export function serve<Settings>(makeJobs: (host: Host, settings: Settings) => Jobs): void {
  const onMessage = answerJobs(
    ({ wasm, guestCode, settings }: Setup<Settings>) => {
      const engine = WebAssembly.compile(wasm).then((wasmModule) => ({ wasmModule, guestCode }));
      return makeJobs({ loadEngine: () => engine }, settings);
    },
    (reply) => postMessage(reply),
  );
  addEventListener("message", ({ data }) => onMessage(data));
}
