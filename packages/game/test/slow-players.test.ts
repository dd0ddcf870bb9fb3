import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { withSlowCallLimit } from "../src/players.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test("a function that is always slow is benched, and one that is slow now and then is not", () => {
  const callsMade = (slowEvery: number) => {
    let calls = 0;
    const { moveRight } = withSlowCallLimit({
      moveRight: ({ grid }) => {
        if (++calls % slowEvery === 0) vi.advanceTimersByTime(800);
        return { grid, returned: "undefined" };
      },
    });
    for (let at = 0; at < 200; at++) moveRight({ grid: [], args: [], seed: 0 });
    return calls;
  };
  expect([callsMade(1), callsMade(20)]).toEqual([5, 200]);
});
