// Keeps a task's draft the same as the team's, by asking the server a few times a second.
import { makeQueue } from "@class2048/common/queue";
import { list } from "@class2048/common/words";
import { notify } from "@class2048/page-kit";
import {
  type Assignment,
  assignments,
  draftOf,
  fingerprintOf,
  follow,
  recordSent,
  redraw,
  startAnew,
} from "@class2048/workbench/page";
import type { Credentials } from "../../submit/protocol.ts";
import { ASK_MS, type DraftReply, type DraftRequest, type Progress, TICK_MS } from "../../submit/sharing.ts";
import type { Refusal } from "../ask.ts";
import { leave, type Member, member, sendDraft } from "./membership.ts";
import { merge, unsentIn } from "./merge.ts";

/** For a tab that nobody is looking at, or after a refusal. */
const SLOW_ASK_MS = 2000;

export interface Link {
  /** Why the draft is only on this device. */
  problem?: string;
  isConnected: boolean;
  locked: string[];
  hand: boolean;
}

interface Task extends Link {
  askedAt: number;
  /** To go with the next request. */
  wish: Pick<DraftRequest, "take" | "hand" | "progress">;
  turns: ReturnType<typeof makeQueue>;
}

const tasks = new Map<string, Task>();

function taskOf({ groupId }: Assignment): Task {
  const task = tasks.get(groupId) ?? {
    isConnected: false,
    locked: [],
    hand: false,
    askedAt: 0,
    wish: {},
    turns: makeQueue(),
  };
  tasks.set(groupId, task);
  return task;
}

export const linkOf = (assignment: Assignment): Link => taskOf(assignment);
export const isTeams = ({ groupId }: Assignment): boolean => member()?.tasks.includes(groupId) === true;
const keyOf = ({ lesson, team }: Member): string => `${lesson} ${team}`;

export function credentialsFor({ code, ticket, device }: Member, { groupId }: Assignment): Credentials {
  return { code, ticket, device, task: groupId };
}

function localOf(assignment: Assignment): Parameters<typeof merge>[0] {
  const { files, shared } = draftOf(assignment);
  return { files, starter: assignment.starter, known: shared?.files ?? {} };
}

export const hasUnsent = (assignment: Assignment): boolean =>
  Object.keys(unsentIn(localOf(assignment))).length > 0;

/** Tabs see each other's writes late, so storing an answer here could undo a key that was typed there. */
function isUsedInOtherTab(assignment: Assignment): boolean {
  return Date.now() - (draftOf(assignment).otherTabAt ?? 0) < SLOW_ASK_MS;
}

/** Learns of the team's last hand-in, whichever device made it. */
function noteHandIn(
  assignment: Assignment,
  files: Assignment["starter"],
  { isPresentCode, ...receipt }: NonNullable<DraftReply["handedIn"]>,
): void {
  const last = draftOf(assignment).sent?.["hand-in"];
  const isNew = last?.receipt?.number !== receipt.number;
  const isThisCode = isPresentCode && !hasUnsent(assignment);
  // Other code is recorded as no files, which no draft equals.
  if (isNew || (isThisCode && last?.fingerprint !== fingerprintOf(files, "hand-in")))
    recordSent(assignment, "hand-in", isThisCode ? files : {}, receipt);
}

async function exchange(assignment: Assignment, task: Task): Promise<void> {
  const own = member();
  if (!own || !isTeams(assignment)) return;
  const { shared, help } = draftOf(assignment);
  if (shared && shared.key !== keyOf(own)) {
    startAnew(assignment, "from another team");
    task.wish = {};
    notify("The draft that was here is from another team. It is now in History.");
    return exchange(assignment, task);
  }
  const before = localOf(assignment);
  const seen = Object.fromEntries(
    Object.entries(before.known).map(([path, { revision }]) => [path, revision]),
  );
  const edits = isUsedInOtherTab(assignment) ? {} : unsentIn(before);
  const { wish, locked } = task;
  const take = [...(wish.take ?? []), ...locked.filter((path) => path in edits)];
  task.wish = {};
  task.askedAt = Date.now();
  const reply = await sendDraft({
    version: 1,
    ...credentialsFor(own, assignment),
    ...wish,
    seen,
    edits,
    take,
    help,
  }).catch((refusal: Refusal) => refusal);
  // Meanwhile the work may have been cleared, or another team joined.
  if (keyOf(member() ?? { ...own, team: 0 }) !== keyOf(own)) return;
  if (reply instanceof Error) {
    const problem = reply.status === 0 ? "There is no answer from the classroom." : reply.message;
    Object.assign(task, {
      problem,
      isConnected: false,
      locked: [],
      wish: { progress: wish.progress, ...task.wish },
    });
    // The instructor has replaced the code.
    if (reply.status === 403) leave();
    return;
  }
  Object.assign(task, { problem: undefined, isConnected: true, locked: reply.locked, hand: reply.hand });
  if (isUsedInOtherTab(assignment)) return;

  const { files, known, lost } = merge(localOf(assignment), { seen, edits, locked }, reply);
  follow(assignment, files, { key: keyOf(own), files: known }, lost);
  if (Object.keys(lost).length > 0)
    notify(`A teammate changed ${list(Object.keys(lost))} too. Your version is in History.`);
  if (reply.handedIn) noteHandIn(assignment, files, reply.handedIn);
}

/** Sends what is unsent, and takes what is new. */
export async function sync(assignment: Assignment, wish: Task["wish"] = {}): Promise<void> {
  const task = taskOf(assignment);
  const shown = (): string => JSON.stringify([task.problem, task.isConnected, task.locked, task.hand]);
  Object.assign(task.wish, wish);
  await task.turns.run(async () => {
    const before = shown();
    await exchange(assignment, task);
    if (shown() !== before) redraw();
  });
}

export function reportProgress(assignment: Assignment, progress: Progress): void {
  taskOf(assignment).wish.progress = progress;
}

export function startSharing(): void {
  setInterval(() => {
    for (const assignment of assignments.filter(isTeams)) {
      const task = taskOf(assignment);
      const isOpen = location.hash === `#${assignment.groupId}`;
      const isUnsent = hasUnsent(assignment);
      const waitMs = task.problem ? SLOW_ASK_MS : isUnsent ? 0 : document.hidden ? SLOW_ASK_MS : ASK_MS;
      if ((isOpen || isUnsent) && task.turns.length() === 0 && Date.now() - task.askedAt >= waitMs)
        sync(assignment);
    }
  }, TICK_MS);
}
