import { seededRandom } from "@class2048/grid";
import { tempFolder } from "@class2048/test-kit";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { decide, openPoll } from "../src/lesson/poll.ts";
import { makeRateLimiter } from "../src/server/rate-limiter.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function startedPoll(goesOn = true) {
  const play = vi.fn(async () => goesOn);
  const poll = openPoll(play, () => {}, tempFolder());
  poll.start();
  return { poll, play, round: poll.view().round };
}

test("a browser has one vote in a round, and may change it", async () => {
  const { poll, play, round } = startedPoll();
  for (const direction of ["up", "up", "up", "left"] as const) poll.vote("a", round, direction);
  poll.vote("b", round, "left");
  poll.vote("c", round, "up");
  expect(poll.view().tally).toEqual({ up: 1, down: 0, left: 2, right: 0 });
  await vi.advanceTimersByTimeAsync(7000);
  expect(play.mock.calls).toEqual([["left"]]);
  expect(poll.view()).toMatchObject({ state: "open", tally: { left: 0 } });
  expect(() => poll.vote("d", round, "up")).toThrow("closed");
});

test("a pause keeps the votes and the time left", async () => {
  const { poll, play, round } = startedPoll();
  poll.vote("a", round, "down");
  await vi.advanceTimersByTimeAsync(2000);
  poll.pause();
  await vi.advanceTimersByTimeAsync(60_000);
  expect(() => poll.vote("b", round, "up")).toThrow("paused");
  poll.start();
  expect(poll.view()).toMatchObject({ round, msLeft: 3000, tally: { down: 1 } });
  expect(play).not.toHaveBeenCalled();
});

test("nothing moves after a round with no votes, or once the instructor has taken over", async () => {
  const { poll, play } = startedPoll();
  await vi.advanceTimersByTimeAsync(6000);
  poll.vote("a", poll.view().round, "down");
  poll.stop();
  await vi.advanceTimersByTimeAsync(60_000);
  expect(play).not.toHaveBeenCalled();
});

test("a new length leaves the open round its time and its votes", async () => {
  const { poll, round } = startedPoll();
  poll.vote("a", round, "down");
  poll.setSeconds(2);
  await vi.advanceTimersByTimeAsync(4000);
  expect(poll.view()).toMatchObject({
    round,
    state: "open",
    msLeft: 1000,
    roundMs: 5000,
    tally: { down: 1 },
  });
  await vi.advanceTimersByTimeAsync(2500);
  expect(poll.view()).toMatchObject({ round: round + 1, msLeft: 2000, roundMs: 2000 });
});

test("voting ends with the game", async () => {
  const { poll, round } = startedPoll(false);
  poll.vote("a", round, "down");
  await vi.advanceTimersByTimeAsync(7000);
  expect(poll.view().state).toBe("off");
});

test("a tie is shared evenly among the leaders alone", () => {
  const random = seededRandom(1);
  const wins = { up: 0, down: 0, left: 0, right: 0 };
  for (let at = 0; at < 9000; at++) wins[decide({ up: 4, down: 3, left: 4, right: 4 }, random).winner]++;
  expect(wins.down).toBe(0);
  for (const count of [wins.up, wins.left, wins.right]) expect(Math.abs(count - 3000)).toBeLessThan(200);
});

test("a rate limiter refills with time, but never past its size", () => {
  const limiter = makeRateLimiter(2, 1);
  const threeTries = () => [1, 2, 3].map(() => limiter.spend("a"));
  expect(threeTries()).toEqual([true, true, false]);
  vi.advanceTimersByTime(1000);
  expect(threeTries()).toEqual([true, false, false]);
  vi.advanceTimersByTime(60_000);
  expect(threeTries()).toEqual([true, true, false]);
});
