// The one shape of a diagnosis. Each has an example in fixtures/samples/diagnoses.yaml, from which its test is made.
import type { Task } from "@class2048/rules";
import {
  type AnyNode,
  type Crash,
  type Definition,
  type Place,
  type Program,
  placeOfNode,
} from "@class2048/sandbox/core";
import type { Skew } from "../grade/judge/draws.ts";
import type { JudgedCall } from "../grade/judge/judge.ts";
import type { Probe } from "../grade/judge/probe.ts";
import type { CheckRun } from "../grade/judge/run-check.ts";
import type { Runnable } from "../grade/judge/sandboxes.ts";

/** What is known of a failure. A hint may claim only what this bears out. None of it comes from a hidden board. */
export interface Evidence {
  task: Task;
  code: Runnable;
  program: Program;
  /** The function, and what it calls that is not a task of its own or given. */
  own: Definition[];
  probe: Probe;
  runs: CheckRun[];
  /** The tests of the rubric's lines that were lost. */
  lost: string[];
  /** The call that is shown. */
  lead: JudgedCall;
  /** How that call ended, or why the file did not load. */
  crash?: Crash;
  /** Every call on boards of the lead's width. */
  calls: JudgedCall[];
  /** Those that left a proper grid, the lead too. */
  all: JudgedCall[];
  /** Every call that failed in any way, at any width. */
  failures: JudgedCall[];
  /** The widths at which boards were tried, and none failed. */
  rightWidths: number[];
  /** Each call was right, but many of them together were not random enough. */
  skew?: Skew;
  /** The lead is right as a first call, and wrong after others. */
  remembers?: boolean;
}

/** Facts, or else the observation of their stage, that point to the code which has to change. */
export interface Placed {
  at: Place | { file: string; node: AnyNode };
}

type Maybe<Value> = Value | false | undefined | null | "" | 0;
type Test<Known, Facts> = (evidence: Known) => Maybe<Facts> | Promise<Maybe<Facts>>;
type Words<Known, Facts> = string | ((facts: Facts, evidence: Known) => string);

// biome-ignore lint/suspicious/noExplicitAny: a list holds diagnoses whose facts are of different types
export interface Diagnosis<Known = Evidence, Facts = any> {
  /** A few words for the mistake, the same whoever makes it. */
  mistake: string;
  /** Gives the facts that show the mistake, if the evidence has them. They may be `Placed`. */
  holds: Test<Known, Facts>;
  /** What was seen. It can stand alone. In a plain string, {board} and the like are filled in: see words.ts. */
  hint: Words<Known, Facts>;
  /** What to do about it. */
  advice?: Words<Known, Facts>;
  /** In place of a description of the failure that would mislead. It has no full stop, since its line is added. */
  message?: Words<Known, Facts>;
  /** It only describes the board. */
  isVague?: boolean;
}

/** Lets the type of a diagnosis's facts be inferred from its `holds`. */
export function withFacts<Facts, Known = Evidence>(diagnosis: Diagnosis<Known, Facts>): Diagnosis<Known> {
  return diagnosis;
}

/** Diagnoses that start from one observation. The first of them that holds is taken. */
export interface Stage<Known = Evidence> {
  /** Gives nothing if the stage does not apply. An object is added to the evidence. */
  observe: Test<Known, unknown>;
  diagnoses: Diagnosis<never>[];
}

export function stage<Seen, Known = Evidence>(
  observe: Test<Known, Seen>,
  diagnoses: Diagnosis<NoInfer<Seen extends object ? Known & Seen : Known>>[],
): Stage<Known> {
  return { observe, diagnoses };
}

/** A diagnosis that holds, with all that its words are made from. */
export interface Found {
  diagnosis: Diagnosis;
  facts: unknown;
  evidence: Evidence;
  place?: Place;
}

/** `symptom` is what the boards show. */
export type Diagnosed = Evidence & { symptom: Found };

export async function diagnose<Known extends Evidence>(
  stages: Stage<Known>[],
  known: Known,
): Promise<Found | undefined> {
  for (const { observe, diagnoses } of stages) {
    const seen = await observe(known);
    if (!seen) continue;
    const evidence = typeof seen === "object" ? { ...known, ...seen } : known;
    for (const diagnosis of diagnoses as Diagnosis[]) {
      const facts = await diagnosis.holds(evidence);
      if (!facts) continue;
      // Facts may be an array or a string, whose `at` is a method.
      const { at }: Partial<Placed> = Object.hasOwn(facts, "at") ? facts : evidence;
      const place = at && ("node" in at ? placeOfNode(known.program, at.file, at.node) : at);
      return { diagnosis, facts, evidence, place };
    }
  }
  return undefined;
}

/** For the last diagnosis of a stage. */
export function otherwise(): true {
  return true;
}
