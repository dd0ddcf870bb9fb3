// A habit leads only if it bears on the failure: the code is run again as its author meant it.
import {
  definitionsIn,
  type Edit,
  editProgram,
  namesReachedFrom,
  placeOfNode,
  textOf,
  walkProgram,
} from "@class2048/sandbox/core";
import type { Case } from "../../grade/checks/check.ts";
import type { JudgedCall } from "../../grade/judge/judge.ts";
import { makeRunnable, type Runnable } from "../../grade/judge/sandboxes.ts";
import { ARRAY_HABITS } from "./array-habits.ts";
import type { Slip } from "./patterns.ts";
import type { SilentHabit } from "./silent-habit.ts";
import { STATEMENT_HABITS } from "./statement-habits.ts";
import type { Found } from "./tree-search.ts";

const SILENT_HABITS = [...ARRAY_HABITS, ...STATEMENT_HABITS];
/** Each one starts an engine. */
const MOST_RUNS = 8;
const LONGEST_QUOTE = 60;

interface Sighting extends Omit<Found, "path">, Edit {
  habit: SilentHabit;
}

function sightingsIn({ program }: Runnable, name: string): Sighting[] {
  const definitions = definitionsIn(program);
  const reached = namesReachedFrom(name, definitions);
  const unreached = new Set<unknown>(
    definitions.filter((each) => !reached.has(each.name)).map(({ node }) => node),
  );
  const sightings: Sighting[] = [];
  walkProgram(program, (node, path, file) => {
    const module = program.modules.get(file);
    if (path.length === 0 || !module || "crash" in module || path.some((each) => unreached.has(each))) return;
    const context = {
      path,
      parent: path[path.length - 1],
      code: module.parsed.code,
      text: textOf.bind(null, program, file),
    };
    for (const habit of SILENT_HABITS) {
      const text = habit.meant(node, context);
      if (text) sightings.push({ habit, node, file, start: node.start, end: node.end, text });
    }
  });
  return sightings;
}

function resultOf(calls: JudgedCall[]): string {
  return JSON.stringify(
    calls.map(({ fault, outcome }) => [fault, outcome.grid, outcome.returned, outcome.numbers]),
  );
}

/** `failing` show the failure, and `further` gives other boards for a doubtful habit to be proved on. */
export async function silentSlip(
  code: Runnable,
  failing: Case[],
  further: () => Case[],
): Promise<Slip | undefined> {
  const sightings = sightingsIn(code, failing[0].task.name);
  if (sightings.length === 0) return undefined;
  const before = (await code.fresh()).run(failing);
  let runsLeft = MOST_RUNS;
  const matters = async (edits: Sighting[]): Promise<boolean> => {
    if (runsLeft-- <= 0) return false;
    let program: Runnable["program"];
    try {
      program = editProgram(code.program, edits);
    } catch {
      // The edits overlap, or what was meant is no JavaScript either.
      return false;
    }
    const probe = await makeRunnable(program, code.caller).fresh();
    if (probe.loadCrash) return false;
    const after = probe.run(failing);
    // What looked like a function without its brackets was a plain variable.
    if (after.some(({ outcome }) => outcome.crash?.detail.includes("not a function"))) return false;
    if (resultOf(after) === resultOf(before)) return false;
    const isRight = (calls: JudgedCall[]): boolean => calls.every(({ fault }) => !fault);
    return !edits[0].habit.mayBeMeant || (isRight(after) && isRight(probe.run(further())));
  };

  for (const habit of SILENT_HABITS) {
    const all = sightings.filter((each) => each.habit === habit);
    let culprit: Sighting | undefined;
    for (const one of all.slice(0, 3)) culprit ??= (await matters([one])) ? one : undefined;
    culprit ??= all.length > 1 && (await matters(all)) ? all[0] : undefined;
    if (!culprit) continue;
    const { file, node } = culprit;
    const found = textOf(code.program, file, node);
    const hint = habit.hint.replaceAll("$&", () =>
      found.length > LONGEST_QUOTE ? "the marked code" : found,
    );
    return { mistake: habit.mistake, hint, ...placeOfNode(code.program, file, node) };
  }
  return undefined;
}
