// For moveTo, the kind of move that was asked for says what was missed.
import { kindOfMove, type MoveKind, RULES } from "@class2048/rules";
import { isUnchanged } from "../../grade/judge/judge.ts";
import { type Diagnosis, type Evidence, otherwise } from "../diagnosis.ts";
import { describeAccess } from "../words.ts";

type Move = Evidence & { kind: MoveKind };

export function observeMove({ task, lead, crash }: Evidence): { kind: MoveKind } | false {
  if (RULES[task.id].family !== "moveTo") return false;
  const kind = kindOfMove(lead.given.grid, lead.given.args);
  const hasRun = crash?.kind !== "todo" && crash?.kind !== "missing" && !crash?.duringSetUp;
  return (kind === "off the board" ? hasRun : !crash && !lead.outcome.flaw) && { kind };
}

/** Whether every diagonal and jump that only a test for neighbours could refuse was let through. */
function ignoresDistance({ all }: Evidence): boolean {
  return ["diagonal", "jump"].every((kind) => {
    const tried = all.filter(
      ({ given: { grid, args } }) =>
        kindOfMove(grid, args) === kind && grid[args[0]][args[1]] !== 0 && grid[args[2]][args[3]] === 0,
    );
    return tried.length > 0 && !tried.some(isUnchanged);
  });
}

function firstOffBoard({ lead: { given } }: Evidence): number {
  return given.args.findIndex((index) => index < 0 || index >= given.grid.length);
}

function offBoard(mistake: string, holds: Diagnosis<Move>["holds"], advice: string): Diagnosis<Move> {
  return {
    mistake,
    holds,
    hint: (_, evidence) => {
      const { given, outcome } = evidence.lead;
      const at = firstOffBoard(evidence);
      const rule = `, but ${at % 2 === 0 ? "rows" : "columns"} go from 0 to ${given.grid.length - 1}`;
      return `${given.task.parameters[at]} is ${given.args[at]}${outcome.outOfBounds?.length ? "" : rule}.`;
    },
    advice: (_, { lead }) => {
      const access = lead.outcome.outOfBounds?.at(-1);
      return access ? `${describeAccess(access, lead.given)} ${advice}` : advice;
    },
  };
}

export const MOVES: Diagnosis<Move>[] = [
  offBoard(
    "one past the edge",
    (evidence) => evidence.lead.given.args[firstOffBoard(evidence)] === evidence.lead.given.grid.length,
    "The width itself is already off the board. Is that number checked, and with the right one of > and >=?",
  ),
  offBoard(
    "a bound is not checked",
    ({ kind }) => kind === "off the board",
    "All four numbers need checking, at both ends, before the board is touched.",
  ),
  {
    mistake: "wrong type returned",
    holds: ({ lead }) => typeof lead.outcome.returned !== "boolean" && lead.fault === "wrong-return",
    hint: "Every path through moveTo must end by returning true or false.",
  },
  {
    mistake: "neighbours are not checked",
    holds: (evidence) =>
      ["same cell", "diagonal", "jump"].includes(evidence.kind) && ignoresDistance(evidence),
    hint: "These cells are not neighbours, and diagonals and long jumps are all let through.",
    advice: "A tile may only go one cell up, down, left or right. Does anything in moveTo refuse the rest?",
  },
  {
    mistake: "a cell moves into itself",
    holds: ({ kind }) => kind === "same cell",
    hint: "From and to are the same cell.",
    advice: "A cell is not its own neighbour: which line refuses a move when both differences are 0?",
  },
  {
    mistake: "diagonal moves",
    holds: ({ kind }) => kind === "diagonal",
    hint: "These cells touch only at a corner.",
    advice: "Between neighbours, the row or the column changes, never both.",
  },
  {
    mistake: "long jumps",
    holds: ({ kind }) => kind === "jump",
    hint: "These cells are more than one step apart.",
    advice: "Check the distance in rows and in columns, in both directions.",
  },
  {
    mistake: "empty source not checked",
    holds: ({ kind }) => kind === "empty source",
    hint: "The cell moved from is empty, so there is nothing to move.",
    advice: "Check that before you compare the two cells.",
  },
  {
    mistake: "different tiles merge",
    holds: ({ kind }) => kind === "different tiles",
    hint: "These two tiles differ, so neither may move.",
    advice: "Only an empty cell or an equal tile can be moved into.",
  },
  {
    mistake: "moved but returned false",
    holds: ({ lead }) => lead.fault === "wrong-return",
    hint: "The move was made, so it must return true.",
    advice: "The passes rely on that.",
  },
  {
    mistake: "a legal move is refused",
    holds: ({ lead }) => isUnchanged(lead),
    hint: (_, { kind }) => `This is a legal ${kind} between neighbours, but the board did not change.`,
    advice: "Which of your conditions turns it down? Row 0, column 0 and the last of each are on the board.",
  },
  {
    mistake: "a move is made wrongly",
    holds: otherwise,
    hint: (_, { kind }) =>
      `After a ${kind}, the cell moved from is empty and the other holds ${kind === "step" ? "the tile" : "the sum of both"}.`,
    advice: "Check both assignments, and their order.",
  },
];
