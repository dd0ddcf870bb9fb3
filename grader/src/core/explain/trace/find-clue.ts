import type { Location } from "@class2048/sandbox/core";
import type { Feedback } from "../explainer.ts";
import { type Failure, ownDefinitions } from "../failure.ts";
import type { Clue, ClueFinder } from "./clue.ts";
import { codeNeverRun } from "./coverage-clues.ts";
import { firstWrongStep } from "./first-wrong-step.ts";
import { counterOffTheBoard, lineNeverReached, unknownProperty } from "./index-clues.ts";
import { wrongDraws } from "./random-clues.ts";
import { makeRecorder } from "./watch-run.ts";

/** For each cell. An endless loop shows its fault in its first turns, and the rest only take time. */
const STEPS_OF_A_LOOP = 30;

const wrongStep: ClueFinder = ({ steps, lead, recorder, task }) => {
  const wrong = lead.outcome.crash ? undefined : firstWrongStep(steps, lead);
  // A write inside another task, such as moveTo, was only what this one asked for.
  if (
    wrong &&
    !ownDefinitions(recorder.program, task).some(({ node }) => steps[wrong.step].site.path.includes(node))
  )
    return undefined;
  const line = wrong && steps[wrong.step].location.line;
  return wrong && { text: `On this board, line ${line} ${wrong.why}.`, line };
};

export interface Watched {
  clue?: Clue;
  /** The lines that the failing call never reached. No change there alone can mend it. */
  skipped: Location[];
}

/** Watches the failing call. The strongest kinds of clue are looked for first. */
export async function watchFailure(failure: Failure, { wording, findClue: own }: Feedback): Promise<Watched> {
  const { fault, given } = failure.lead;
  const recorder = fault === "stuck" || fault === "slow" ? undefined : makeRecorder(failure.code);
  if (!recorder) return { skipped: [] };
  const { steps, judged } = await recorder.watch(
    fault === "loop"
      ? { ...given, setUp: { ...given.setUp, mostSteps: STEPS_OF_A_LOOP * given.grid.length ** 2 } }
      : given,
  );
  const ran = new Set(steps.map(({ location }) => `${location.file} ${location.line}`));
  const skipped = recorder.sites
    .map((site) => recorder.placeOf(site).location)
    .filter(({ file, line }) => fault && !judged.outcome.crash && !ran.has(`${file} ${line}`));
  const observation = { ...failure, recorder, steps, gridName: wording.gridName };
  for (const find of [
    unknownProperty,
    own,
    counterOffTheBoard,
    codeNeverRun,
    lineNeverReached,
    wrongDraws,
    wrongStep,
  ]) {
    const clue = await find?.(observation);
    if (clue) return { clue, skipped };
  }
  return { skipped };
}
