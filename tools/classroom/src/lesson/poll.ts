// Timed rounds of voting on the next move.

import { join } from "node:path";
import type { Random } from "@class2048/grid";
import { DIRECTIONS, type Direction } from "@class2048/rules";
import { refusal } from "../errors.ts";
import type { PollView, Tally, Vote } from "../view.ts";
import { loadStored, POSITIVE, saveStored } from "./stored.ts";

const MAX_VOTERS = 2000;
/** Time for the room to see the result and the new board. */
const GAP_MS = 1500;

type State = Omit<PollView, "tally">;

export interface Poll {
  view: () => PollView;
  /** Opens a round, or goes on with one that was paused. */
  start: () => void;
  pause: () => void;
  /** Ends the voting, and drops the round's votes. */
  stop: () => void;
  /** For the rounds to come. One that has begun keeps its time. */
  setSeconds: (seconds: number) => void;
  voteOf: (voter: string) => Vote | undefined;
  vote: (voter: string, round: unknown, direction: Direction) => void;
}

/** `play` makes the winning move, and says whether the game goes on. */
export function openPoll(
  play: (winner: Direction) => Promise<boolean>,
  onChange: () => void,
  lessonFolder: string,
): Poll {
  const path = join(lessonFolder, "voting.json");
  const { seconds = 5 } = loadStored<{ seconds: number }>(path, { seconds: POSITIVE }) ?? {};
  const votes = new Map<string, Direction>();
  // Round numbers start at the current time, so that a vote sent before a restart matches no later round.
  let poll: State = { round: Date.now(), state: "off", seconds, roundMs: seconds * 1000, msLeft: 0 };
  let endsAt = 0;
  let timer: NodeJS.Timeout | undefined;

  const msLeft = (): number =>
    poll.state === "open" ? Math.max(0, Math.round(endsAt - performance.now())) : poll.msLeft;

  const change = (parts: Partial<PollView>): void => {
    clearTimeout(timer);
    poll = { ...poll, ...parts };
    if (poll.state === "open") {
      endsAt = performance.now() + poll.msLeft;
      timer = setTimeout(close, poll.msLeft);
    }
    onChange();
  };

  const newRound = (state: PollView["state"]): void => {
    votes.clear();
    const roundMs = poll.seconds * 1000;
    change({ state, round: poll.round + 1, roundMs, msLeft: roundMs, winner: undefined, byLot: undefined });
  };

  const close = async (): Promise<void> => {
    const { round } = poll;
    const { winner, byLot } = decide(tallyOf(votes.values()), Math.random);
    if (!winner) return newRound("open");
    change({ state: "closed", msLeft: 0, winner, byLot });
    const goesOn = await play(winner);
    // The instructor may have paused or taken over in the meantime.
    if (poll.round === round) timer = setTimeout(() => newRound(goesOn ? "open" : "off"), GAP_MS);
  };

  return {
    view: () => ({ ...poll, msLeft: msLeft(), tally: tallyOf(votes.values()) }),
    start: () => {
      if (poll.state === "off") newRound("open");
      else if (poll.state === "paused") change({ state: "open" });
    },
    pause: () => {
      if (poll.state === "open") change({ state: "paused", msLeft: msLeft() });
      else if (poll.state === "closed") newRound("paused");
    },
    stop: () => newRound("off"),
    setSeconds: (seconds) => {
      saveStored(path, { seconds });
      poll.seconds = seconds;
      onChange();
    },
    voteOf: (voter) => {
      const direction = votes.get(voter);
      return direction && { round: poll.round, direction };
    },
    vote: (voter, round, direction) => {
      if (poll.state === "paused") throw refusal(409, "Voting is paused. Vote when it goes on.");
      if (poll.state !== "open" || round !== poll.round)
        throw refusal(409, "Too late: that round is closed. Vote in the next one.");
      if (votes.size >= MAX_VOTERS && !votes.has(voter)) {
        throw refusal(429, `A round takes ${MAX_VOTERS} votes at most. Vote in the next one.`);
      }
      votes.set(voter, direction);
      onChange();
    },
  };
}

function tallyOf(votes: Iterable<Direction>): Tally {
  const tally = { up: 0, down: 0, left: 0, right: 0 };
  for (const vote of votes) tally[vote]++;
  return tally;
}

/** A tie is broken at random. With no votes there is no winner. */
export function decide(tally: Tally, random: Random): Pick<PollView, "winner" | "byLot"> {
  const most = Math.max(...Object.values(tally));
  if (most === 0) return {};
  const leaders = DIRECTIONS.filter((direction) => tally[direction] === most);
  return { winner: leaders[Math.floor(random() * leaders.length)], byLot: leaders.length > 1 };
}
