// Checks that take more than one call, or more than one instance.
import { type Grid, parseGrid } from "@class2048/grid";
import { fromLines, RULES, type Task, withTile } from "@class2048/rules";
import type { Call } from "@class2048/sandbox/core";
import { checkerboard, gridOf, times } from "../checks/boards.ts";
import { type Case, type Check, makeCase } from "../checks/check.ts";
import { lineAlone } from "../checks/line-checks.ts";
import { afterCalls, type TaskCall } from "../checks/repeated-calls.ts";

function secondCall(task: Task, start: Grid, firstArgs: number[], args: number[]): Case {
  return afterCalls(start, [{ task, args: firstArgs }], { task, args });
}

function callsOf(task: Task): TaskCall[] {
  const moves = [
    [0, 0, 0, 1],
    [0, 2, 0, 1],
    [0, 1, 0, 2],
  ];
  return task.name === "moveTo" ? moves.map((args) => ({ task, args })) : [{ task, args: [] }];
}

/** Every other check makes a new game for each call, which hides whatever a field keeps between calls. */
export function playOnCheck(task: Task, working: Task[]): Check {
  const turned = (text: string): Grid => fromLines(parseGrid(text), RULES[task.id].toward ?? "left");
  const full = gridOf(4, () => 2);
  const oneGap = withTile(full, [1, 2], 0);
  const starts = [
    turned("2 2 4 4 / 4 . . . / . . . . / . . . 2"),
    turned("2048 2048 . . / . . . 2 / 1024 . 1024 . / . . . ."),
    parseGrid("2 2 4 8 / . . . . / . . . . / . . . ."),
    full,
    oneGap,
  ];
  const ownCalls = callsOf(task).flatMap((call) => times(4, (more) => times(more + 1, () => call)));
  const otherCalls = working.flatMap(callsOf).map((call) => [call]);
  const cases = [...ownCalls, ...otherCalls].flatMap((calls) =>
    starts.flatMap((start) => callsOf(task).map((call) => afterCalls(start, calls, call))),
  );
  // Does it leave the game fit for the others? A pass is asked only once moveTo is known to.
  const isToBlame = task.part !== 5 || working.some(({ name }) => name === "moveTo");
  const followers = isToBlame && task.name !== "reset" ? working.filter(({ part }) => part === 3) : [];
  for (const follower of followers) {
    cases.push(
      ...starts.map((start) => afterCalls(start, callsOf(task).slice(0, 1), { task: follower, args: [] })),
    );
  }
  if (task.name === "reset")
    cases.push(afterCalls(checkerboard(), working.flatMap(callsOf), { task, args: [] }));
  if (task.name === "placeRandom" || task.name === "numBlanks") {
    // A full board, and then room again, as after a merge.
    const onFullBoard = { grid: full, calls: [{ name: task.name, args: [] }] };
    cases.push(makeCase(task, oneGap, [], 1, { earlier: onFullBoard }));
  }
  return { name: "works again and again in one game", cases };
}

export function scoreCheck(task: Task): Check {
  const { toward } = RULES[task.id];
  const name = "keeps the score at the highest tile";
  if (toward) {
    const chains = ["4 2 2 .", "8 8 . 2", "2 2 4 8"].map((text) =>
      text.split(" ").map((cell) => Number(cell) || 0),
    );
    const highThenLow = fromLines(parseGrid("8 8 . . / 2 . 2 . / . . . . / . . . ."), toward);
    const starts = [...chains.map((line) => lineAlone(line, 0, toward)), highThenLow];
    return { name, cases: starts.map((start) => secondCall(task, start, [], [])) };
  }
  const rows = ["2 2 2 2", "4 4 2 2", "2 2 4 4", "8 8 2 .", "8 8 2 4"];
  const starts = rows.map((row) => parseGrid(`${row}${" / . . . .".repeat(3)}`));
  return {
    name,
    cases: starts.map((start) => secondCall(task, start, [0, 0, 0, 1], [0, 2, 0, 3])),
  };
}

/** `working` are members already known to be right, so that whatever goes wrong here is reset's doing. */
export function afterResetCheck(working: Task[]): Check {
  const cases = working.flatMap((task) => {
    const { family, toward = "left" } = RULES[task.id];
    if (family !== "pass" && family !== "moveTo") return [];
    const args = family === "pass" ? [] : [0, 1, 0, 0];
    const calls: Call[] = [
      { name: task.name, args },
      { name: "reset", args: [] },
    ];
    const earlier = { grid: lineAlone([64, 64, 0, 0], 0, toward), calls };
    return [makeCase(task, lineAlone([2, 2, 0, 0], 0, toward), args, 1, { earlier })];
  });
  return { name: "forgets the game before", cases };
}

/** The second game makes the same call, with higher tiles. */
function besidePlayedGame(task: Task): Case[] {
  const [{ args }] = callsOf(task);
  const holding = (tile: number): Grid => lineAlone([tile, tile, 0, 0], 0, RULES[task.id].toward ?? "left");
  const earlier = { grid: holding(64), calls: [{ name: task.name, args }] };
  return times(3, (seed) => makeCase(task, holding(2), args, seed, { beside: 4, earlier }));
}

/** A second game is made just before each call. Neither may notice the other. */
export function sideBySideCheck(constructorTask: Task, working: Task[]): Check {
  const widths = [
    [3, 5],
    [5, 3],
    [4, 4],
  ];
  const cases = [constructorTask, ...working].flatMap((task) =>
    widths.map(([size, beside]) => {
      const last = size - 1;
      const args = task.name === "moveTo" ? [last, last - 1, last, last] : [];
      const full = task.name === "placeRandom" ? checkerboard(size) : gridOf(size, () => 2);
      const grid = task === constructorTask ? gridOf(size, () => 0) : full;
      if (task.name === "placeRandom" || task.name === "numBlanks") grid[last][last] = 0;
      return makeCase(task, grid, args, 1, { beside });
    }),
  );
  return { name: "makes games that share nothing", cases: [...cases, ...working.flatMap(besidePlayedGame)] };
}
