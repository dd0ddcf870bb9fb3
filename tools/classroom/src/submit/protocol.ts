// What `submit` and the classroom server say to each other.
import { type GroupResult, hasBegun } from "@class2048/grader/core";
import { GROUPS } from "@class2048/rules";

export const DEFAULT_PORT = 2048;
export const HAND_IN_PATH = "/api/hand-in";
export const MAX_HAND_IN_BYTES = 400_000;
/** What the instructor drops may be the zip of a whole students' copy. */
export const MAX_DROP_BYTES = 20_000_000;

export interface Credentials {
  code: string;
  /** From an earlier answer. It gets a team past a lock-out that a neighbour's guessing has caused. */
  ticket?: string;
  /** One of the team's tasks. By default, the one that the code starts with. */
  task?: string;
  /** Tells a sender's newer notes from a teammate's. By default, the sender's address. */
  device?: string;
}

export interface HandIn extends Credentials {
  version: 1;
  files: Record<string, string>;
  /** The text of NOTES.md. */
  notes?: string;
  /** The text of boards.yaml. */
  boards?: string;
}

export interface Receipt {
  version: 1;
  /** This is the group's first, second, third… version. */
  number: number;
  /** The number of the version that the game uses. */
  inUse: number;
  result: GroupResult;
  /** Which of "notes" and "boards" came with something written in them. */
  arrived?: string[];
  /** No new code came, so the other fields are of the last version, or of the starter as version 0. */
  hasNoNewCode?: boolean;
  /** For a drop, in a lesson with --teams. */
  team?: number;
  ticket?: string;
}

/** A code as it is printed, such as 4-KXQ7-M2PD, however it was typed. It starts with its group's number. */
export function readCode(typed: string): string | undefined {
  const bare = typed.toUpperCase().replace(/[\s\p{Pd}]/gu, "");
  const [, groupId, ...blocks] = bare.match(/^(\d+)([A-Z0-9]{4})([A-Z0-9]{4})$/) ?? [];
  return GROUPS.some(({ id }) => id === groupId) ? [groupId, ...blocks].join("-") : undefined;
}

export function groupIdOf(code: string): string {
  return code.split("-")[0];
}

/** Says why `takesOver` kept the older version. */
function whyKept(result: GroupResult): string {
  if (!hasBegun(result)) return "every function in yours is still to do";
  const names = result.functions.filter(({ status }) => status !== "pass").map(({ name }) => name);
  return `${names.join(" or ")} passes there and not in yours`;
}

export function describeArrival({ arrived = [], hasNoNewCode, number }: Receipt): string {
  if (arrived.length === 0) return "";
  const code = number > 0 ? `Your team's code is still version ${number}.` : "No code is handed in yet.";
  return `Your ${arrived.join(" and ")} have arrived.${hasNoNewCode ? ` ${code}` : ""}`;
}

/** `howAgain` is a sentence on handing in again. */
export function whatNext({ number, inUse, result }: Receipt, howAgain: string): string {
  if (inUse !== number)
    return `The game keeps version ${inUse}, because ${whyKept(result)}. Yours is saved too.`;
  if (result.functions.every((each) => each.status === "pass"))
    return "The class's game now runs on your code.";
  return `A stand-in takes any step that your code cannot. ${howAgain}`;
}
