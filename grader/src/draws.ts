// Judges a random function by many draws on one board.
import { emptyGrid, type Grid, seededRandom } from "@class2048/grid";
import { type Cell, emptyCells, RULES } from "@class2048/rules";
import { times } from "./checks/boards.ts";
import { type Case, type Demand, nextSeed } from "./checks/check.ts";
import type { Sample } from "./judge.ts";
import type { Probe } from "./probe.ts";

/** Each test below wrongs a right function with a chance under e^-23, which is 1 in 10^10. */
const SURPRISE = 23;
/** The least that the rules accept: of a cell's fair share, and of all new tiles for one value. */
const LEAST_CELL_SHARE = 1 / 4;
const LEAST_VALUE_SHARE = 0.05;
const DRAWS_FOR_EVENNESS = 1000;

/** How the draws fell short of a demand. */
export interface Skew {
  demand: Demand;
  given: Case;
  draws: number;
  counts: Grid;
  /** The cells that were never picked, or not evenly. */
  cells: Cell[];
  /** The values that never came up. */
  values: number[];
}

/** By Chernoff's bound, a share this far from the fair one has a chance under e^-surprise. */
function surprise(hits: number, draws: number, fair: number): number {
  const term = (seen: number, expected: number): number =>
    seen === 0 ? 0 : seen * Math.log(seen / expected);
  return term(hits, draws * fair) + term(draws - hits, draws * (1 - fair));
}

export function drawMany(probe: Probe, given: Case, demand: Demand): { samples: Sample[]; skew?: Skew } {
  const { grid, newTiles = { count: 0, values: [] } } = RULES[given.task.id].answer(given.grid, given.args);
  const open = emptyCells(grid);
  if (newTiles.count === 0) return { samples: [] };

  const limit = {
    "every cell": Math.max(600, (SURPRISE * open.length) / LEAST_CELL_SHARE),
    "both values": SURPRISE / LEAST_VALUE_SHARE,
    "even spread": DRAWS_FOR_EVENNESS,
  }[demand];
  const random = seededRandom(given.seed);
  const samples: Sample[] = [];
  const counts = emptyGrid(grid.length);
  const seen = new Set<unknown>();
  const lacking = (): Pick<Skew, "cells" | "values"> => ({
    cells: demand === "every cell" ? open.filter(([row, col]) => counts[row][col] === 0) : [],
    values: demand === "both values" ? newTiles.values.filter((value) => !seen.has(value)) : [],
  });
  const isLacking = (): boolean => Object.values(lacking()).some((items) => items.length > 0);

  // A right function shows every cell long before the limit, so the draws stop as soon as it has.
  while (samples.length < limit && (demand === "even spread" || isLacking())) {
    const amount = Math.min(
      limit - samples.length,
      demand === "even spread" ? limit : 16 + samples.length / 2,
    );
    const round = probe.run(times(Math.ceil(amount), () => ({ ...given, seed: nextSeed(random) })));
    samples.push(...round);
    if (round.some((sample) => sample.fault)) return { samples };
    for (const { outcome } of round) {
      for (const [row, col] of open) {
        if (outcome.grid[row][col] !== 0) counts[row][col]++;
        seen.add(outcome.grid[row][col]);
      }
    }
  }

  const skew: Skew = { demand, given, draws: samples.length, counts, ...lacking() };
  if (demand === "even spread") {
    const fair = newTiles.count / open.length;
    skew.cells = open.filter(([row, col]) => surprise(counts[row][col], samples.length, fair) > SURPRISE);
  }
  return skew.cells.length + skew.values.length > 0 ? { samples, skew } : { samples };
}
