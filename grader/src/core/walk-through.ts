import { capitalise } from "@class2048/common/words";
import type { Program } from "@class2048/sandbox/core";
import { firstWrongStep, type WrongStep } from "./explain/trace/first-wrong-step.ts";
import { type Step, watchRun } from "./explain/trace/watch-run.ts";
import { nameLine } from "./explain/words.ts";
import type { Case } from "./grade/checks/check.ts";
import type { Settings } from "./settings.ts";
import { type Tried, tryCase } from "./try-case.ts";

export { isValidIndex, type Step, usesOf, type Write } from "./explain/trace/watch-run.ts";

/** One call, step by step. */
export interface Walk {
  /** None if the code does not load. */
  steps: Step[];
  /** The run went on after the last step that was kept. */
  isCut: boolean;
  /** `why` is a whole sentence. */
  firstWrong?: WrongStep;
  tried: Tried;
}

export async function walkThrough(
  program: Program,
  given: Case,
  settings: Settings,
  searches: boolean = false,
): Promise<Walk> {
  const { tried, code } = await tryCase(program, given, settings, searches);
  const [judged] = (await code.fresh()).run([given]);
  const watched = await watchRun(code, given);
  const steps = (watched?.steps ?? []).map(({ site: _, ...step }) => step);
  const isCut = watched?.judged.fault === "loop";
  const wrong =
    isCut && (!judged.outcome.crash || judged.fault === "throw") ? undefined : firstWrongStep(steps, judged);
  const here = wrong && steps[wrong.step].location;
  const isTheLine = !tried.isRight && tried.finding.location?.line === here?.line;
  const firstWrong = here && {
    ...wrong,
    why: `${capitalise(nameLine(here))} ${wrong.why}.${isTheLine ? "" : " That is where it shows: the cause may be on another line."}`,
  };
  return { steps, isCut, firstWrong, tried };
}
