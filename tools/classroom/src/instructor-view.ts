// What the server tells the instructor's own page, and nobody else.
import type { GroupResult } from "@class2048/grader";
import type { Progress } from "./submit/sharing.ts";
import type { Route } from "./view.ts";

/** The most urgent first. */
export const NEEDS = [
  "hand",
  "not joined",
  "not begun",
  "stuck",
  "working",
  "not handed in",
  "done",
] as const;
export type Need = (typeof NEEDS)[number];

interface Marked {
  number: number;
  score: number;
  maxScore: number;
}

/** A team on one of its tasks. */
export interface TeamRow {
  key: string;
  team: number;
  task: string;
  need: Need;
  /** How long it has had that need. */
  minutes: number;
  /** The functions that do not pass yet. */
  open: Progress;
  help: Record<string, number>;
  devices: number;
  best?: Marked;
}

export interface Overview {
  teams: TeamRow[];
  /** The rubric lines that teams are missing now, the commonest first. */
  missed: { line: string; functions: string[]; teams: number }[];
}

export interface TeamWork {
  files: Record<string, string>;
  /** Of `files`. */
  result?: GroupResult;
  notes: string;
  boards?: string;
  /** The newest first. */
  versions: (Marked & { route: Route; receivedAt: string })[];
  /** Notes and boards that a hand-in replaced. */
  earlier: { path: string; text: string; at: number }[];
}
