// What the build put into this page.
import { strFromU8, unzipSync } from "fflate";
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

export const runtime: ReturnType<typeof unpack> = unpack();
