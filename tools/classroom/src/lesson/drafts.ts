// Each team's present work on a task: its code, boards and notes as they are typed, and how it is getting on.
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { makeQueue } from "@class2048/common/queue";
import { isSourcePath } from "@class2048/sandbox";
import * as v from "valibot";
import type { Progress } from "../submit/sharing.ts";
import { loadStored, POSITIVE, saveStoredLater } from "./stored.ts";
import { subfolderOf, type TeamTask } from "./teams.ts";

/** A device that has been silent this long is gone, and its files are free. */
const PRESENT_MS = 8000;
const MOST_FAILURES = 20;

/** The author of a file that was copied from a hand-in, and not typed. */
export const HANDED_IN = "hand-in";

export interface DraftFile {
  /** Null once it is removed. */
  text: string | null;
  revision: number;
  /** The device that wrote this revision. */
  author: string;
  at: number;
}

export interface Draft {
  files: Record<string, DraftFile>;
  /** Notes and boards that a hand-in replaced, the newest first. */
  earlier: { path: string; text: string; at: number }[];
  /** Notes and boards as hand-ins last brought them, the newest first. */
  brought?: { path: string; text: string }[];
  help: Record<string, number>;
  joinedAt?: number;
  handRaisedAt?: number;
  progress?: Progress;
  /** When each recent failure was first seen, the present one last. */
  failures: [failure: string, since: number][];
}

export interface TeamDraft {
  /** Read it freely, but change it only through `change`. */
  draft: Draft;
  change: (fields: Partial<Draft>) => void;
  write: (path: string, text: string | null, author: string) => void;
  setProgress: (progress: Progress) => void;
  /** Resolves when every change so far is on disk. */
  saved: () => Promise<void>;
  /** Notes that the device is there, and makes it the writer of `taken`. */
  hear: (device: string, taken: string[]) => void;
  writerOf: (path: string) => string | undefined;
  devices: () => number;
}

const COPIES = v.array(v.object({ path: v.string(), text: v.string() }));
const STORED = {
  files: v.record(
    v.string(),
    v.object({ text: v.nullable(v.string()), revision: POSITIVE, author: v.string() }),
  ),
  earlier: COPIES,
  brought: v.optional(COPIES),
  help: v.record(v.string(), v.number()),
  failures: v.array(v.tuple([v.string(), v.number()])),
};

export function textsOf({ files }: Draft): Record<string, string> {
  return Object.fromEntries(
    Object.entries(files).flatMap(([path, { text }]) => (text === null ? [] : [[path, text]])),
  );
}

export function codeOf(draft: Draft): Record<string, string> {
  return Object.fromEntries(Object.entries(textsOf(draft)).filter(([path]) => isSourcePath(path)));
}

/** `onWrite` hears of each file that changes. */
export function openDraft(lessonFolder: string, group: TeamTask, onWrite: (path: string) => void): TeamDraft {
  const path = join(lessonFolder, subfolderOf(group), "drafts", `${group.package}.json`);
  const draft = loadStored<Draft>(path, STORED) ?? { files: {}, earlier: [], help: {}, failures: [] };
  const heardAt = new Map<string, number>();
  const writers = new Map<string, string>();
  const saves = makeQueue();
  let isChanged = false;

  const change = (fields: Partial<Draft>): void => {
    isChanged ||= Object.entries(fields).some(
      ([name, value]) => !isDeepStrictEqual(draft[name as keyof Draft], value),
    );
    Object.assign(draft, fields);
  };
  // One write takes all the changes that came while the last was under way.
  const save = async (): Promise<void> => {
    if (!isChanged) return;
    isChanged = false;
    await saveStoredLater(path, draft).catch((error) => {
      isChanged = true;
      throw error;
    });
  };
  const isPresent = (device: string): boolean =>
    performance.now() - (heardAt.get(device) ?? -Infinity) < PRESENT_MS;

  return {
    draft,
    change,
    write(name, text, author) {
      const old = draft.files[name];
      if ((old?.text ?? null) === text) return;
      change({
        files: {
          ...draft.files,
          [name]: { text, author, revision: (old?.revision ?? 0) + 1, at: Date.now() },
        },
      });
      onWrite(name);
    },
    setProgress(progress) {
      // Half-typed code fails in other ways for a moment, and must not start the count again.
      const failure = JSON.stringify(progress);
      const known = draft.failures.find(([each]) => each === failure);
      const others = draft.failures.filter((each) => each !== known).slice(-MOST_FAILURES);
      change({ progress, failures: [...others, known ?? [failure, Date.now()]] });
    },
    saved: () => saves.run(save),
    hear(device, taken) {
      for (const each of heardAt.keys()) if (!isPresent(each)) heardAt.delete(each);
      // A device that comes back does not get back the files that were free meanwhile.
      for (const [name, writer] of writers) if (!isPresent(writer)) writers.delete(name);
      heardAt.set(device, performance.now());
      for (const name of taken) writers.set(name, device);
    },
    writerOf: (name) => [writers.get(name)].find((writer) => writer && isPresent(writer)),
    devices: () => [...heardAt.keys()].filter(isPresent).length,
  };
}
