import type { Grid } from "@class2048/grid";

export const DIRECTIONS = ["up", "down", "left", "right"] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** A row or a column as a list. The edge that tiles move toward comes first. */
export type Line = number[];

export function isDirection(word: unknown): word is Direction {
  return DIRECTIONS.includes(word as Direction);
}

/** "[2 . 4 .]" */
export function drawLine(cells: (number | string)[]): string {
  return `[${cells.map((cell) => (cell === 0 ? "." : cell)).join(" ")}]`;
}

export function isSideways(toward: Direction): boolean {
  return toward === "left" || toward === "right";
}

/** The row or column number of a place in a line. It also turns that number back into the place. */
export function indexOfPlace(place: number, toward: Direction, size: number): number {
  return startsAtZero(toward) ? place : size - 1 - place;
}

function startsAtZero(toward: Direction): boolean {
  return toward === "left" || toward === "up";
}

/** Plain loops, since this runs for every board that is checked. */
export function toLines(grid: Grid, toward: Direction): Line[] {
  const sideways = isSideways(toward);
  const forward = startsAtZero(toward);
  const lines: Line[] = [];
  for (let index = 0; index < grid.length; index++) {
    const line = grid[index].slice();
    for (let place = 0; place < line.length; place++) {
      const along = forward ? place : line.length - 1 - place;
      line[place] = sideways ? grid[index][along] : grid[along][index];
    }
    lines.push(line);
  }
  return lines;
}

export function fromLines(lines: Line[], toward: Direction): Grid {
  if (toward !== "down") return toLines(lines, toward);
  return toLines(lines, "up").reverse();
}

export function mapLines(grid: Grid, toward: Direction, change: (line: Line) => Line): Grid {
  return fromLines(toLines(grid, toward).map(change), toward);
}

/** Cuts a line wherever two neighbours differ: 2 2 . 4 gives [2 2] [.] [4]. */
export function runsOf(line: Line): Line[] {
  const runs: Line[] = [];
  line.forEach((value, place) => {
    if (place > 0 && value === line[place - 1]) runs[runs.length - 1].push(value);
    else runs.push([value]);
  });
  return runs;
}

export function tilesIn(line: Line): Line {
  return line.filter((value) => value !== 0);
}

export function sumOfLine(line: Line): number {
  return line.reduce((sum, value) => sum + value, 0);
}

export function packed(line: Line): Line {
  const tiles = tilesIn(line);
  return line.map((_, place) => tiles[place] ?? 0);
}

/** Each place in a run receives up to two of the run's tiles, for as long as there are any left. */
export function paired(line: Line): Line {
  const shared: Line = [];
  for (const run of runsOf(line)) {
    run.forEach((value, place) => {
      shared.push(value * Math.max(0, Math.min(2, run.length - 2 * place)));
    });
  }
  return shared;
}

export function mirrored(line: Line): Line {
  return line.toReversed();
}

/** The lab's pass: each tile moves into the place ahead of it, if that is empty or equal. */
export function nudged(line: Line): Line {
  const done: Line = [];
  for (const value of line) {
    const ahead = done.at(-1);
    if (ahead === 0 || ahead === value) done.splice(-1, 1, ahead + value, 0);
    else done.push(value);
  }
  return done;
}
