// What counts for a team, and every reason to write no grade, as data. questions.ts has their words.
import type { AttemptRule } from "./adjustments.ts";
import type { Graded, HandIn } from "./read-results.ts";
import type { Student } from "./roster.ts";
import type { Team } from "./teams.ts";

export type Grade = number | "EX";

export interface Claim {
  team: Team;
  /** All that is surely the team's. */
  handIns: HandIn[];
  tasks: string[];
  counted: Graded[];
  /** Its other attempts at those tasks. */
  passedOver: Graded[];
  /** Tasks with no work, which count as 0. */
  missing: { id: string; maxScore: number }[];
  doubts: Doubt[];
}

export type Doubt =
  | { kind: "owner"; handIn: HandIn; likely: Team[]; isLikely: boolean }
  | { kind: "unplaced" }
  | { kind: "attempts"; results: Graded[]; rule?: AttemptRule }
  | { kind: "unread"; handIn: HandIn; counted: Graded[]; files: string[] }
  | { kind: "inherited"; team: Team; result: Graded; sharers: Team[]; isLikelyOwn: boolean }
  | { kind: "copy"; claim: Claim; borrowed: Graded[] }
  | { kind: "no work" | "starter"; claim: Claim }
  | { kind: "tasks"; team: Team; why: "rows" | "lesson" | "work"; likely: string[] }
  | { kind: "no maximum"; team: Team; task: string }
  | { kind: "together"; isLikely: boolean }
  | { kind: "section"; sections: string[] }
  | { kind: "column"; titles: string[]; newTitle: string }
  | { kind: "row"; student: Student; flaw: string }
  | { kind: "no team" | "no points"; student: Student }
  | { kind: "excused"; student: Student; grade?: Grade }
  | { kind: "over"; grade: number };
