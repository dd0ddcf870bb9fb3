// The boards that partial marks are counted on. They are the same for every seed.
import { type Grid, seededRandom } from "@class2048/grid";
import {
  type Cell,
  type Direction,
  distance,
  fromLines,
  RULES,
  STANDARD_SIZE,
  type Task,
  withTile,
} from "@class2048/rules";
import {
  CELLS,
  choices,
  OTHER_SIZES,
  patterns,
  randomGrid,
  shuffled,
  stuckGrid,
  times,
} from "../checks/boards.ts";

/** Each line meets each pattern once, so three lines of four are exactly three quarters. */
function lineBoards(toward: Direction): Grid[] {
  const random = seededRandom(1);
  const lines = patterns([0, 2, 4], STANDARD_SIZE);
  const decks = times(STANDARD_SIZE, () => shuffled(lines, random));
  return lines.map((_, turn) =>
    fromLines(
      decks.map((deck) => deck[turn]),
      toward,
    ),
  );
}

/** Finished boards, and the same but for one gap or one pair, so that guessing from anything else earns nothing. */
function questionBoards(task: Task): Grid[] {
  const random = seededRandom(1);
  const withGaps = (cells: Cell[]): Grid =>
    cells.reduce((grid, cell) => withTile(grid, cell, 0), stuckGrid(random));
  const withPair = ([[row, col], other]: Cell[]): Grid => {
    const grid = stuckGrid(random);
    const touching = CELLS.filter(
      (cell) => distance(cell, other) === 1 && String(cell) !== String([row, col]),
    );
    return touching.some(([r, c]) => grid[r][c] === grid[row][col])
      ? withPair([[row, col], other])
      : withTile(grid, other, grid[row][col]);
  };
  const boards = [
    ...times(CELLS.length, () => stuckGrid(random)),
    ...CELLS.map((cell) => withGaps([cell])),
    ...choices(CELLS, 2)
      .filter(([a, b]) => distance(a, b) === 1)
      .map(withPair),
  ];
  if (typeof RULES[task.id].answer(boards[0], []).returns === "boolean") return boards;
  const lines = [0, 1].flatMap((axis) =>
    times(STANDARD_SIZE, (at) => CELLS.filter((cell) => cell[axis] === at)),
  );
  return [
    ...boards,
    ...lines.flatMap((line) => [2, 3, 4].map((gaps) => withGaps(shuffled(line, random).slice(0, gaps)))),
  ];
}

export function markingBoards(task: Task, everyWidthCounts: boolean): Grid[] {
  const { toward } = RULES[task.id];
  if (!toward) return questionBoards(task);
  const random = seededRandom(1);
  const wider = everyWidthCounts
    ? OTHER_SIZES.flatMap((size) => times(3, () => randomGrid(random, size)))
    : [];
  return [...lineBoards(toward), ...wider];
}
