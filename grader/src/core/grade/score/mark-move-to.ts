// The rubric's tests for moveTo. The kind of move that was asked for decides which line a call belongs to.
import {
  distance,
  endsOf,
  isOnBoard,
  kindOfMove,
  type MoveKind,
  STANDARD_SIZE,
  sameGrid,
} from "@class2048/rules";
import type { Case } from "../checks/check.ts";
import type { Call, Marker, Tally } from "./tally.ts";

/** Each edge: the axis, the last index on the board, and the first that is off it. */
const EDGES: Record<string, [axis: number, last: number, off: number]> = {
  top: [0, 0, -1],
  bottom: [0, STANDARD_SIZE - 1, STANDARD_SIZE],
  left: [1, 0, -1],
  right: [1, STANDARD_SIZE - 1, STANDARD_SIZE],
};
/** A little under one direction of the four. */
const LEAST_MADE = 1 / 5;

function uses({ judged }: Call, axis: number, index: number): boolean {
  return endsOf(judged.given.args).some((cell) => cell[axis] === index);
}

function leavesRightBoard({ judged, grid }: Call): boolean {
  return sameGrid(judged.answer.grid, grid);
}

function fillsTarget({ judged: { given, answer }, grid }: Call): boolean {
  const [, [row, col]] = endsOf(given.args);
  return grid[row][col] === answer.grid[row][col];
}

function startsAtATile({ judged: { given } }: Call): boolean {
  return given.grid[given.args[0]][given.args[1]] !== 0;
}

function tally(calls: Call[]): Tally {
  const ofKind = (...kinds: MoveKind[]): Call[] =>
    calls.filter(({ judged: { given } }) => kinds.includes(kindOfMove(given.grid, given.args)));
  // Code that never says false has one mistake, in what it returns, and not one in each refusal.
  const canRefuse = calls.some(({ returned }) => returned === false);
  const isLetThrough = (call: Call): boolean =>
    !call.isFinished ||
    Boolean(call.judged.outcome.flaw) ||
    !leavesRightBoard(call) ||
    (canRefuse && call.returned === true);
  const [steps, merges] = [ofKind("step"), ofKind("merge")];
  const legal = [...steps, ...merges];

  const edges = Object.entries(EDGES).map(([edge, [axis, last, off]]) => {
    const atEdge = legal.filter((call) => uses(call, axis, last));
    const isShut = !atEdge.some(fillsTarget) && legal.some(fillsTarget);
    return {
      edge,
      refused: isShut ? atEdge : [],
      allowed: ofKind("off the board").filter((call) => uses(call, axis, off) && isLetThrough(call)),
    };
  });
  const isWrong = (call: Call): boolean =>
    !leavesRightBoard(call) && !edges.some(({ refused }) => refused.includes(call));
  const wrongSteps = steps.filter(isWrong);
  // Where a step goes wrong too, a merge is asked only for the sum.
  const stepIsWrong = new Set(wrongSteps.map(({ judged }) => String(judged.given.args)));
  const mergesAnywhere = merges.some(fillsTarget);
  const wrongMerges = merges.filter(
    (call) => isWrong(call) && !(mergesAnywhere && stepIsWrong.has(String(call.judged.given.args))),
  );
  const shareMade = (some: Call[]): number => some.filter(fillsTarget).length / some.length;
  return {
    isUnderway: Math.max(shareMade(steps), shareMade(merges)) >= LEAST_MADE,
    misses: {
      step: wrongSteps,
      merge: shareMade(merges) < LEAST_MADE ? merges : wrongMerges,
      ...Object.fromEntries(edges.map(({ edge, refused, allowed }) => [edge, [...refused, ...allowed]])),
      apart: ofKind("same cell", "diagonal", "jump").filter(
        (call) => startsAtATile(call) && isLetThrough(call),
      ),
      emptySource: ofKind("empty source").filter(isLetThrough),
      different: ofKind("different tiles").filter(isLetThrough),
      rest: calls.filter(
        ({ isFinished, returned, judged }) =>
          isFinished &&
          (typeof returned !== "boolean" ||
            (judged.fault === "wrong-return" && (returned === false || !canRefuse))),
      ),
    },
  };
}

/** `checked` are the boards of its checks. Of moves off the board, it takes single steps over one edge. */
export function moveToMarker(checked: Case[]): Marker {
  const isPlain = ({ grid, args }: Case): boolean => {
    const [from, to] = endsOf(args);
    const onBoard = [from, to].filter((cell) => isOnBoard(cell, STANDARD_SIZE)).length;
    return grid.length === STANDARD_SIZE && (onBoard === 2 || (onBoard === 1 && distance(from, to) === 1));
  };
  return { cases: checked.filter(isPlain), tally, isStrict: true };
}
