import { endsOf, isOnBoard, kindOfMove, type MoveKind, RULES } from "@class2048/rules";
import { textOf } from "@class2048/sandbox/core";
import type { ClueFinder } from "./clue.ts";

const REASONS: Partial<Record<MoveKind, string>> = {
  jump: "those cells are not neighbours",
  diagonal: "those cells touch only at a corner",
  "same cell": "that is the same cell twice",
  "off the board": "that leads off the board",
};

const HINT = {
  mistake: "a pass asks for a move that is not allowed",
  text: "A tile that should move stays, because moveTo turns down what it is asked. Which cell do you send the tile to?",
};

/** A pass asked moveTo to move a tile that has to move, in a way that is never allowed. */
export const refusedMove: ClueFinder = ({ task, lead, steps, recorder }) => {
  if (RULES[task.id].family !== "pass" || lead.fault !== "wrong-result") return undefined;
  const { given, answer, outcome } = lead;
  for (const { name, args, returned } of outcome.innerCalls ?? []) {
    if (name !== "moveTo" || returned !== false || args.length < 4) continue;
    const [[row, col]] = endsOf(args as number[]);
    const reason = REASONS[kindOfMove(given.grid, args as number[])];
    const shouldMove =
      isOnBoard([row, col], given.grid.length) &&
      given.grid[row]?.[col] &&
      answer.grid[row][col] !== outcome.grid[row][col];
    if (!reason || !shouldMove) continue;
    const callers = steps.filter(
      ({ site }) =>
        /\bmoveTo\(/.test(textOf(recorder.program, site.file, site.node)) && !("body" in site.node),
    );
    const isOnly = new Set(callers.map(({ location }) => location.line)).size === 1;
    const text = `${isOnly ? "This line" : "It"} calls moveTo(${args.join(", ")}), which is refused: ${reason}.`;
    return { text, hint: HINT, place: isOnly ? callers[0] : undefined };
  }
  return undefined;
};
