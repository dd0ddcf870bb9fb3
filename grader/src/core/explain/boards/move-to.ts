import { kindOfMove, type MoveKind } from "@class2048/rules";
import type { JudgedCall } from "../../grade/judge/judge.ts";
import type { Evidence, Hint } from "../diagnosis.ts";
import { describeAccess } from "./bounds.ts";
import { isUnchanged } from "./general.ts";

const NOT_REFUSED: Record<Exclude<MoveKind, "step" | "merge" | "off the board">, Hint> = {
  "same cell": {
    mistake: "a cell moves into itself",
    text: "From and to are the same cell. A cell is not its own neighbour: which line refuses a move when both differences are 0?",
  },
  diagonal: {
    mistake: "diagonal moves",
    text: "These cells touch only at a corner. Between neighbours, the row or the column changes, never both.",
  },
  jump: {
    mistake: "long jumps",
    text: "These cells are more than one step apart. Check the distance in rows and in columns, in both directions.",
  },
  "empty source": {
    mistake: "empty source not checked",
    text: "The cell moved from is empty, so there is nothing to move. Check that before you compare the two cells.",
  },
  "different tiles": {
    mistake: "different tiles merge",
    text: "These two tiles differ, so neither may move. Only an empty cell or an equal tile can be moved into.",
  },
};

const NO_NEIGHBOUR_TEST: Hint = {
  mistake: "neighbours are not checked",
  text: "These cells are not neighbours, and diagonals and long jumps are all let through. A tile may only go one cell up, down, left or right. Does anything in moveTo refuse the rest?",
};

/** Whether every diagonal and jump that only a test for neighbours could refuse was let through. */
function ignoresDistance({ all }: Evidence): boolean {
  return ["diagonal", "jump"].every((kind) => {
    const tried = all.filter(({ given: { grid, args } }) => {
      return kindOfMove(grid, args) === kind && grid[args[0]][args[1]] !== 0 && grid[args[2]][args[3]] === 0;
    });
    return tried.length > 0 && tried.every((judged) => !isUnchanged(judged));
  });
}

function hintForOffBoard({ given, outcome }: JudgedCall): Hint {
  const size = given.grid.length;
  const at = given.args.findIndex((index) => index < 0 || index >= size);
  const [index, name] = [given.args[at], given.task.parameters[at]];
  const access = outcome.outOfBounds?.at(-1);
  const seen = access
    ? `${name} is ${index}. ${describeAccess(access, given, "board")}`
    : `${name} is ${index}, but ${at % 2 === 0 ? "rows" : "columns"} go from 0 to ${size - 1}.`;
  if (index === size) {
    const advice =
      "The width itself is already off the board. Is that number checked, and with the right one of > and >=?";
    return { mistake: "one past the edge", text: `${seen} ${advice}` };
  }
  return {
    mistake: "a bound is not checked",
    text: `${seen} All four numbers need checking, at both ends, before the board is touched.`,
  };
}

/** For moveTo, the kind of move that was asked for says what was missed. */
export function hintForMoveTo(evidence: Evidence): Hint | undefined {
  const { lead } = evidence;
  const kind = kindOfMove(lead.given.grid, lead.given.args);
  if (kind === "off the board") return hintForOffBoard(lead);
  if (lead.outcome.crash || lead.outcome.flaw) return undefined;
  if (typeof lead.outcome.returned !== "boolean" && lead.fault === "wrong-return") {
    return {
      mistake: "wrong type returned",
      text: "Every path through moveTo must end by returning true or false.",
    };
  }
  if (["same cell", "diagonal", "jump"].includes(kind) && ignoresDistance(evidence)) return NO_NEIGHBOUR_TEST;
  if (kind !== "step" && kind !== "merge") return NOT_REFUSED[kind];
  if (lead.fault === "wrong-return")
    return {
      mistake: "moved but returned false",
      text: "The move was made, so it must return true. The passes rely on that.",
    };
  if (isUnchanged(lead)) {
    const text = `This is a legal ${kind} between neighbours, but the board did not change. Which of your conditions turns it down? Row 0, column 0 and the last of each are on the board.`;
    return { mistake: "a legal move is refused", text };
  }
  const text = `After a ${kind}, the cell moved from is empty and the other holds ${kind === "step" ? "the tile" : "the sum of both"}. Check both assignments, and their order.`;
  return { mistake: "a move is made wrongly", text };
}
