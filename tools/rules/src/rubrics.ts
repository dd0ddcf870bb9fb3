// What each function's points are given for. The grader has a test for each line, under the same key.
import type { Task } from "./groups.ts";
import { isSideways } from "./lines.ts";
import { type Merge, RULES, type TaskId } from "./rules.ts";

export interface RubricLine {
  test: string;
  name: string;
  /** Out of 10. They are scaled to the function's points. */
  weight: number;
  /** Code that does nothing would meet it, so it counts only once the code does some of its job. */
  holdsBack: boolean;
}

function job(test: string, weight: number, name: string): RubricLine {
  return { test, weight, name, holdsBack: false };
}

function care(test: string, weight: number, name: string): RubricLine {
  return { test, weight, name, holdsBack: true };
}

/**
 * Every rubric ends with this line. It is lost for a wrong answer that no other line catches, as on a hidden board.
 * No line may weigh less, or mending that line could lower the mark.
 */
function rest({ part }: Task): RubricLine {
  return care("rest", 1, `Has no other mistake, ${part ? "at any width" : "on any board"}`);
}

function safe(): RubricLine {
  return care("safe", 1, "Stays on the board, leaves a proper grid, and ends");
}

function slide(line: string): RubricLine[] {
  return [
    job("moves", 1, "A lone tile moves toward the edge"),
    job("reaches", 1, "A lone tile ends at the edge, wherever it starts"),
    job("several", 2, "Several tiles close up, with no gap"),
    care("keeps", 2.5, "No tile is lost, copied, changed or reordered"),
    care("alike", 1.5, `Every ${line} is treated alike`),
    safe(),
  ];
}

function combine(line: string, merge: Merge | undefined): RubricLine[] {
  return [
    job("pair", 2, "Two equal tiles that touch are merged"),
    job("three", 1, "Of three equal tiles, the two nearest the edge merge"),
    job("four", 1, "Four equal tiles, or two pairs, make two tiles"),
    care("once", merge === "any" ? 2 : 1, "Only equal tiles that touch merge, and only once"),
    ...(merge === "any"
      ? []
      : [care("cells", 1, "A run is packed inside its own cells, and nothing else slides")]),
    care("keeps", 1, "The tiles add up to the same as before"),
    care("alike", 1, `Every ${line}, and every place in it, is treated alike`),
    safe(),
  ];
}

function flip(line: string): RubricLine[] {
  return [
    job("reversed", 2.5, "Tiles come out in reverse order"),
    job("outer", 1, `The two ends of a ${line} trade places`),
    job("inner", 1, "The cells between them trade places"),
    care("keeps", 2, `No tile is lost, copied or changed, or leaves its ${line}`),
    care("alike", 1.5, `Every ${line} is treated alike`),
    safe(),
  ];
}

function pass(): RubricLine[] {
  return [
    job("moves", 1, "A lone tile moves toward the edge"),
    job("several", 1, "Every tile moves in one pass, starting from that edge"),
    job("merges", 1, "Equal neighbours merge"),
    care("oneCell", 1, "A tile moves at most one cell"),
    care("keeps", 1, "No tile is lost or added"),
    care("alike", 1, "Every row and column is visited"),
    care("returns", 1, "Returns whether anything moved"),
    care("score", 1, "Keeps the score at the highest tile"),
    safe(),
  ];
}

function asksOnly(answer: string): RubricLine[] {
  return [
    care("returns", 1, `Always returns ${answer}`),
    care("safe", 1, "Stays on the board, leaves it as it is, and ends"),
  ];
}

/** For a question that one cell can decide. */
function question(plain: string, cell: string): RubricLine[] {
  return [
    job("plain", 1, plain),
    job("cell", 2, cell),
    care("rows", 2, "Looks at every row"),
    care("columns", 2, "Looks at every column"),
  ];
}

function addsOne(values: string): RubricLine[] {
  return [
    job("places", 2, "Puts a tile in an empty cell"),
    care("count", 1, "Adds exactly one tile whenever there is room"),
    care("keeps", 1, "Leaves the other tiles as they are"),
    care("values", 1, values),
    care("anyCell", 2, "Any empty cell can be picked"),
    care("noRoom", 1, "Does nothing on a full board"),
    safe(),
  ];
}

