// Each task's draft. Every edit is stored at once, and whatever is replaced is kept as an earlier version.

import { parseJson } from "@class2048/common/json";
import { unlessThrown } from "@class2048/common/user-error";
import { notify, readStored, store } from "@class2048/page-kit";
import { LAB } from "@class2048/rules";
import * as v from "valibot";
import type { Assignment, Files } from "../../page-data.ts";
import { changeBetween, displacedBy, fingerprintOf, type Route, withFiles } from "./files.ts";

const FORMAT_VERSION = 1;
const MOST_EARLIER = 20;
/** Deleting this many characters keeps the old text in History, since the editor's undo ends with the page. */
const LARGE_DELETION = 100;

const FILES = v.record(v.string(), v.string());
const EARLIER = v.object({
  /** Only those that were replaced. */
  files: FILES,
  /** Completes "Kept …", as in "before starting again". */
  when: v.string(),
  keptAt: v.string(),
});
/** The last time that the work was downloaded, or handed in. */
const SENT = v.object({
  fingerprint: v.string(),
  at: v.string(),
  /** The server's answer to a hand-in. */
  receipt: v.optional(v.object({ number: v.number(), score: v.number(), maxScore: v.number() })),
});
/** In a lesson, the team's files as the server last had them. */
const SHARED = v.object({
  /** Names the lesson and the team. */
  key: v.string(),
  files: v.record(v.string(), v.object({ revision: v.number(), text: v.nullable(v.string()) })),
});
const STORED_DRAFT = v.object({
  version: v.literal(FORMAT_VERSION),
  files: FILES,
  earlier: v.array(EARLIER),
  sent: v.optional(v.record(v.string(), SENT)),
  // The code must still open if these are damaged.
  help: v.fallback(v.optional(v.record(v.string(), v.number())), undefined),
  shared: v.fallback(v.optional(SHARED), undefined),
  lesson: v.fallback(v.optional(v.string()), undefined),
});

type Earlier = v.InferOutput<typeof EARLIER>;
export type Sent = v.InferOutput<typeof SENT>;
export type Shared = v.InferOutput<typeof SHARED>;

interface Draft {
  files: Files;
  /** The newest first. */
  earlier: Earlier[];
  sent?: Partial<Record<Route, Sent>>;
  /** The highest step of help that was opened, by function name. */
  help?: Record<string, number>;
  shared?: Shared;
  /** The lesson whose page last stored it. */
  lesson?: string;
}

export interface HeldDraft extends Draft {
  /** The stored text that this tab last read or wrote. */
  seen: string | null;
  /** It has changes that are only in this tab. */
  isUnsaved?: boolean;
  /** What is stored is damaged, or from a later release, and is never written over. */
  isUnreadable?: boolean;
  /** When this tab found another tab's change, if it has made none of its own since. */
  otherTabAt?: number;
}

const held = new Map<string, HeldDraft>();
let onChange = (): void => {};
let lesson: string | undefined;

/** Every lesson at one address shares the browser's storage, so each draft is marked with its own. */
export function setLesson(id: string | undefined): void {
  lesson = id;
}

export function redraw(): void {
  onChange();
}

/** All that the workbench stores has one prefix. */
export function keyOf(name: string): string {
  return `class2048.workbench.${name}`;
}

export function sameFiles(a: Files, b: Files): boolean {
  return Object.keys({ ...a, ...b }).every((path) => a[path] === b[path]);
}

export function withKept(earlier: Earlier[], files: Files, when: string): Earlier[] {
  const others = earlier.filter((each) => !sameFiles(each.files, files));
  return [{ files, when, keptAt: new Date().toISOString() }, ...others].slice(0, MOST_EARLIER);
}

/** The starter, with all of the draft in History. */
export function setAside({ files, earlier }: Draft, starter: Files, when: string): Draft {
  return {
    files: starter,
    earlier: sameFiles(files, starter) ? earlier : withKept(earlier, files, when),
    sent: undefined,
    help: undefined,
    shared: undefined,
  };
}

