// A call, one row or column at a time. As in `rules`, a line starts at the edge that tiles move toward.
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
import { fill } from "../words.ts";
import { gridLeft, recurs } from "./claims.ts";

export interface LineView {
  index: number;
  given: Line;
  wanted: Line;
  got: Line;
  /** Only the order of the tiles counts, not the cells that they are in. */
  anyCells: boolean;
}

export function towardOf({ task }: Evidence): Direction {
  return RULES[task.id].toward ?? "right";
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
  const toward = towardOf(evidence);
  const asDrawn = (cells: Line): string =>
    drawLine(cells.map((_, at) => cells[indexOfPlace(at, toward, cells.length)]));
  const subject = isSideways(toward) ? `Row ${index}` : `Column ${index}, read from the top,`;
  return sameLine(given, got)
    ? `${subject} stayed ${asDrawn(given)}`
    : `${subject} went from ${asDrawn(given)} to ${asDrawn(got)}`;
}

type LineWords = string | ((view: LineView) => string);

/** A mistake that shows in a wrong line of the lead, and in such a line of further boards too. */
export function inSomeLine(
  mistake: string,
  claim: (view: LineView) => boolean,
  meaning: LineWords,
  advice?: LineWords,
): Diagnosis<Evidence, LineView> {
  const say = (words: LineWords, view: LineView, evidence: Evidence): string =>
    fill(typeof words === "string" ? words : words(view), evidence);
  return {
    mistake,
    holds: (evidence) =>
      recurs(evidence, (judged) => wrongLines(judged).some(claim)) && wrongLines(evidence.lead).find(claim),
    hint: (view, evidence) => `${tell(evidence, view)}: ${say(meaning, view, evidence)}`,
    advice: (view, evidence) => say(advice ?? "", view, evidence),
  };
}
