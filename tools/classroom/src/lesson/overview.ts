// The teams as the instructor sees them, those who most need help first.
import type { GroupResult } from "@class2048/grader";
import { isSourcePath, type Sources } from "@class2048/sandbox";
import { NEEDS, type Need, type Overview, type TeamRow } from "../instructor-view.ts";
import { progressOf } from "../submit/sharing.ts";
import { codeOf } from "./drafts.ts";
import type { Inbox } from "./inbox.ts";
import type { TeamTask } from "./teams.ts";

export const STUCK_MINUTES = 3;

interface PresentCode {
  sources?: Sources;
  /** Only a hand-in has one. */
  result?: GroupResult;
  changedAt: number;
}

/** The draft, or the last hand-in if that came later. */
export function presentCode(inbox: Inbox, group: TeamTask): PresentCode {
  const { draft } = inbox.draftOf(group);
  const version = inbox.versionsOf(group).latestWork;
  const typedAt = Math.max(
    0,
    ...Object.entries(draft.files).flatMap(([path, { at }]) => (isSourcePath(path) ? at : [])),
  );
  const handedAt = version ? Date.parse(version.receivedAt) : 0;
  return typedAt > handedAt
    ? { sources: { files: codeOf(draft) }, changedAt: typedAt }
    : { sources: version?.sources, result: version?.result, changedAt: handedAt };
}

function rowOf(inbox: Inbox, group: TeamTask, now: number): TeamRow {
  const { draft, devices } = inbox.draftOf(group);
  const { best, latest } = inbox.versionsOf(group);
  const { handRaisedAt, help, failures } = draft;
  const { changedAt, result } = presentCode(inbox, group);
  const progress = result ? progressOf(result) : (draft.progress ?? []);
  const joins = inbox.teamTasks
    .filter(({ team }) => team === group.team)
    .flatMap((each) => inbox.draftOf(each).draft.joinedAt ?? []);
  const open = progress.filter(({ name, status }) => status !== "pass" && !group.optional.includes(name));
  const minutesSince = (time: number = now): number => Math.floor((now - time) / 60_000);
  const failingFor = minutesSince(
    failures.find(([each]) => each === JSON.stringify(progress))?.[1] ?? changedAt,
  );

  const needs: Record<Need, false | number> = {
    hand: handRaisedAt !== undefined && minutesSince(handRaisedAt),
    "not joined": joins.length === 0 && !latest && 0,
    "not begun": progress.every(({ status }) => status === "todo") && minutesSince(Math.min(now, ...joins)),
    stuck: open.length > 0 && failingFor >= STUCK_MINUTES && failingFor,
    working: open.length > 0 && 0,
    "not handed in": best?.result.status !== "pass" && 0,
    done: 0,
  };
  const need = NEEDS.find((each) => needs[each] !== false) ?? "done";
  return {
    key: group.key,
    team: group.team,
    task: group.id,
    need,
    minutes: Number(needs[need]),
    open,
    help,
    devices: devices(),
    best: best && { number: best.number, score: best.result.score, maxScore: best.result.maxScore },
  };
}

export function overviewOf(inbox: Inbox, now: number = Date.now()): Overview {
  const teams = inbox.teamTasks
    .map((group) => rowOf(inbox, group, now))
    .sort(
      (a, b) => NEEDS.indexOf(a.need) - NEEDS.indexOf(b.need) || b.minutes - a.minutes || a.team - b.team,
    );
  const lines = new Map<string, { functions: Set<string>; teams: Set<number> }>();
  for (const { open, team } of teams) {
    for (const { name, lost } of open) {
      for (const line of lost) {
        const entry = lines.get(line) ?? { functions: new Set(), teams: new Set() };
        lines.set(line, { functions: entry.functions.add(name), teams: entry.teams.add(team) });
      }
    }
  }
  const missed = [...lines].map(([line, each]) => ({
    line,
    functions: [...each.functions],
    teams: each.teams.size,
  }));
  return { teams, missed: missed.sort((a, b) => b.teams - a.teams) };
}
