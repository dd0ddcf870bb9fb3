// The rubric's tests for questions. A thing counts as seen if the answer changes rightly when that one thing is added.
import { type Grid, seededRandom } from "@class2048/grid";
import { type Cell, emptyCells, RULES, STANDARD_SIZE, type Task } from "@class2048/rules";
import type { Shown } from "@class2048/sandbox/core";
import { shuffled, spread, TILES, times } from "../checks/boards.ts";
import { type Case, makeCase } from "../checks/check.ts";
import { type Contrast, contrastsOf, spreadOut } from "../checks/contrasts.ts";
import { type Call, isMet, type Marker, type Tally } from "./tally.ts";

const EASY_BOARDS = 10;
const OTHER_BOARDS = 60;
/** One whole row or column. Code that sees less, such as the first cell alone, has not begun to walk the board. */
const LEAST_SEEN = 1 / STANDARD_SIZE;

type Asked = Call & Contrast & { isSeen: boolean };

/** What the code meant by its answers. "Always returns" is the one line that a 1 for true, or no answer, costs. */
function meaningOf(calls: Call[]): (call: Call) => Shown | undefined {
  const explicit = new Set(
    calls.map(({ returned }) => returned).filter((returned) => typeof returned === "boolean"),
  );
  return ({ returned, isFinished, judged: { answer } }) => {
    if (!isFinished) return undefined;
    if (typeof answer.returns !== "boolean") return Number(String(returned).replaceAll("'", ""));
    if (returned === "undefined")
      return explicit.size === 2 ? answer.returns : explicit.size === 1 ? !explicit.has(true) : undefined;
    return returned !== "'false'" && Boolean(returned);
  };
}

function kindOf({ grid, cell: [row, col], twins }: Contrast): string | undefined {
  if (grid[row][col] === 0) return "empty";
  if (twins.length !== 1) return undefined;
  return twins[0][0] === row ? "sideBySide" : "stacked";
}

/** The calls about places in which nothing was seen, and the share of places in which something was. */
function blindSpots(asked: Asked[]): { blind: Asked[]; share: number } {
  const placeOf = ({ cell, twins }: Asked): string =>
    String([cell, ...(twins.length === 1 ? twins : [])].sort());
  const seen = new Set(asked.filter(({ isSeen }) => isSeen).map(placeOf));
  return {
    blind: asked.filter((each) => !seen.has(placeOf(each))),
    share: seen.size / Math.max(1, new Set(asked.map(placeOf)).size),
  };
}

function byKind(asked: Asked[]): Tally {
  const misses: Tally["misses"] = { everywhere: [] };
  const kinds = ["empty", "sideBySide", "stacked"];
  for (const kind of kinds) {
    const { blind, share } = blindSpots(asked.filter((each) => kindOf(each) === kind));
    misses[kind] = share < LEAST_SEEN ? blind : [];
    if (share >= LEAST_SEEN) misses.everywhere.push(...blind);
  }
  return { misses, isUnderway: kinds.some((kind) => misses[kind].length === 0) };
}

function byCell(asked: Asked[]): Tally {
  const { blind, share } = blindSpots(asked.map((each) => ({ ...each, twins: [] })));
  if (share < LEAST_SEEN) return { misses: { cell: blind }, isUnderway: false };
  const inBlindLine = (axis: number): Asked[] =>
    blind.filter(({ cell }) => !asked.some((other) => other.isSeen && other.cell[axis] === cell[axis]));
  const [rows, columns] = times(2, inBlindLine);
  return { misses: { rows: rows.length + columns.length > 0 ? rows : blind, columns }, isUnderway: true };
}

/** `checked` are the boards of the function's checks. */
export function questionMarker(task: Task, checked: Case[]): Marker {
  const contrasts = contrastsOf(task);
  const bases = [...new Set(contrasts.map(({ base }) => base))];
  const answerOn = (grid: Grid): unknown => RULES[task.id].answer(grid, []).returns;
  const isPlain = (grid: Grid): boolean => bases.some((base) => answerOn(base) === answerOn(grid));
  const random = seededRandom(1);
  const easy = times(EASY_BOARDS, () => spreadOut(shuffled(TILES.slice(0, 8), random))).filter(isPlain);
  const others = [true, false].flatMap((wanted) =>
    spread(
      checked.map(({ grid }) => grid).filter((grid) => isPlain(grid) === wanted),
      OTHER_BOARDS,
    ),
  );
  const tally = (calls: Call[]): Tally => {
    const meant = meaningOf(calls);
    const [onContrasts, further] = [calls.slice(0, contrasts.length), calls.slice(contrasts.length)];
    const errorOf = (call: Call): number => Number(meant(call)) - Number(call.judged.answer.returns);
    // A count that starts wrong is wrong by the same amount everywhere.
    const isAsBase = (call: Call, base: Call): boolean =>
      errorOf(call) === errorOf(base) &&
      (errorOf(call) === 0 || typeof call.judged.answer.returns === "number");
    // An answer that is right on one board by luck, or by heart, changes when anything does.
    const isSteady = further
      .slice(bases.length, bases.length + easy.length)
      .every((call) => isAsBase(call, further[bases.length - 1]));
    const asked = onContrasts.map(
      (call, at): Asked => ({
        ...call,
        ...contrasts[at],
        isSeen: isSteady && isAsBase(call, further[bases.indexOf(contrasts[at].base)]),
      }),
    );
    const { misses, isUnderway } = task.id === "isOver" ? byKind(asked) : byCell(asked);

    const plain = further.filter(({ judged }) => isPlain(judged.given.grid));
    const isSeenAt = (cell: Cell): boolean =>
      asked.some((each) => each.isSeen && String(each.cell) === String(cell));
    const several = further.filter(({ judged }) => emptyCells(judged.given.grid).length > 1);
    const inReach = several.filter(({ judged }) => emptyCells(judged.given.grid).every(isSeenAt));
    // A count that starts too high is right where it misses just one cell, so it takes several to show the miss.
    for (const blind of Object.values(misses))
      if (isUnderway && blind.length > 0 && isMet(blind))
        blind.push(...several.filter((call) => !isAsBase(call, further[0])));
    return {
      isUnderway,
      misses: {
        ...misses,
        // Code that gives one answer to everything, or none, has not earned the line for that answer.
        plain: asked.some(({ isSeen }) => isSeen)
          ? plain.filter((call) => call.isFinished && errorOf(call) !== 0)
          : plain,
        several: isUnderway ? inReach.filter((call) => !isAsBase(call, further[0])) : several,
        returns: calls.filter(
          ({ isFinished, returned, judged }) =>
            isFinished && typeof returned !== typeof judged.answer.returns,
        ),
      },
    };
  };
  return {
    cases: [...contrasts.map(({ grid }) => grid), ...bases, ...easy, ...others].map((grid) =>
      makeCase(task, grid),
    ),
    tally,
  };
}
