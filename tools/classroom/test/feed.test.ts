import { afterEach, expect, test, vi } from "vitest";
import { makeFeed } from "../src/server/feed.ts";

afterEach(() => vi.useRealTimers());

test("the feed sends less often while sending is slow, and loses no change", () => {
  vi.useFakeTimers();
  let [votes, writeMs, now] = [0, 0, 0];
  vi.spyOn(performance, "now").mockImplementation(() => now);
  const sent = [];
  const write = (bytes) => {
    now += writeMs;
    sent.push(JSON.parse(String(bytes).replace("data: ", "")).poll);
  };
  const feed = makeFeed({ poll: () => votes }, () => undefined);
  const response = {
    socket: { write, on() {} },
    removeHeader() {},
    writeHead: () => ({ flushHeaders() {} }),
  };
  feed.add(response, { isInstructor: true });

  const waitAfterVote = () => {
    votes++;
    feed.changed("poll");
    const startedAt = Date.now();
    vi.advanceTimersToNextTimer();
    expect(sent.at(-1)).toBe(votes);
    return Date.now() - startedAt;
  };
  const waits = [0, 100, 100, 0, 0].map((ms) => {
    writeMs = ms;
    return waitAfterVote();
  });
  expect(waits).toEqual([30, 30, 300, 300, 30]);
});