/** The draft as it stands, with whatever another tab has stored since this one last looked. */
export function draftOf({ groupId, starter }: Assignment): HeldDraft {
  const known = held.get(groupId) ?? { files: starter, earlier: [], seen: null };
  const seen = readStored(keyOf(`draft.${groupId}`));
  const stored = seen === known.seen || seen === null ? undefined : parseJson(STORED_DRAFT, seen);
  let draft = known;
  if (stored) {
    const earlier = known.isUnsaved
      ? withKept(stored.earlier, known.files, "from another tab")
      : stored.earlier;
    const otherTabAt = held.has(groupId) ? Date.now() : undefined;
    draft = { ...stored, files: { ...starter, ...stored.files }, earlier, seen, otherTabAt };
    if (lesson && stored.lesson && stored.lesson !== lesson) {
      if (!sameFiles(draft.files, starter)) setTimeout(notify, 0, "Work from another lesson is in History.");
      draft = { ...setAside(draft, starter, "from another lesson"), seen };
    }
  } else if (seen !== known.seen)
    draft = {
      ...known,
      seen,
      isUnreadable: seen !== null,
      isUnsaved: known.seen !== null || known.isUnsaved,
    };
  held.set(groupId, draft);
  return draft;
}

export function save(assignment: Assignment, changes: Partial<Draft>): void {
  // The lab is homework, and outlasts a lesson.
  const next = {
    ...draftOf(assignment),
    ...changes,
    lesson: assignment.groupId === LAB.id ? undefined : lesson,
  };
  const { seen, isUnreadable, isUnsaved: _, otherTabAt: __, ...draft } = next;
  const text = JSON.stringify({ version: FORMAT_VERSION, ...draft });
  const isSaved = !isUnreadable && store(keyOf(`draft.${assignment.groupId}`), text);
  const state = isSaved ? { seen: text } : { seen, isUnsaved: true, isUnreadable };
  held.set(assignment.groupId, { ...draft, ...state });
  redraw();
}

/** What `added` displaces is kept, unless it is only the starter. */
function earlierBefore(assignment: Assignment, added: Files, when: string): Earlier[] {
  const { files, earlier } = draftOf(assignment);
  const displaced = displacedBy(files, added);
  const isStarter = Object.entries(displaced).every(([path, text]) => text === assignment.starter[path]);
  return isStarter ? earlier : withKept(earlier, displaced, when);
}

export function isLargeDeletion(before: string, after: string): boolean {
  const { from, to } = changeBetween(before, after);
  return to - from >= LARGE_DELETION;
}

/** `before` is the text that was edited, which another tab may have changed since. */
export function edit(assignment: Assignment, path: string, before: string, text: string): void {
  const { files, earlier } = draftOf(assignment);
  const isMissed = (files[path] ?? before) !== before;
  const when = isMissed ? "from another tab" : isLargeDeletion(before, text) && "before a large change";
  save(assignment, {
    files: { ...files, [path]: text },
    earlier: when ? earlierBefore(assignment, { [path]: text }, when) : earlier,
  });
}

export function replace(assignment: Assignment, added: Files, when: string): void {
  const { files } = draftOf(assignment);
  const next = withFiles(files, added);
  if (!sameFiles(next, files))
    save(assignment, { files: next, earlier: earlierBefore(assignment, added, when) });
}

/** `files` are those that were sent. The draft may have been edited since. */
export function recordSent(
  assignment: Assignment,
  route: Route,
  files: Files,
  receipt?: Sent["receipt"],
): void {
  const last = { fingerprint: fingerprintOf(files, route), at: new Date().toISOString(), receipt };
  save(assignment, { sent: { ...draftOf(assignment).sent, [route]: last } });
}

export function noteHelp(assignment: Assignment, name: string, step: number): void {
  const { help } = draftOf(assignment);
  if (step > (help?.[name] ?? 0)) save(assignment, { help: { ...help, [name]: step } });
}

export function hasUnsaved(): boolean {
  return [...held.values()].some(({ isUnsaved }) => isUnsaved);
}

function forget(): void {
  held.clear();
  location.hash = "";
  redraw();
}

/** Clears the drafts in every open tab. */
export function clearAllWork(): void {
  for (const key of unlessThrown(() => Object.keys(localStorage)) ?? [])
    if (key.startsWith(keyOf(""))) store(key);
  store(keyOf("cleared"), "now");
  store(keyOf("cleared"));
  forget();
}

export function onDraftChange(listener: () => void): void {
  onChange = listener;
}

addEventListener("storage", ({ key, newValue }) =>
  key === keyOf("cleared") && newValue ? forget() : redraw(),
);
// A tab that was asleep gets no storage events.
addEventListener("pageshow", redraw);
addEventListener("focus", redraw);
addEventListener("beforeunload", (event) => {
  if (hasUnsaved()) event.preventDefault();
});
