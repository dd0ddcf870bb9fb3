import type { Grid } from "@class2048/grid";

export const DIRECTIONS = ["up", "down", "left", "right"] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** A row or a column as a list. The edge that tiles move toward comes first. */
export type Line = number[];

export function isDirection(word: unknown): word is Direction {
  return DIRECTIONS.includes(word as Direction);
}

export function isSideways(toward: Direction): boolean {
  return toward === "left" || toward === "right";
}

/** The row or column number of a place in a line. It also turns that number back into the place. */
export function indexOfPlace(place: number, toward: Direction, size: number): number {
  return toward === "left" || toward === "up" ? place : size - 1 - place;
}

export function toLines(grid: Grid, toward: Direction): Line[] {
  const sideways = isSideways(toward);
  return grid.map((row, line) =>
    row.map((_, place) => {
      const index = indexOfPlace(place, toward, grid.length);
      return sideways ? grid[line][index] : grid[index][line];
    }),
  );
}

export function fromLines(lines: Line[], toward: Direction): Grid {
  const sideways = isSideways(toward);
  const place = (index: number): number => indexOfPlace(index, toward, lines.length);
  return lines.map((line, row) =>
    line.map((_, col) => (sideways ? lines[row][place(col)] : lines[col][place(row)])),
  );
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

export function packed(line: Line): Line {
  const tiles = line.filter((value) => value !== 0);
  return line.map((_, place) => tiles[place] ?? 0);
}

/** Each place in a run receives up to two of the run's tiles, for as long as there are any left. */
export function paired(line: Line): Line {
  const shareOut = (run: Line): Line =>
    run.map((value, place) => value * Math.max(0, Math.min(2, run.length - 2 * place)));
  return ([] as Line).concat(...runsOf(line).map(shareOut));
}

export function mirrored(line: Line): Line {
  return line.toReversed();
}

/** The lab's pass: each tile pours into the place ahead of it, if that is empty or equal. */
export function nudged(line: Line): Line {
  return line.reduce<Line>((done, value) => {
    const ahead = done.at(-1);
    return ahead === 0 || ahead === value ? [...done.slice(0, -1), ahead + value, 0] : [...done, value];
  }, []);
}
