// Handing in what was dropped or picked. The server works out whose it is.

import { isClutter, mayBeRead } from "@class2048/grader/core";
import { notify, PickFiles, showError } from "@class2048/page-kit";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { MAX_DROP_BYTES, type Receipt } from "../../submit/protocol.ts";
import { ask } from "../ask.ts";
import { standingOf } from "../words.ts";

/** With its path from the folder that was dropped. */
type NamedFile = [path: string, file: File];

const MAX_ENTRIES = 2000;
const TOO_MUCH = "That is too much for one hand-in. Drop one task's folder, or its files.";

function named(files: Iterable<File>): NamedFile[] {
  return [...files].map((file) => [file.name, file]);
}

async function childrenOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const children: FileSystemEntry[] = [];
  // A reader gives a part of the list at a time.
  while (true) {
    const part = await new Promise<FileSystemEntry[]>((done, fail) => reader.readEntries(done, fail));
    if (part.length === 0) return children;
    children.push(...part);
  }
}

/** Must be called during the drop event, after which the browser empties the transfer. */
async function filesIn(transfer: DataTransfer): Promise<NamedFile[]> {
  const entries = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some((entry) => entry.isDirectory)) return named(transfer.files);
  const names = entries.map(({ name }) => name).join(", ");
  const files: NamedFile[] = [];
  for (const entry of entries) {
    if (entries.length > MAX_ENTRIES) throw new Error(TOO_MUCH);
    if (isClutter(entry.name)) continue;
    if (entry.isDirectory) entries.push(...(await childrenOf(entry as FileSystemDirectoryEntry)));
    else if (mayBeRead(entry.name)) {
      const file = await new Promise<File>((done, fail) => (entry as FileSystemFileEntry).file(done, fail));
      files.push([entry.fullPath.slice(1), file]);
    }
  }
  if (files.length === 0) throw new Error(`There is no .ts file in ${names}. Drop a task's folder.`);
  return files;
}

/** As bytes, so that the server can read any encoding. Of other kinds of file, only the name is sent. */
async function toBase64([path, file]: NamedFile): Promise<[string, string]> {
  if (!mayBeRead(file.name)) return [path, ""];
  const reader = new FileReader();
  await new Promise((done) => {
    reader.onloadend = done;
    reader.readAsDataURL(file);
  });
  if (reader.error) throw new Error(`${path} cannot be read. Save it on this laptop, and drop it again.`);
  return [path, String(reader.result).replace(/^[^,]*,?/, "")];
}

async function encode(files: NamedFile[]): Promise<Record<string, string>> {
  const size = files.reduce((sum, [, file]) => sum + (mayBeRead(file.name) ? file.size : 0), 0);
  if (size > MAX_DROP_BYTES) throw new Error(TOO_MUCH);
  return Object.fromEntries(await Promise.all(files.map(toBase64)));
}

async function send(files: NamedFile[], card: string): Promise<void> {
  const query = new URLSearchParams({ card });
  const body = { files: await encode(files) };
  const receipt = await ask<Receipt>(`instructor/drop?${query}`, body);
  const { number, inUse, result, team, hasNoNewCode, arrived = [] } = receipt;
  const outcome = inUse === number ? "It is in use." : `The game keeps version ${inUse}.`;
  const who = `Team ${team ?? result.id}, task ${result.id}`;
  if (hasNoNewCode) notify(`${who}: the ${arrived.join(" and ")} have arrived, with no new code.`);
  else notify(`${who}, version ${number}: ${standingOf(result).word}. ${outcome}`);
}

/** All the files are one hand-in. */
function handIn(files: NamedFile[], card: string = ""): void {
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

/** A file picker that does what a drop does, for keyboard users. `teamKey` says whose the files are. */
export function AddFiles({ label, teamKey }: { label: string; teamKey?: string }): VNode {
  return <PickFiles label={label} onPick={(files) => handIn(named(files), teamKey)} />;
}
