// What a team's workbench and the classroom server say to each other, to keep one draft between its devices.
import type { GroupResult, Status } from "@class2048/grader/core";
import type { Credentials } from "./protocol.ts";

export const DRAFT_PATH = "/api/draft";
/** A page sends an edit at its next tick. With nothing to send, it asks for its teammates' this often. */
export const TICK_MS = 150;
export const ASK_MS = 450;

/** The last verdict on a team's code. `lost` has the names of the rubric lines that it does not meet. */
export type Progress = { name: string; status: Status; lost: string[] }[];

export interface DraftRequest extends Credentials {
  version: 1;
  /** The revision of each file that this device has. */
  seen?: Record<string, number>;
  /** Each is made on the revision in `seen`. Null removes a file. */
  edits?: Record<string, string | null>;
  /** The files that this device now writes, whoever wrote them before. */
  take?: string[];
  /** The highest step of help that was opened, by function. */
  help?: Record<string, number>;
  progress?: Progress;
  hand?: boolean;
}

export interface DraftReply {
  team: number;
  /** The group ids of all the team's tasks. */
  tasks: string[];
  ticket: string;
  /** Those that differ from `seen`, all safely on disk. `isOwn`: this device wrote that revision. */
  files: Record<string, { text: string | null; revision: number; isOwn: boolean }>;
  /** The files that another device is writing. */
  locked: string[];
  hand: boolean;
  /** The task's last version, whichever device handed it in. */
  handedIn?: { number: number; score: number; maxScore: number; isPresentCode: boolean };
}

export function progressOf({ functions }: GroupResult): Progress {
  return functions.map(({ name, status, checks }) => ({
    name,
    status,
    lost: status === "fail" ? checks.filter(({ passed }) => !passed).map((check) => check.name) : [],
  }));
}
