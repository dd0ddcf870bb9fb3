// Judges a random function by many draws on one board.
import { emptyGrid, type Grid, seededRandom } from "@class2048/grid";
import { type Cell, emptyCells, RULES } from "@class2048/rules";
import { times } from "../checks/boards.ts";
import { type Case, type Demand, nextSeed } from "../checks/check.ts";
import type { JudgedCall } from "./judge.ts";
import { namedRelations, type Relation, singlePairs } from "./pairs.ts";
import type { Probe } from "./probe.ts";

/** Each test below fails a right function with a chance under e^-23, which is 1 in 10^10. */
const SURPRISE = 23;
/** Evenness is not looked into further while no cell is this surprising. */
const SUSPICION = 4;
/** There are many more pairs than cells, so one of them is often that surprising. */
const SUSPICION_OF_A_PAIR = 6;
/** The least that the rules accept: of a cell's fair share, and of all new tiles for one value. */
const LEAST_CELL_SHARE = 1 / 4;
const LEAST_VALUE_SHARE = 0.05;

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
  /** How two tiles were placed too often or too seldom, though no cell was. */
  tie?: Tie;
}

interface Tie extends Relation {
  hits: number;
}

/** By Chernoff's bound, a share this far from the fair one has a chance under e^-surprise. */
function surprise(hits: number, draws: number, fair: number): number {
  const term = (seen: number, expected: number): number =>
    seen === 0 ? 0 : seen * Math.log(seen / expected);
  return term(hits, draws * fair) + term(draws - hits, draws * (1 - fair));
}

/** The most surprising of the relations, if it is over the threshold. */
function findTie(relations: Relation[], placed: Cell[][], threshold: number): Tie | undefined {
  const surpriseOf = ({ hits, fair }: Tie): number => surprise(hits, placed.length, fair);
  return relations
    .map((relation) => ({ ...relation, hits: placed.filter(([a, b]) => relation.holds(a, b)).length }))
    .filter((tie) => surpriseOf(tie) > threshold)
    .sort((a, b) => surpriseOf(b) - surpriseOf(a))[0];
}

function planFor(demand: Demand, openCells: number): { round: number; limit: number } {
  if (demand === "even spread") return { round: 400, limit: 4000 };
  if (demand === "both values") return { round: 20, limit: SURPRISE / LEAST_VALUE_SHARE };
  return { round: 20, limit: Math.max(600, (SURPRISE * openCells) / LEAST_CELL_SHARE) };
}

/** A right function meets a demand long before the limit, so the draws stop as soon as it has. */
export function drawMany(
  probe: Probe,
  given: Case,
  demand: Demand,
  goesPastFaults: boolean = false,
): { judgedCalls: JudgedCall[]; skew?: Skew } {
  const answer = RULES[given.task.id].answer(given.grid, given.args);
  const { grid, newTiles = { count: 0, values: [] } } = answer;
  if (newTiles.count === 0) return { judgedCalls: [] };
  const open = emptyCells(grid);
  const { round, limit } = planFor(demand, open.length);
  const random = seededRandom(given.seed);
  const judgedCalls: JudgedCall[] = [];
  const counts = emptyGrid(grid.length);
  const seen = new Set<unknown>();
  const watchesPairs = demand === "even spread" && newTiles.count === 2;
  const placed: Cell[][] = [];

  const shortfall = (threshold: number): Skew | undefined => {
    const isOff = (hits: number): boolean =>
      demand === "even spread"
        ? surprise(hits, judgedCalls.length, newTiles.count / open.length) > threshold
        : hits === 0;
    const cells = demand === "both values" ? [] : open.filter(([row, col]) => isOff(counts[row][col]));
    const values = demand === "both values" ? newTiles.values.filter((value) => !seen.has(value)) : [];
    const tie =
      watchesPairs && cells.length === 0
        ? (findTie(namedRelations(open, grid.length), placed, Math.max(threshold, SUSPICION_OF_A_PAIR)) ??
          findTie(singlePairs(open), placed, Math.max(threshold, SUSPICION_OF_A_PAIR)))
        : undefined;
    return tie || cells.length + values.length > 0
      ? { demand, given, draws: judgedCalls.length, counts, cells, values, tie }
      : undefined;
  };

  const nextDraw = (at: number): Case => ({
    ...given,
    answer,
    seed: nextSeed(random),
    continues: judgedCalls.length + at > 0,
  });

  const tally = ({ outcome }: JudgedCall): void => {
    const filled = open.filter((cell) => outcome.grid[cell[0]]?.[cell[1]]);
    if (watchesPairs && filled.length === 2) placed.push(filled);
    for (const [row, col] of filled) {
      counts[row][col]++;
      seen.add(outcome.grid[row][col]);
    }
  };

  do {
    const drawn = probe.run(times(round, nextDraw));
    // Each must be fit to run again alone.
    for (const judged of drawn) judged.given.continues = false;
    judgedCalls.push(...drawn);
    if (!goesPastFaults && drawn.some(({ fault }) => fault)) return { judgedCalls };
    drawn.forEach(tally);
  } while (
    judgedCalls.length < limit &&
    shortfall(SUSPICION) &&
    !(demand === "even spread" && shortfall(SURPRISE))
  );
  return { judgedCalls, skew: shortfall(SURPRISE) };
}
