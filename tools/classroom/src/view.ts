// What the server tells the pages. Anyone in the room can read a View, so it holds no student's text.
import type { GameCall, Turn } from "@class2048/game";
import type { GroupResult, Status } from "@class2048/grader";
import type { Direction, FunctionName } from "@class2048/rules";
import type { Sources } from "@class2048/sandbox";

export const ROUND_SECONDS: number[] = [2, 3, 5, 10, 20];
export const HEARTBEAT_MS = 2000;
/** The header and the meta tag that hold a lesson's id, and the status of a request that has another lesson's. */
export const LESSON_HEADER = "class2048-lesson";
export const LESSON_OVER = 410;

/** Code that has not been handed in has this in place of a version's number. */
export const DRAFT_NUMBER = 0;

/** How a version arrived. */
export type Route = "submit" | "folder" | "drop";

/** A team's progress on one task. */
export interface Standing {
  status: Status;
  functions: { name: string; status: Status; optional?: boolean }[];
  inUse?: { number: number; route: Route };
  /** The number of the newest version, in use or not. */
  latest: number;
  grading: boolean;
}

export interface TeamStanding extends Standing {
  team: number;
  /**
   * Names this pair of team and task in `codes`, `codes/KEY`, `groups/KEY` and `drop?card=KEY`.
   * It is the group's id if the task has one team, and otherwise as in "4.11": task 4, team 11.
   */
  key: string;
  /** How many of its functions pass. */
  passing: number;
}

/** A task. Its own standing is that of its leading team. */
export interface Card extends Standing {
  id: string;
  teams: TeamStanding[];
}

/** A call that the referee found wrong. */
export interface CaughtCall extends NonNullable<GameCall["fault"]> {
  id: string;
  function: FunctionName;
  group: string;
  /** The number of the version that took the step. */
  versionNumber: number;
  /** In a lesson with --teams. */
  team?: number;
  kept: boolean;
}

export interface ClassGame {
  turn: Turn;
  /** Counts every turn of the lesson, so that a page can tell a new one from one sent again. */
  number: number;
  best: number;
  /** In a lesson with --teams: the team whose code was given this turn's steps, by group id. */
  teams?: Record<string, number>;
  /** The catches of this turn. */
  catches: CaughtCall[];
}

export type Tally = Record<Direction, number>;

export interface PollView {
  round: number;
  state: "off" | "open" | "paused" | "closed";
  /** The length of the rounds to come. */
  seconds: number;
  /** The length of this round. */
  roundMs: number;
  msLeft: number;
  tally: Tally;
  /** In a closed round. */
  winner?: Direction;
  byLot?: boolean;
}

export interface Vote {
  round: number;
  direction: Direction;
}

export interface Room {
  address: string;
  lan: boolean;
}

/** A page is sent all of it when it connects, and after that only the parts that change. */
export interface View {
  room: Room;
  cards: Card[];
  game: ClassGame;
  poll: PollView;
  /** The work that the instructor has sent to the projector. */
  shown: { task: string; key: string; at: number } | null;
  /** How many students' browsers are connected. */
  present: number;
  /** This browser's own, sent to its pages alone. */
  vote?: Vote;
}

export interface ShownVersion {
  number: number;
  result: GroupResult;
  /** Only a draft comes with its code. */
  sources?: Sources;
}

/** For the instructor alone, since a finding can quote a team's code. */
export type Details = Partial<Record<"inUse" | "latest" | "draft", ShownVersion>>;
