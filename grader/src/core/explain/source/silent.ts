// Habits that are legal TypeScript, but mean something else here. One is named only if it bears on the failure:
// the code is run again as its author meant it.
import {
  type AnyNode,
  definitionsIn,
  type Edit,
  editProgram,
  namesReachedFrom,
  type Program,
  placeOfNode,
  textOf,
  walkProgram,
} from "@class2048/sandbox/core";
import { times } from "../../grade/checks/boards.ts";
import type { Case } from "../../grade/checks/check.ts";
import type { JudgedCall } from "../../grade/judge/judge.ts";
import { makeRunnable } from "../../grade/judge/sandboxes.ts";
import { type Diagnosis, type Evidence, type Stage, stage, withFacts } from "../diagnosis.ts";

/** Each one starts an engine. */
const MOST_RUNS = 8;
const LONGEST_QUOTE = 60;
const DRAWS = 30;
const CASES_FROM_EACH_END = 8;

interface Context {
  parent: AnyNode;
  path: AnyNode[];
  text: (node: AnyNode) => string;
  /** The whole file's JavaScript. */
  code: string;
}

export interface SilentHabit {
  mistake: string;
  /** $& stands for the code that was found, and $= for what was meant. */
  hint: string;
  message?: Diagnosis["message"];
  /** Right code may have it too, so it counts only if rewriting it makes the function right. */
  mayBeMeant?: boolean;
  /** If the node shows the habit, what its author meant by it. That is run, and shown only as $=. */
  meant: (node: AnyNode, context: Context) => string | false | undefined;
}

interface Sighting extends Edit {
  habit: SilentHabit;
  node: AnyNode;
}

interface Sightings {
  sightings: Sighting[];
  /** Whether the failure changes with these edits. */
  matter: (edits: Sighting[]) => Promise<boolean>;
}

function sightingsIn(program: Program, name: string, habits: SilentHabit[]): Sighting[] {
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
    for (const habit of habits) {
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

function hasCrashed({ outcome }: JudgedCall): boolean {
  return outcome.crash !== undefined;
}

function isRight(calls: JudgedCall[]): boolean {
  return calls.every(({ fault }) => !fault);
}

function casesLikeLead({ runs, lead }: Evidence): Case[] {
  return runs.flatMap(({ check }) => {
    const alike = check.cases.filter(({ grid, setUp }) => grid.length === lead.given.grid.length && !setUp);
    return [...alike.slice(0, CASES_FROM_EACH_END), ...alike.slice(-CASES_FROM_EACH_END)];
  });
}

async function observe(evidence: Evidence, habits: SilentHabit[]): Promise<Sightings | false> {
  const { code, task, lead, skew, probe } = evidence;
  if (probe.loadCrash || lead.fault === "todo" || lead.fault === "missing") return false;
  const sightings = sightingsIn(code.program, task.name, habits);
  if (sightings.length === 0) return false;
  // A cell or a value that is never picked shows only over many draws.
  const failing = times(skew ? DRAWS : 1, (at) => ({ ...lead.given, seed: lead.given.seed + at }));
  const before = (await code.fresh()).run(failing);
  let runsLeft = MOST_RUNS;
  const matter: Sightings["matter"] = async (edits) => {
    if (runsLeft-- <= 0) return false;
    let program: Program;
    try {
      program = editProgram(code.program, edits);
    } catch {
      // The edits overlap, or what was meant is no JavaScript either.
      return false;
    }
    const edited = await makeRunnable(program, code.caller).fresh();
    if (edited.loadCrash) return false;
    const after = edited.run(failing);
    // Advice that leads to a new crash is no help.
    if (
      after.some(({ outcome }) => outcome.crash?.error === "not a function") ||
      (after.some(hasCrashed) && !before.some(hasCrashed))
    )
      return false;
    if (resultOf(after) === resultOf(before)) return false;
    return !edits[0].habit.mayBeMeant || (isRight(after) && isRight(edited.run(casesLikeLead(evidence))));
  };
  return { sightings, matter };
}

function toDiagnosis(habit: SilentHabit): Diagnosis<Evidence & Sightings> {
  return withFacts<Sighting, Evidence & Sightings>({
    ...habit,
    holds: async ({ sightings, matter }) => {
      const all = sightings.filter((each) => each.habit === habit);
      for (const one of all.slice(0, 3)) if (await matter([one])) return one;
      return all.length > 1 && (await matter(all)) && all[0];
    },
    place: ({ file, node }, { code }) => placeOfNode(code.program, file, node),
    hint: ({ file, node, text }, { code }) => {
      const found = textOf(code.program, file, node);
      return habit.hint.replace(/\$[&=]/g, (sign) =>
        sign === "$=" ? text : found.length > LONGEST_QUOTE ? "the marked code" : found,
      );
    },
  });
}

export function silentHabits(habits: SilentHabit[]): Stage {
  return stage((evidence: Evidence) => observe(evidence, habits), habits.map(toDiagnosis));
}
