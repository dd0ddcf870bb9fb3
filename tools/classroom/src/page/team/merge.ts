// How one device's files and the server's are brought together. Nothing that was typed is dropped.
import type { Shared } from "@class2048/workbench/page";
import type { DraftReply } from "../../submit/sharing.ts";

type Files = Record<string, string>;
/** Each file as the server last had it. */
type Known = Shared["files"];

interface Local {
  files: Files;
  starter: Files;
  known: Known;
}

interface Sent {
  seen: Record<string, number>;
  edits: Record<string, string | null>;
  /** What a teammate was writing before this answer. */
  locked: string[];
}

function baseOf({ starter, known }: Local, path: string): string | null {
  return known[path] ? known[path].text : (starter[path] ?? null);
}

export function unsentIn(local: Local): Sent["edits"] {
  const texts = Object.keys({ ...local.known, ...local.files }).map(
    (path) => [path, local.files[path] ?? null] as const,
  );
  return Object.fromEntries(texts.filter(([path, text]) => text !== baseOf(local, path)));
}

/** `lost` is what this device had typed, and a teammate's version replaced. */
export function merge(
  local: Local,
  sent: Sent,
  reply: Pick<DraftReply, "files" | "locked">,
): { files: Files; known: Known; lost: Files } {
  const [files, known, lost] = [{ ...local.files }, { ...local.known }, {} as Files];
  const unsent = unsentIn(local);
  const take = (path: string, text: string | null): void => {
    const own = unsent[path];
    if (typeof own === "string" && own !== text) lost[path] = own;
    if (text === null) delete files[path];
    else files[path] = text;
  };
  for (const [path, { text, revision, isOwn }] of Object.entries(reply.files)) {
    // Another tab has had a later answer.
    if (known[path]?.revision !== sent.seen[path]) continue;
    if (!isOwn || !(path in unsent || path in sent.edits)) take(path, text);
    known[path] = { revision, text };
  }
  // A change to a file that was known to be a teammate's was made on purpose, and takes the file over next time.
  for (const path of reply.locked) {
    const isRefused = path in sent.edits || !sent.locked.includes(path);
    if (path in unsent && isRefused && !(path in reply.files)) take(path, baseOf(local, path));
  }
  return { files, known, lost };
}
