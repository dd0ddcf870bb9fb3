import { RULES, type Rule, SIZES, STANDARD_SIZE } from "@class2048/rules";
import { describeWrongLine, WHOLE_BOARD_HINTS } from "./boards/any-line.ts";
import { COMBINE_HINTS } from "./boards/combines.ts";
import { hintForCrash } from "./boards/crashes.ts";
import { FLIP_HINTS, TURNED } from "./boards/flips.ts";
import { FLAW_HINTS, NOTHING_CHANGES, ONLY_LARGE_TILES, RETURNS_A_COPY } from "./boards/general.ts";
import { describeWrongAnswer, NOT_AN_ANSWER, QUESTION_HINTS } from "./boards/questions.ts";
import { RANDOM_HINTS } from "./boards/random.ts";
import { SLIDE_HINTS } from "./boards/slides.ts";
import { type Diagnosis, diagnose, type Evidence, type Hint } from "./diagnosis.ts";

export function forLines(first: Diagnosis[], later: Diagnosis[]): Diagnosis[] {
  const general = [RETURNS_A_COPY, NOTHING_CHANGES, ONLY_LARGE_TILES];
  return [...general, ...first, ...WHOLE_BOARD_HINTS, ...later, ["wrong board", describeWrongLine]];
}

/** The first diagnosis that the evidence bears out is the one shown, so the most telling come first. */
const DIAGNOSES: Partial<Record<Rule["family"], Diagnosis[]>> = {
  slide: forLines([], SLIDE_HINTS),
  combine: forLines([], COMBINE_HINTS),
  flip: forLines([TURNED], FLIP_HINTS),
  question: [...NOT_AN_ANSWER, ONLY_LARGE_TILES, ...QUESTION_HINTS, ["wrong answer", describeWrongAnswer]],
  random: [RETURNS_A_COPY, ...RANDOM_HINTS],
};

const LAST_RESORT: Hint = {
  mistake: "wrong result",
  text: "Follow your code by hand on this board, one line at a time.",
};

/** Whether it is the name of a hint that only describes the board. */
export function isVague(mistake: string | undefined): boolean {
  return ["wrong board", "wrong answer", LAST_RESORT.mistake].includes(mistake ?? "");
}

/** Claims are tested on boards of the lead's width, so they name it when other widths may differ. */
function limitedToWidth(hint: Hint, width: number): Hint {
  return {
    ...hint,
    text: hint.text.replace(/\b(every|any) ((?:full |finished )?board)/gi, `$1 ${width}×${width} $2`),
  };
}

/** Right code can use up its budget on a wide board, which says nothing about a fixed width. */
function hintForBudget({ lead }: Evidence, rightWidths: number[]): Hint | undefined {
  const width = lead.given.grid.length;
  const isOverBudget = ["slow", "flood", "loop", "stuck"].includes(lead.outcome.crash?.kind ?? "");
  const isRightBelow = SIZES.every((other) => other >= width || rightWidths.includes(other));
  if (!isOverBudget || !isRightBelow || width < STANDARD_SIZE) return undefined;
  return {
    mistake: "too much work on wide boards",
    text: `It is right on every narrower board tried, but was stopped at width ${width}. Look for printing or other heavy work inside a loop, and check that each loop ends.`,
  };
}

function hintForBehaviour(evidence: Evidence): Hint | undefined {
  const { crash, flaw } = evidence.lead.outcome;
  if (crash) return hintForCrash(evidence, crash);
  return diagnose(flaw ? FLAW_HINTS : (DIAGNOSES[RULES[evidence.task.id].family] ?? []), evidence);
}

/** `rightWidths` are those at which boards were tried, and none failed. `own` is the exercise's own hint. */
export function hintFor(evidence: Evidence, rightWidths: number[], own: Hint | undefined): Hint {
  const found = own ?? hintForBehaviour(evidence) ?? LAST_RESORT;
  const { grid, setUp } = evidence.lead.given;
  const mayDiffer = rightWidths.length > 0 || grid.length !== STANDARD_SIZE;
  const hint = mayDiffer ? limitedToWidth(found, grid.length) : found;
  // A wider board needs more guesses, so code that gives up may show it only there.
  const isBadLuck =
    hint.mistake === "gives up" && evidence.failures.some(({ given }) => given.setUp?.unlucky);
  const isExplained = setUp?.beside || isBadLuck || hint.mistake === "width fixed at 4";
  if (!rightWidths.includes(STANDARD_SIZE) || grid.length === STANDARD_SIZE || isExplained) return hint;
  const overBudget = hintForBudget(evidence, rightWidths);
  if (overBudget) return overBudget;
  const [seen] = hint.text.split(/(?<=\.) (?=[A-Z])/);
  if (SIZES.every((width) => width % 2 === 1 || rightWidths.includes(width))) {
    const advice = "It is right at every even width tried. What does it do with the middle row or column?";
    return { mistake: "fails at odd widths", text: `${seen} ${advice}` };
  }
  const advice = `It is right on every 4×4 board tried, but not at width ${grid.length}: look for a number or a case that assumes a width of 4.`;
  return { mistake: "width fixed at 4", text: `${seen} ${advice}` };
}
