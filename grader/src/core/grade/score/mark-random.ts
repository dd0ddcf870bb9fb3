// The rubric's tests for functions that place random tiles. Which cells and values come up is judged in rubric.ts.
import { cellsOf, emptyCells, RULES, STANDARD_SIZE, sameGrid, type Task, tilesOf } from "@class2048/rules";
import type { Case } from "../checks/check.ts";
import type { JudgedCall } from "../judge/judge.ts";
import { type Call, isBroken, isMet, type Marker, type Tally, unlessShown } from "./tally.ts";

/** The cells that differ from the board before any new tile: what each was, and what it is. */
function changesOf({ judged: { answer }, grid }: Call): { from: number; to: number }[] {
  return cellsOf(grid.length)
    .map(([row, col]) => ({ from: answer.grid[row][col], to: grid[row][col] }))
    .filter(({ from, to }) => from !== to);
}

function added(call: Call): number[] {
  return changesOf(call).flatMap(({ from, to }) => (from === 0 ? [to] : []));
}

function tallyPlacing(calls: Call[]): Tally {
  const hasRoom = ({ judged: { given } }: Call): boolean =>
    emptyCells(given.grid).length >= (given.args[0] ?? 1);
  const hasWrongCount = (call: Call): boolean => added(call).length !== call.judged.answer.newTiles?.count;
  const withRoom = calls.filter(hasRoom);
  const wanted = withRoom.filter(({ judged }) => judged.answer.newTiles?.count);
  const count = withRoom.filter((call) => !isBroken(call.judged) && hasWrongCount(call));
  const places = unlessShown(wanted, (call) => added(call).length > 0);
  const varies = wanted.some(({ judged, grid }, at) => {
    const before = wanted[at - 1];
    const isSameCall =
      before &&
      sameGrid(before.judged.given.grid, judged.given.grid) &&
      String(before.judged.given.args) === String(judged.given.args);
    return isSameCall && String(emptyCells(before.grid)) !== String(emptyCells(grid));
  });
  // A function that miscounts cannot show whether it would fill the board.
  const isFair = ({ judged }: Call): boolean => judged.given.args.length === 0 || isMet(count);
  return {
    isUnderway: isMet(places) && varies,
    misses: {
      places,
      count,
      keeps: withRoom.filter(
        (call) => !isBroken(call.judged) && changesOf(call).some(({ from }) => from !== 0),
      ),
      values: withRoom.filter((call) =>
        added(call).some((tile) => !call.judged.answer.newTiles?.values.includes(tile)),
      ),
      noRoom: calls.filter(
        (call) =>
          !hasRoom(call) &&
          (isBroken(call.judged) ||
            (isFair(call) && (hasWrongCount(call) || changesOf(call).some(({ from }) => from !== 0)))),
      ),
    },
  };
}

function tallyNewGame(task: Task, calls: Call[], failures: JudgedCall[]): Tally {
  const isConstructor = RULES[task.id].given === "a width";
  // A constructor that crashes makes no game, so there is no board to look at.
  const made = (call: Call): boolean =>
    (call.isFinished || !isConstructor) && call.judged.outcome.grid.length > 0;
  const hasOldTiles = ({ judged, grid }: Call): boolean =>
    cellsOf(grid.length).some(
      ([row, col]) => grid[row][col] > 2 && grid[row][col] === judged.given.grid[row][col],
    );
  const isSquare = (call: Call): boolean => made(call) && !call.judged.outcome.flaw && !hasOldTiles(call);
  const used = isConstructor
    ? calls
    : calls.filter(({ judged }) => tilesOf(judged.given.grid).some((tile) => tile > 2));
  const hasNewTwo = (call: Call): boolean =>
    made(call) &&
    cellsOf(call.grid.length).some(
      ([row, col]) => call.grid[row][col] === 2 && call.judged.given.grid[row][col] !== 2,
    );
  const inChecks = failures.map((judged) => ({ judged }));
  // A constructor that fails by itself also fails beside a second game or without random, which then says nothing.
  const failsAlone = [...inChecks, ...calls].some(
    ({ judged: { given, fault } }) => fault && given.task === task && !given.setUp,
  );
  const neverCrashes = calls.every(({ judged }) => !judged.outcome.crash);
  const misses = {
    shares: inChecks.filter(
      ({ judged: { given, fault } }) =>
        given.setUp?.beside && (!failsAlone || given.task !== task || fault === "shared-state"),
    ),
    withoutRandom: inChecks.filter(
      ({ judged }) => neverCrashes && judged.given.setUp?.withoutRandom && judged.outcome.crash,
    ),
    board: [...used.filter((call) => call.isFinished && !isSquare(call)), ...unlessShown(used, isSquare)],
    single: [
      ...used.filter(
        (call) =>
          call.isFinished &&
          isSquare(call) &&
          !tilesOf(call.grid).every((tile, at) => tile === 2 && at === 0),
      ),
      ...unlessShown(used, hasNewTwo),
    ],
    score: [
      ...used.filter(({ isFinished, judged }) => isFinished && judged.outcome.numbers?.[1] !== 0),
      ...unlessShown(used, ({ isFinished }) => isFinished),
    ],
  };
  return { misses, isUnderway: used.some(isSquare) || used.some(hasNewTwo) };
}

/** `checked` are the boards of the function's checks, and `failures` the calls that went wrong there. A new game is made at every width. */
export function randomMarker(task: Task, checked: Case[], failures: JudgedCall[]): Marker {
  const { clears } = RULES[task.id];
  const cases = checked.filter(({ grid, setUp }) => (clears ? !setUp : grid.length === STANDARD_SIZE));
  return {
    cases,
    tally: clears ? (calls) => tallyNewGame(task, calls, failures) : tallyPlacing,
    isStrict: true,
  };
}
