// A call, one row or column at a time. As in `rules`, a line starts at the edge that tiles move toward.
import { capitalise } from "@class2048/common/words";
import {
  type Direction,
  drawLine,
  indexOfPlace,
  isSideways,
  type Line,
  RULES,
  sameLine,
  toLines,
} from "@class2048/rules";
import type { JudgedCall } from "../../grade/judge/judge.ts";
import type { Diagnosis, Evidence } from "../diagnosis.ts";
import { gridLeft, recurs } from "./claims.ts";

export interface LineView {
  index: number;
  given: Line;
  wanted: Line;
  got: Line;
  /** Only the order of the tiles counts, not the cells that they are in. */
  anyCells: boolean;
}

export interface Words {
  toward: Direction;
  /** "row" for a function that works on rows, and then `across` is "column". */
  line: string;
  across: string;
  edge: string;
}

export function wordsFor({ task }: Evidence): Words {
  const { toward = "right" } = RULES[task.id];
  const [line, across] = isSideways(toward) ? ["row", "column"] : ["column", "row"];
  return { toward, line, across, edge: { up: "top", down: "bottom", left: "left", right: "right" }[toward] };
}

const views = new WeakMap<JudgedCall, LineView[]>();

export function linesOf(judged: JudgedCall): LineView[] {
  const known = views.get(judged);
  if (known) return known;
  const { toward = "right" } = RULES[judged.given.task.id];
  const [given, wanted, got] = [judged.given.grid, judged.answer.grid, gridLeft(judged)].map((grid) =>
    toLines(grid, toward),
  );
  const anyCells = judged.answer.onceSlid !== undefined;
  const lines = given.map((line, index) => ({
    index,
    given: line,
    wanted: wanted[index],
    got: got[index],
    anyCells,
  }));
  views.set(judged, lines);
  return lines;
}

export function wrongLines(judged: JudgedCall): LineView[] {
  return linesOf(judged).filter(({ wanted, got }) => !sameLine(wanted, got));
}

/** "Row 0 went from [2 4 . .] to [2 . . 4]" */
export function tell(evidence: Evidence, { index, given, got }: LineView): string {
  const { toward, line } = wordsFor(evidence);
  const asDrawn = (cells: Line): string =>
    drawLine(cells.map((_, at) => cells[indexOfPlace(at, toward, cells.length)]));
  const subject = `${capitalise(line)} ${index}${isSideways(toward) ? "" : ", read from the top,"}`;
  return sameLine(given, got)
    ? `${subject} stayed ${asDrawn(given)}`
    : `${subject} went from ${asDrawn(given)} to ${asDrawn(got)}`;
}

type LineWords = string | ((words: Words, view: LineView) => string);

/** A mistake that shows in a wrong line of the lead, and in such a line of further boards too. */
export function inSomeLine(
  mistake: string,
  claim: (view: LineView) => boolean,
  meaning: LineWords,
  advice?: LineWords,
): Diagnosis<Evidence, LineView> {
  const fill = (words: LineWords, view: LineView, evidence: Evidence): string =>
    typeof words === "string" ? words : words(wordsFor(evidence), view);
  return {
    mistake,
    holds: (evidence) =>
      recurs(evidence, (judged) => wrongLines(judged).some(claim)) && wrongLines(evidence.lead).find(claim),
    hint: (view, evidence) => `${tell(evidence, view)}: ${fill(meaning, view, evidence)}`,
    advice: (view, evidence) => fill(advice ?? "", view, evidence),
  };
}
