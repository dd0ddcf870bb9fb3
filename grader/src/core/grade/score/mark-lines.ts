// Marks a slide, combine, flip or pass in the row or column where the code does best. So a missed row costs only "alike".
import { emptyGrid, seededRandom } from "@class2048/grid";
import {
  allowsLine,
  type Direction,
  fromLines,
  type Line,
  RULES,
  STANDARD_SIZE,
  sameGrid,
  sameLine,
  type Task,
  toLines,
} from "@class2048/rules";
import { patterns, shuffled, times } from "../checks/boards.ts";
import { makeCase } from "../checks/check.ts";
import { lineAlone } from "../checks/line-checks.ts";
import { TESTS, type View } from "./line-tests.ts";
import { type Call, isMet, type Marker, type Tally } from "./tally.ts";

const LINES: Line[] = [
  ...patterns([0, 2, 4], STANDARD_SIZE),
  [0, 0, 8, 0],
  [0, 2048, 0, 0],
  [0, 1024, 1024, 0],
  [0, 16, 8, 32],
];

/** Boards with several lines in use: a tile beside another, a tile beside a full line, and every pattern among others. */
function crowdedBoards(toward: Direction): number[][][] {
  const random = seededRandom(1);
  const decks = times(STANDARD_SIZE, () => shuffled(LINES, random));
  const twoLines = patterns([0, 1, 2, 3], 2)
    .filter(([one, other]) => one !== other)
    .flatMap(([one, other]) =>
      [
        [0, 0, 2, 2],
        [2, 4, 2, 4],
      ].map((line) => emptyGrid().with(one, [0, 0, 2, 2]).with(other, line)),
    );
  return [...twoLines, ...LINES.map((_, turn) => decks.map((deck) => deck[turn]))].map((lines) =>
    fromLines(lines, toward),
  );
}

export function lineMarker(task: Task, toward: Direction): Marker {
  const { family } = RULES[task.id];
  const alone = times(STANDARD_SIZE, (at) => LINES.map((line) => lineAlone(line, at, toward))).flat();
  const viewsOf = ({ judged, grid }: Call): View[] => {
    const [given, wanted, got] = [judged.given.grid, judged.answer.grid, grid].map((each) =>
      toLines(each, toward),
    );
    return given.map((line, at) => ({
      judged,
      given: line,
      wanted: wanted[at],
      got: got[at],
      isRight: allowsLine(judged.answer, wanted[at], got[at]),
    }));
  };
  const tally = (calls: Call[]): Tally => {
    const all = calls.map(viewsOf);
    const byRow = times(STANDARD_SIZE, (at) => LINES.map((_, turn) => all[at * LINES.length + turn][at])).map(
      (views) => {
        const found = TESTS[family](views);
        const linesMet = Object.values(found.misses).filter(isMet).length;
        return {
          ...found,
          views,
          rank:
            Number(found.isUnderway) * 1e4 + linesMet * 1e3 + views.filter(({ isRight }) => isRight).length,
        };
      },
    );
    const best = byRow.reduce((one, other) => (other.rank > one.rank ? other : one));
    const results = new Map(best.views.map(({ given, got }) => [String(given), got]));
    const differs = ({ given, got, isRight }: View): boolean =>
      !isRight && !sameLine(results.get(String(given)) ?? got, got);
    // On a crowded board, a crash in one line leaves the later ones undone, which says nothing about them.
    const unlike = all
      .filter((views, at) => (calls[at].isFinished || at < alone.length) && views.some(differs))
      .map(([view]) => view);
    const returns = calls.filter(
      ({ isFinished, judged, grid, returned }) =>
        isFinished && returned !== !sameGrid(judged.given.grid, grid),
    );
    return {
      isUnderway: best.isUnderway,
      misses: { ...best.misses, returns, alike: [...(best.misses.alike ?? []), ...unlike] },
    };
  };
  const cases = [...alone, ...crowdedBoards(toward)].map((grid) => makeCase(task, grid));
  return { cases, tally, undoingCosts: family === "flip" ? "reversed" : undefined };
}
