// The watcher: where a suspicious value was made, which is often not the line on which it hurt.

import { textOf } from "@class2048/sandbox/core";
import { type Diagnosis, withFacts } from "../diagnosis.ts";
import { gives, namesIn, nodesOf, shownAt } from "./step-names.ts";
import { isValidIndex, type SeenStep, usesOf, type Watched } from "./watch-run.ts";

const NO_VALUE = /^(undefined|NaN)$/;

interface Origin {
  step: SeenStep;
  name: string;
  value: string;
}

/** Follows a bad value back from the step that used it, through each variable that carried it. */
function originOf(steps: SeenStep[], at: number, isBad: (value: string) => boolean): Origin | undefined {
  for (const name of namesIn(steps[at])) {
    const value = shownAt(steps[at], name) ?? "";
    const from = steps.findLastIndex((step, earlier) => earlier < at && gives(step, name));
    if (!isBad(value) || from === -1 || shownAt(steps[from], name) !== value) continue;
    return originOf(steps, from, (each) => NO_VALUE.test(each)) ?? { step: steps[from], name, value };
  }
  return undefined;
}

/** The value that broke the run: one that is undefined or NaN, or an index that is not on the board. */
function badValue({ ownSteps: steps, lead, crash, code }: Watched): Origin | undefined {
  const size = lead.given.grid.length;
  const offBoard = (step: SeenStep): string[] =>
    usesOf(step)
      .flat()
      .filter((index) => !isValidIndex(index, size));
  const spoils = (step: SeenStep): boolean =>
    step.writes.some(({ to }) => typeof to !== "number") ||
    step.sets.flat().some((index) => !isValidIndex(index, size));
  const at =
    crash?.kind === "throw"
      ? steps.length - 1
      : crash
        ? steps.findIndex((step) => offBoard(step).length > 0)
        : steps.findIndex(spoils);
  const made =
    at >= 0 && originOf(steps, at, (value) => NO_VALUE.test(value) || offBoard(steps[at]).includes(value));
  // A constant that holds the width is right, whatever index is worked out from it.
  const isWidth =
    made &&
    /^const \w+ = [\w.[\]]+;?$/.test(textOf(code.program, made.step.site.file, made.step.site.node).trim()) &&
    made.value === String(size);
  if (made && !isWidth) return made;
  // NaN is never harmless: no comparison with it is true.
  for (const step of steps)
    for (const [name, value] of step.variables)
      if (value === "NaN" && gives(step, name)) return { step, name, value };
  return undefined;
}

export const BAD_VALUE: Diagnosis<Watched> = withFacts({
  mistake: "a bad value is made",
  holds: badValue,
  place: ({ step }) => step,
  hint: ({ name, value, step }, { lead }) => {
    const made = `On this board, this line makes ${name} ${value}`;
    if (!NO_VALUE.test(value))
      return `${made}, which is then used as an index. Those go from 0 to ${lead.given.grid.length - 1}, in whole numbers.`;
    return value === "undefined" && nodesOf(step).some(({ type }) => type === "ObjectPattern")
      ? `${made}: the object has no ${name}. The names in { } must be those that it was made with.`
      : `${made}.`;
  },
});
