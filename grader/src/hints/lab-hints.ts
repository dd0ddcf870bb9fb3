import { list } from "@class2048/common";
import {
  endsOf,
  isOnBoard,
  kindOfMove,
  type Line,
  type MoveKind,
  mapLines,
  mergedTiles,
  nudged,
  packed,
  sameLine,
  tilesOf,
} from "@class2048/rules";
import { type Sample, scoresAfter } from "../judge.ts";
import { always, type Diagnosis, type Evidence, gotten, type Hint } from "./evidence.ts";
import { isUnchanged } from "./general-hints.ts";
import { behavesLike, LOST_OR_COPIED, UNTOUCHED_PLACE } from "./line-hints.ts";
import { inSomeLine, linesOf, sumOfLine, tilesIn, wordsFor } from "./lines.ts";
import { stepsTaken } from "./slide-hints.ts";

export const SHARING_HINT: Hint = {
  mistake: "games share state",
  text: "This works for one game alone, but not beside a second. Whatever is static, or declared outside the class, is shared by all games: each needs its own width, board and score.",
};

export function hintForScore(evidence: Evidence): Hint {
  const { given, outcome } = evidence.lead;
  const [before, after] = outcome.numbers ?? [];
  const seen = `The score is ${after}, but should be ${list(scoresAfter(given, gotten(evidence.lead)), "or")}.`;
  const hint = (mistake: string, advice: string): Hint => ({ mistake, text: `${seen} ${advice}` });
  if (given.task.name === "constructor" || given.task.name === "reset") {
    return hint(
      "score does not start at 0",
      "A new game has score 0, even though a 2 is on the board. Find the last line that sets the score.",
    );
  }
  if (given.setUp?.earlier?.calls.at(-1)?.name === "reset") {
    return hint(
      "score survives reset",
      "Something from the game before the reset is still remembered. Go through your fields one by one.",
    );
  }
  const made = given.task.name === "placeRandom" ? [] : mergedTiles(given.grid, gotten(evidence.lead));
  if (made.length > 0 && after === Number(before) + sumOfLine(made)) {
    return hint(
      "score sums merges",
      "That is the sum of the merges, but in this lab the score is the highest tile.",
    );
  }
  if (after === before)
    return hint(
      "score is not updated",
      "A merge made a higher tile, and the score must know of it when the pass ends.",
    );
  if (Number(after) < Number(before) || made.includes(Number(after))) {
    return hint("score goes down", "The score is the highest tile, so a lower one must not replace it.");
  }
  return hint("wrong score", "The score is the highest tile. Check every line that changes it.");
}

const NOT_REFUSED: Record<Exclude<MoveKind, "step" | "merge" | "off the board">, Hint> = {
  "same cell": {
    mistake: "a cell moves into itself",
    text: "From and to are the same cell. A cell is not its own neighbour: what does your distance test say when both differences are 0?",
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

function hintForOffBoard({ given }: Sample): Hint {
  const size = given.grid.length;
  const at = given.args.findIndex((index) => index < 0 || index >= size);
  const [index, name] = [given.args[at], given.task.parameters[at]];
  const seen = `${name} is ${index}, but ${at % 2 === 0 ? "rows" : "columns"} go from 0 to ${size - 1}.`;
  const advice =
    index === size
      ? "The width itself is already off the board: does your bound refuse it?"
      : "Does your code refuse it?";
  const end = isOnBoard(endsOf(given.args)[0], size) ? "target" : "source";
  return {
    mistake: `${end} off the board`,
    text: `${seen} ${advice} All four numbers need checking before the board is touched.`,
  };
}

/** For moveTo, the kind of move that was asked for says what was missed. */
export function hintForMoveTo({ lead }: Evidence): Hint | undefined {
  const kind = kindOfMove(lead.given.grid, lead.given.args);
  if (kind === "off the board") return hintForOffBoard(lead);
  if (lead.outcome.crash || lead.outcome.flaw) return undefined;
  if (typeof lead.outcome.returned !== "boolean" && lead.fault === "wrong-return") {
    return {
      mistake: "wrong type returned",
      text: "Every path through moveTo must end by returning true or false.",
    };
  }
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

/** A pass that starts from the far edge carries a tile along with it. */
function fromTheFarEnd(line: Line): Line {
  return line.reduceRight(
    (cells, _, place) =>
      place === 0 ? cells : cells.toSpliced(place - 1, 2, ...nudged(cells.slice(place - 1, place + 1))),
    line,
  );
}

function cellsChanged({ given, got }: { given: Line; got: Line }): number {
  return given.filter((value, place) => value !== got[place]).length;
}

export const PASS_RETURN_HINTS: Diagnosis[] = [
  [
    "a pass always returns the same",
    (evidence) =>
      always(evidence, (sample) => sample.outcome.returned === evidence.lead.outcome.returned) &&
      `It returns ${evidence.lead.outcome.returned} on every board. It must return true if any tile moved and false if none did: moveTo tells you which.`,
  ],
  [
    "a pass forgets that it moved",
    ({ lead }) =>
      lead.outcome.returned === false &&
      "A tile moved, but it returned false. One move is enough for true, so a later move that fails must not undo it.",
  ],
  [
    "a pass claims a move",
    ({ lead }) =>
      lead.outcome.returned === true &&
      "Nothing moved, but it returned true. The console would repeat this pass for ever.",
  ],
  ["wrong type returned", () => "Every path through a pass must end by returning true or false."],
];

export const PASS_HINTS: Diagnosis[] = [
  [
    "a pass scans from the wrong end",
    (evidence) => {
      const { toward, edge } = wordsFor(evidence);
      const text = `On every board it acts as if it began at the far edge: a tile is carried along, and those behind it are blocked. Begin with the tiles nearest the ${edge} edge.`;
      return behavesLike(evidence, (grid) => mapLines(grid, toward, fromTheFarEnd)) && text;
    },
  ],
  [
    "a pass stops after one tile",
    (evidence) =>
      always(evidence, (sample) =>
        linesOf(sample).every(
          (view) => cellsChanged(view) <= 2 && sumOfLine(view.got) === sumOfLine(view.given),
        ),
      ) &&
      linesOf(evidence.lead).some((view) => cellsChanged(view) > 0) &&
      always(evidence, (sample) =>
        linesOf(sample).every((view) => stepsTaken(view)?.every((steps) => steps <= 1) ?? true),
      ) &&
      `No ${wordsFor(evidence).line} ever has more than one tile move. Look for a return, a break or a || that skips the other calls once one has worked.`,
  ],
  [
    "a pass adds a tile",
    ({ lead }) =>
      tilesOf(gotten(lead)).length > tilesOf(lead.answer.grid).length &&
      sumOfLine(tilesOf(gotten(lead))) === sumOfLine(tilesOf(lead.given.grid)) + 2 &&
      "There is one 2 too many. A pass adds no tile: the console program does that. Check too that a tile leaves its old cell empty.",
  ],
  [
    "a pass moves too far",
    inSomeLine(
      (view) => stepsTaken(view)?.some((steps) => steps > 1) === true,
      ({ edge }) =>
        `a tile moved more than one cell. Visit each cell once, starting at the ${edge} edge. The console program does the repeating.`,
    ),
  ],
  [
    "a pass misses a merge",
    inSomeLine(
      ({ given, wanted, got }) =>
        sameLine(packed(given), packed(got)) && tilesIn(wanted).length < tilesIn(got).length,
      () =>
        "equal neighbours did not merge. Check that your loops reach both cells, and that you try the move even when the next cell is not empty.",
    ),
  ],
  UNTOUCHED_PLACE,
  ...LOST_OR_COPIED,
];
