import { notify, showError } from "@class2048/page-kit";
import { useEffect, useState } from "preact/hooks";
import type { Receipt } from "../../submit/protocol.ts";
import { ask } from "../ask.ts";
import { standingOf } from "../words.ts";
import { encode, filesIn, type NamedFile } from "./dropped-files.ts";

async function send(files: NamedFile[], card: string): Promise<void> {
  const query = new URLSearchParams({ card });
  const { number, inUse, result, team } = await ask<Receipt>(`instructor/drop?${query}`, {
    files: await encode(files),
  });
  const outcome = inUse === number ? "It is in use." : `The game keeps version ${inUse}.`;
  const who = team ? `Team ${team}, task ${result.id}` : `Group ${result.id}`;
  notify(`${who}, version ${number}: ${standingOf(result).word}. ${outcome}`);
}

/** All the files are one hand-in. */
export function handIn(files: NamedFile[], card: string = ""): void {
  // An open dialog would cover the answer.
  document.querySelector("dialog")?.close();
  if (files.length > 0) send(files, card).catch(showError);
}

/** The key of the team under the pointer. On a card with several teams, the pointer must be on one of them. */
export function keyAt({ target }: Event): string | undefined {
  return (target as Element).closest<HTMLElement>("[data-key]")?.dataset.key;
}

/** Takes files dropped anywhere on the page, and says whether one is being held over it. */
export function useFileDrop(): boolean {
  const [isDragging, setDragging] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const on = (name: "dragover" | "dragleave" | "drop", handle: (event: DragEvent) => void): void =>
      addEventListener(name, handle, { signal: listening.signal });
    on("dragleave", () => setDragging(false));
    on("dragover", (event) => {
      event.preventDefault();
      setDragging(true);
    });
    on("drop", (event) => {
      event.preventDefault();
      setDragging(false);
      const key = keyAt(event);
      if (event.dataTransfer) filesIn(event.dataTransfer).then((files) => handIn(files, key), showError);
    });
    return () => listening.abort();
  }, []);
  return isDragging;
}
