// Habits that are legal TypeScript, but mean something else here. One is named only if it bears on the failure:
// the code is run again as its author meant it.
import {
  type AnyNode,
  definitionsIn,
  type Edit,
  editProgram,
  namesReachedFrom,
  type Program,
  textOf,
} from "@class2048/sandbox/core";
import { spread, times } from "../../grade/checks/boards.ts";
import type { JudgedCall } from "../../grade/judge/judge.ts";
import { makeRunnable } from "../../grade/judge/sandboxes.ts";
import { type Diagnosis, type Evidence, type Stage, stage, withFacts } from "../diagnosis.ts";
import { type NodeIn, nodesIn, nodesUnder } from "./tree-search.ts";

/** Each one starts an engine. */
const MOST_RUNS = 8;
const LONGEST_QUOTE = 60;
const DRAWS = 30;
const FURTHER_CASES = 80;

interface Context extends NodeIn {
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
  /** The first node of this type in the code that was found is marked, and not all of it. */
  marks?: AnyNode["type"];
  /** If the node shows the habit, what its author meant by it. That is run, and shown only as $=. */
  meant: (node: AnyNode, context: Context) => string | false | undefined;
}

interface Sighting extends Edit {
  habit: SilentHabit;
  at: NodeIn;
}

interface Sightings {
  sightings: Sighting[];
  /** Whether the failure changes with these edits. */
  matter: (edits: Sighting[]) => Promise<boolean>;
}

function sightingsIn({ program, task }: Evidence, habits: SilentHabit[]): Sighting[] {
  const definitions = definitionsIn(program);
  const reached = namesReachedFrom(task.name, definitions);
  const unreached = new Set<AnyNode>(
    definitions.flatMap(({ name, node }) => (reached.has(name) ? [] : node)),
  );
  return nodesIn(program).flatMap((at) => {
    const { node, path, file } = at;
    if (path.some((each) => unreached.has(each))) return [];
    const text = textOf.bind(null, program, file);
    const context = { ...at, text, code: text({ ...node, start: 0, end: Infinity }) };
    return habits.flatMap((habit) => {
      const meant = habit.meant(node, context);
      if (!meant) return [];
      const marked = nodesUnder(node).find(({ type }) => type === habit.marks) ?? node;
      return { habit, at: { ...at, node: marked }, file, start: node.start, end: node.end, text: meant };
    });
  });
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

async function observe(evidence: Evidence, habits: SilentHabit[]): Promise<Sightings | false> {
  const { code, lead, skew, probe, calls } = evidence;
  if (probe.loadCrash || lead.fault === "todo" || lead.fault === "missing") return false;
  const sightings = sightingsIn(evidence, habits);
  if (sightings.length === 0) return false;
  // A cell or a value that is never picked shows only over many draws.
  const failing = times(skew ? DRAWS : 1, (at) => ({ ...lead.given, seed: lead.given.seed + at }));
  const before = (await code.fresh()).run(failing);
  const others = spread(calls, FURTHER_CASES).flatMap(({ given }) => (given.setUp ? [] : given));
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
    return !edits[0].habit.mayBeMeant || (isRight(after) && isRight(edited.run(others)));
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
    hint: ({ file, at, text }, { program }) => {
      const found = textOf(program, file, at.node);
      return habit.hint.replace(/\$[&=]/g, (sign) =>
        sign === "$=" ? text : found.length > LONGEST_QUOTE ? "the marked code" : found,
      );
    },
  });
}

export function silentHabits(habits: SilentHabit[]): Stage {
  return stage((evidence: Evidence) => observe(evidence, habits), habits.map(toDiagnosis));
}
