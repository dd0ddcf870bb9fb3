// Works out which tile went where by comparing two boards. It decides nothing about the game.
import type { Turn } from "@class2048/game";
import type { Grid } from "@class2048/grid";
import {
  type Cell,
  cellsOf,
  type Direction,
  indexOfPlace,
  isSideways,
  RULES,
  toLines,
} from "@class2048/rules";

export interface Tile {
  value: number;
  from: Cell;
  to: Cell;
  kind: "plain" | "merged" | "new";
}

/** Tiles keep their order in a line, so each new one is made of the next old ones that add up to it. */
function slid(before: Grid, after: Grid, toward: Direction): Tile[] {
  const oldLines = toLines(before, toward);
  return toLines(after, toward).flatMap((values, line) => {
    const cell = (place: number): Cell => {
      const index = indexOfPlace(place, toward, before.length);
      return isSideways(toward) ? [line, index] : [index, line];
    };
    const left = oldLines[line]
      .map((value, place) => ({ value, from: cell(place) }))
      .filter(({ value }) => value);
    return values.flatMap((value, place): Tile[] => {
      if (value === 0) return [];
      const to = cell(place);
      const parts = left
        .splice(0, left[0].value === value ? 1 : 2)
        .map((part): Tile => ({ ...part, to, kind: "plain" }));
      return parts.length === 1 ? parts : [...parts, { value, from: to, to, kind: "merged" }];
    });
  });
}

function tilesOn(grid: Grid): Tile[] {
  const tiles = cellsOf(grid.length).map(
    (to): Tile => ({ value: grid[to[0]][to[1]], from: to, to, kind: "plain" }),
  );
  return tiles.filter(({ value }) => value);
}

function flipped(after: Grid, toward: Direction): Tile[] {
  const last = after.length - 1;
  return tilesOn(after).map((tile) => {
    const [row, col] = tile.to;
    return { ...tile, from: isSideways(toward) ? [row, last - col] : [last - row, col] };
  });
}

function added(before: Grid, after: Grid): Tile[] {
  return tilesOn(after)
    .filter(({ to: [row, col] }) => before[row][col] === 0)
    .map((tile) => ({ ...tile, kind: "new" }));
}

export function tilesOfStep({ before, steps }: Turn, at: number): Tile[] {
  const given = steps[at - 1]?.grid ?? before;
  const { family, toward } = RULES[steps[at].function];
  if (!toward) return [...tilesOn(given), ...added(given, steps[at].grid)];
  return family === "flip" ? flipped(steps[at].grid, toward) : slid(given, steps[at].grid, toward);
}

/** The whole move at once, as the original game shows it. */
export function tilesOfTurn({ before, grid, direction, steps }: Turn): Tile[] {
  const moved = steps.findLast((step) => RULES[step.function].toward)?.grid ?? before;
  return [...(direction ? slid(before, moved, direction) : []), ...added(moved, grid)];
}
