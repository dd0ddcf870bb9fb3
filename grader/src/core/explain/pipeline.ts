// The stages of explaining a failure, in their order of precedence. In each list, the first diagnosis that holds is taken.
import { RULES, type Rule } from "@class2048/rules";
import { WHOLE_BOARD, WRONG_LINE } from "./boards/any-line.ts";
import { COMBINES } from "./boards/combines.ts";
import { ANY_CRASH, WHILE_LOADING, WHILE_RUNNING } from "./boards/crashes.ts";
import { FLIPS, TURNED } from "./boards/flips.ts";
import { FLAWS, NO_LOOP, NOTHING_CHANGES, ONLY_LARGE_TILES, RETURNS_A_COPY } from "./boards/general.ts";
import { INSTANCES, RESETS } from "./boards/lab.ts";
import { LEFTOVER_STATE } from "./boards/leftover-state.ts";
import { MOVES, observeMove } from "./boards/move-to.ts";
import { PASS_ORDER, PASS_RETURNS, PASSES } from "./boards/passes.ts";
import { ANY_QUESTION, GAPS_AND_PAIRS, NOT_AN_ANSWER, QUESTIONS } from "./boards/questions.ts";
import { DRAWS, NEW_TILES, observeDraws } from "./boards/random.ts";
import { observeScore, SCORES } from "./boards/score.ts";
import { SLIDES } from "./boards/slides.ts";
import { isAboutWidth, WIDTHS } from "./boards/widths.ts";
import { type Diagnosed, type Evidence, otherwise, type Stage, stage } from "./diagnosis.ts";
import { ARRAY_HABITS } from "./source/array-habits.ts";
import { DAMAGED_FILE } from "./source/damage.ts";
import { LOOKALIKE } from "./source/lookalikes.ts";
import { silentHabits } from "./source/silent.ts";
import { STATEMENT_HABITS } from "./source/statement-habits.ts";
import { SYNTAX_ERRORS } from "./source/syntax.ts";
import { THROWN } from "./source/thrown.ts";
import { UNWRITTEN } from "./source/unwritten.ts";
import { CAUSES } from "./trace/causes.ts";
import { EARLY_RETURN, WRONG_WRITE } from "./trace/first-wrong-step.ts";
import { BAD_VALUE } from "./trace/origins.ts";
import { REFUSED_CALL, REFUSED_MOVE } from "./trace/refused-move.ts";
import type { Watched } from "./trace/watch-run.ts";

function isA(...families: Rule["family"][]): (evidence: Evidence) => boolean {
  return ({ task }) => families.includes(RULES[task.id].family);
}

/** 1. What the text shows. It gives the hint and the line, and ends the search. */
export const SOURCE: Stage[] = [
  stage(otherwise, [LOOKALIKE]),
  ...UNWRITTEN,
  ...DAMAGED_FILE,
  ...SYNTAX_ERRORS,
  ...THROWN,
  silentHabits([...ARRAY_HABITS, ...STATEMENT_HABITS]),
];

/** 2. What other widths show. It keeps what stage 3 saw, and gives other advice. */
export const OTHER_WIDTHS: Stage<Diagnosed>[] = [stage(isAboutWidth, WIDTHS)];

/** 3. What the results on many boards show. It always gives a hint. */
export const BOARDS: Stage[] = [
  stage(({ probe }) => Boolean(probe.loadCrash), [...WHILE_LOADING, ...ANY_CRASH]),
  stage(({ remembers }) => remembers, [LEFTOVER_STATE]),
  stage(observeDraws, DRAWS),
  stage(({ task }) => task.part, [...INSTANCES, REFUSED_MOVE]),
  stage(observeScore, SCORES),
  stage(observeMove, MOVES),
  stage(({ crash }) => Boolean(crash), [...WHILE_RUNNING, ...ANY_CRASH]),
  stage(({ lead }) => Boolean(lead.outcome.flaw), FLAWS),
  stage(isA("slide", "combine", "flip", "question", "pass"), [NO_LOOP]),
  stage(({ lead }) => lead.fault === "wrong-return", PASS_RETURNS),
  stage(isA("question"), [...NOT_AN_ANSWER, ...QUESTIONS]),
  stage(
    ({ task }) => ["isFull", "isOver", "lab.numBlanks"].includes(task.id),
    [ONLY_LARGE_TILES, ...GAPS_AND_PAIRS],
  ),
  stage(isA("question"), [ANY_QUESTION]),
  stage(({ task }) => task.id === "lab.reset", RESETS),
  stage(isA("random"), [RETURNS_A_COPY, ...NEW_TILES]),
  stage(otherwise, [RETURNS_A_COPY, NOTHING_CHANGES, ONLY_LARGE_TILES]),
  stage(isA("slide"), [...WHOLE_BOARD, ...SLIDES]),
  stage(isA("combine"), [...WHOLE_BOARD, ...COMBINES]),
  stage(isA("flip"), [TURNED, ...WHOLE_BOARD, ...FLIPS]),
  stage(isA("pass"), [...PASS_ORDER, ...WHOLE_BOARD, ...PASSES]),
  stage(otherwise, [WRONG_LINE]),
];

/** 4. What one watched run shows. A cause gives the line, and ends the search. Else stage 5, repair/, may overrule it. */
export const TRACE: Stage<Watched>[] = [
  stage(otherwise, [...CAUSES, REFUSED_CALL, BAD_VALUE, EARLY_RETURN, WRONG_WRITE]),
];
