// The watcher: where a suspicious value was made, which is often not the line on which it hurt.
import { type Diagnosis, withFacts } from "../diagnosis.ts";
import { nameOf } from "../source/tree-search.ts";
import { isValidIndex, type SeenStep, shownAt, usesOf, type Watched } from "./watch-run.ts";

const NO_VALUE = /^(undefined|NaN)$/;

interface Origin {
  at: SeenStep;
  name: string;
  value: string;
}

/** Follows a bad value back from the step that used it, through each variable that carried it. */
function originOf(steps: SeenStep[], at: number, isBad: (value: string) => boolean): Origin | undefined {
  for (const name of steps[at].site.names) {
    const value = shownAt(steps[at], name) ?? "";
    const from = steps.findLastIndex((step, earlier) => earlier < at && step.site.gives.includes(name));
    if (!isBad(value) || from === -1 || shownAt(steps[from], name) !== value) continue;
    return originOf(steps, from, (each) => NO_VALUE.test(each)) ?? { at: steps[from], name, value };
  }
  return undefined;
}

/** As in const size = grid.length. */
function isNamedConstant({ site: { node } }: SeenStep): boolean {
  return (
    node.type === "VariableDeclaration" &&
    node.kind === "const" &&
    Boolean(nameOf(node.declarations[0].init ?? undefined))
  );
}

/** The value that broke the run: one that is undefined or NaN, or an index that is not on the board. */
function badValue({ ownSteps: steps, lead, crash }: Watched): Origin | undefined {
  const size = lead.given.grid.length;
  const offBoard = (step: SeenStep): string[] =>
    usesOf(step)
      .flat()
      .filter((index) => !isValidIndex(index, size));
  const spoils = (step: SeenStep): boolean =>
    crash
      ? offBoard(step).length > 0
      : step.writes.some(({ to }) => typeof to !== "number") ||
        step.sets.flat().some((index) => !isValidIndex(index, size));
  const at = crash?.kind === "throw" ? steps.length - 1 : steps.findIndex(spoils);
  const made =
    at >= 0 && originOf(steps, at, (value) => NO_VALUE.test(value) || offBoard(steps[at]).includes(value));
  // A constant that holds the width is right, whatever index is worked out from it.
  if (made && !(made.value === String(size) && isNamedConstant(made.at))) return made;
  // NaN is never harmless: no comparison with it is true.
  for (const step of steps)
    for (const [name, value] of step.variables)
      if (value === "NaN" && step.site.gives.includes(name)) return { at: step, name, value };
  return undefined;
}

export const BAD_VALUE: Diagnosis<Watched> = withFacts({
  mistake: "a bad value is made",
  holds: badValue,
  hint: ({ name, value, at }, { lead }) => {
    const made = `On this board, this line makes ${name} ${value}`;
    if (!NO_VALUE.test(value))
      return `${made}, which is then used as an index. Those go from 0 to ${lead.given.grid.length - 1}, in whole numbers.`;
    return value === "undefined" && at.site.nodes.some(({ type }) => type === "ObjectPattern")
      ? `${made}: the object has no ${name}. The names in { } must be those that it was made with.`
      : `${made}.`;
  },
});
