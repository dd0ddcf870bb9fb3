import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { bundle, cachedFile } from "@class2048/loader";
import { addMeter } from "./meter.ts";

function beside(path: string): string {
  return fileURLToPath(new URL(path, import.meta.url));
}

/** A prebuilt tool has no libraries or sources to read, so its build replaces this file. */
export async function readEngineFiles(): Promise<{ wasm: Uint8Array; guestCode: string }> {
  const wasm = await cachedFile("quickjs.wasm", async () => {
    const original = createRequire(import.meta.url).resolve("@jitl/quickjs-wasmfile-release-sync/wasm");
    const inputs = [original, beside("./meter.ts"), beside("../../../../package.json")];
    return { code: addMeter(readFileSync(original)), inputs };
  });
  const guest = await bundle(new URL("../guest/main.ts", import.meta.url), "sandbox");
  return { wasm: readFileSync(wasm), guestCode: readFileSync(guest, "utf8") };
}