function addsMany(values: string): RubricLine[] {
  return [
    job("places", 2, "Puts tiles on the empty board"),
    care("count", 2, "Places as many tiles as asked, and none for 0"),
    care("values", 1, values),
    care("anyCell", 2, "Any cell can be picked"),
    care("noRoom", 1, "Fills the board when asked for more than fit"),
    safe(),
  ];
}

const TWO_OR_FOUR = "A new tile is a 2 or a 4, and both come up";

/** A task that is not named here gets the rubric of its family. */
const OWN_RUBRICS: Partial<Record<TaskId, () => RubricLine[]>> = {
  addRandom: () => addsOne(TWO_OR_FOUR),
  makeRandomGrid: () => addsMany(TWO_OR_FOUR),
  isFull: () => [
    ...question("Says true for a full board", "Sees an empty cell"),
    ...asksOnly("true or false"),
  ],
  isOver: () => [
    job("plain", 1, "Says true when the board is stuck"),
    job("empty", 1, "Sees an empty cell"),
    job("sideBySide", 2, "Sees a side-by-side pair"),
    job("stacked", 2, "Sees a stacked pair"),
    care("everywhere", 1, "Looks at every cell, up to the edges"),
    ...asksOnly("true or false"),
  ],
  "lab.constructor": () => [
    job("board", 1.5, "Makes a square board of the width given"),
    job("single", 1.5, "Starts with a single 2"),
    care("anyCell", 1, "The 2 can be in any cell"),
    care("score", 1, "The score starts at 0"),
    care("stores", 2, "Stores what the methods need"),
    care("shares", 1, "Two games share nothing"),
    care("withoutRandom", 1, "Works with random left out"),
  ],
  "lab.reset": () => [
    job("board", 2.5, "Empties the board, and keeps its width"),
    job("single", 2, "Places a single 2"),
    job("score", 2, "Sets the score back to 0"),
    care("anyCell", 1.5, "The 2 can be in any cell"),
    safe(),
  ],
  "lab.numBlanks": () => [
    job("plain", 1, "Gives 0 for a full board"),
    job("cell", 2, "Counts an empty cell"),
    job("several", 1, "Counts several empty cells"),
    care("rows", 1.5, "Looks at every row"),
    care("columns", 1.5, "Looks at every column"),
    ...asksOnly("a number"),
  ],
  "lab.placeRandom": () => addsOne("The new tile is a 2"),
  "lab.moveTo": () => [
    job("step", 1, "Moves a tile into an empty neighbour"),
    job("merge", 1, "Merges a tile into an equal neighbour"),
    care("top", 1.25, "Bounds: row 0 is on the board, and none above it"),
    care("bottom", 1.25, "Bounds: the last row is on the board, and none below it"),
    care("left", 1.25, "Bounds: column 0 is on the board, and none left of it"),
    care("right", 1.25, "Bounds: the last column is on the board, and none right of it"),
    care("apart", 0.75, "Refuses cells that are not neighbours"),
    care("emptySource", 0.75, "Refuses to move an empty cell"),
    care("different", 0.75, "Refuses to merge different tiles"),
    care("rest", 0.75, "Has no other mistake: in what it returns, the score or other widths"),
  ],
};

function rubricOfFamily(task: Task, merge: Merge | undefined): RubricLine[] {
  const { family, toward = "left" } = RULES[task.id];
  const line = isSideways(toward) ? "row" : "column";
  if (family === "slide") return slide(line);
  if (family === "combine") return combine(line, merge);
  if (family === "flip") return flip(line);
  if (family === "pass") return pass();
  if (family === "random")
    return (task.parameters.length > 0 ? addsMany : addsOne)("New tiles have the right values");
  return [
    ...question("Is right on an ordinary board", "Sees a cell that changes the answer"),
    ...asksOnly("an answer of the right type"),
  ];
}

export function rubricOf(task: Task, merge?: Merge): RubricLine[] {
  const lines = OWN_RUBRICS[task.id]?.() ?? rubricOfFamily(task, merge);
  return lines.some(({ test }) => test === "rest") ? lines : [...lines, rest(task)];
}
