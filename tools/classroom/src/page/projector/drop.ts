import { notify, showError } from "@class2048/page-kit";
import { useEffect, useState } from "preact/hooks";
import type { Receipt } from "../../submit/protocol.ts";
import { ask } from "../ask.ts";
import { standingOf } from "../words.ts";
import { encode, filesIn, type NamedFile } from "./dropped-files.ts";

async function send(files: NamedFile[], card: string): Promise<void> {
  const query = new URLSearchParams({ card });
  const body = { files: await encode(files) };
  const { number, inUse, result, team } = await ask<Receipt>(`instructor/drop?${query}`, body);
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
    // The projector stays until the page is closed, so these are never removed.
    addEventListener("dragleave", () => setDragging(false));
    addEventListener("dragover", (event) => {
      event.preventDefault();
      setDragging(true);
    });
    addEventListener("drop", (event) => {
      event.preventDefault();
      setDragging(false);
      const key = keyAt(event);
      if (event.dataTransfer) filesIn(event.dataTransfer).then((files) => handIn(files, key), showError);
    });
  }, []);
  return isDragging;
}
