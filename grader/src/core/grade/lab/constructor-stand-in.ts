// The methods need a game to run on. Only the student knows what fields they use, so the stand-in for a
// constructor is their own, with its crash caught and the parameters that it did not store put in place.

import { emptyGrid } from "@class2048/grid";
import { LAB, LAB_CLASS, SIZES, type Task } from "@class2048/rules";
import {
  definitionsIn,
  type Edit,
  editProgram,
  type Location,
  lineOf,
  type Program,
  walk,
  walkProgram,
} from "@class2048/sandbox/core";
import { makeCase } from "../checks/check.ts";
import { checksFor } from "../checks/checks-for.ts";
import type { JudgedCall } from "../judge/judge.ts";
import { makeRunnable, type Runnable } from "../judge/sandboxes.ts";
import { addMember, helpersOfEach, insertion, withStandIns } from "../judge/stand-ins.ts";
import { LAB_CHECKS } from "./lab-checks.ts";
import { fieldIn } from "./plain-fields.ts";

const [CONSTRUCTOR, ...METHODS] = LAB.tasks;
const CASES_FROM_EACH = 6;

/** A field that may be meant to hold one of the constructor's parameters. */
interface Guess {
  field: string;
  parameter: "boardWidth" | "random";
  value: unknown;
}

export interface UnsetField extends Guess {
  /** A method that comes right when the field is set. */
  method: string;
  /** The constructor's. */
  location?: Location;
}

/** A constructor that does not do its part, so that the methods cannot be judged with it. */
export interface BrokenSetUp {
  task: Task;
  /** The code with a stand-in for the constructor. */
  mended: Runnable;
  /** The stand-in had to guess, so a failure under it proves nothing. */
  isGuessed: boolean;
  unsetField?: UnsetField;
  /** The stand-in only adds what was left out, so the rest of the constructor can be judged with it too. */
  isOmission?: boolean;
}

export async function construct(code: Runnable): Promise<JudgedCall[]> {
  const cases = SIZES.map((size) => makeCase(CONSTRUCTOR, emptyGrid(size), [], 1, { onlyConstruct: true }));
  return (await code.fresh()).run(cases);
}

/** The fields that methods read and only the constructor could set, each with whether it is called. */
function readOnlyFields(program: Program): Map<string, boolean> {
  const read = new Map<string, boolean>();
  const others = new Set([
    "board",
    "score",
    ...definitionsIn(program).map(({ name }) => name),
    ...METHODS.map(({ name }) => name),
  ]);
  walkProgram(program, (node, path) => {
    const name =
      node.type === "MemberExpression" && node.property.type === "Identifier" && fieldIn(node)?.name;
    if (!name) return;
    if (path.some((each) => each.type === "MethodDefinition" && each.kind === "constructor")) return;
    const parent = path[path.length - 1];
    if (
      parent.type === "UpdateExpression" ||
      (parent.type === "AssignmentExpression" && parent.left === node)
    )
      others.add(name);
    read.set(name, read.get(name) || (parent.type === "CallExpression" && parent.callee === node));
  });
  return new Map([...read].filter(([name]) => !others.has(name)));
}

/** `made` are games of every width. A field that is the same in all may lack a parameter that no other holds. */
function guessesFor(program: Program, made: JudgedCall[]): Guess[] {
  const fieldsAt = made.map(({ outcome }) => outcome.fields ?? {});
  const holdsWidth = Object.keys(fieldsAt[0]).some((field) =>
    made.every(({ given }, at) => fieldsAt[at][field] === given.grid.length),
  );
  const holdsRandom = Object.values(fieldsAt[0]).includes("a function");
  return [...readOnlyFields(program)].flatMap(([field, isCalled]): Guess[] => {
    const value = fieldsAt[0][field] ?? "undefined";
    const isFixed =
      value === "undefined" ||
      (typeof value === "number" && fieldsAt.every((fields) => fields[field] === value));
    const isRandom = isCalled || /rand|rng/i.test(field);
    if (!isFixed || (isRandom ? holdsRandom : holdsWidth)) return [];
    return [{ field, value, parameter: isRandom ? "random" : "boardWidth" }];
  });
}

function withStandIn({ program, caller }: Runnable, guesses: Guess[]): Runnable {
  const values = { random: "Math.random", boardWidth: "arguments[0]" };
  const stores = guesses.map(({ field, parameter }) => `this.${field} = ${values[parameter]};`).join(" ");
  const own = definitionsIn(program).filter(({ name }) => name === CONSTRUCTOR.name);
  const edits = own.flatMap(({ file, node: { body } }) => {
    const skippedTodos: Edit[] = [];
    walk(body, (node) => {
      if (node.type === "CallExpression" && node.callee.type === "Identifier" && node.callee.name === "todo")
        skippedTodos.push({ file, start: node.start, end: node.end, text: "0" });
    });
    return [
      insertion(file, body.start + 1, `try { ${stores}`),
      ...skippedTodos,
      insertion(file, body.end - 1, `} catch {} finally { ${stores} }`),
    ];
  });
  const added = own.length > 0 ? [] : addMember(program, LAB_CLASS.name, `constructor() { ${stores} }`);
  return makeRunnable(editProgram(program, [...edits, ...added]), caller);
}

/** For each method, how many of a few boards it gets right. Its helpers get stand-ins, since they may be unwritten. */
async function rightCalls({ program, caller }: Runnable): Promise<number[]> {
  const helpers = helpersOfEach(program, METHODS);
  const counts: number[] = [];
  for (const task of METHODS) {
    const probe = await makeRunnable(withStandIns(program, helpers.get(task) ?? []), caller).fresh();
    probe.hurry();
    const calls = checksFor(LAB_CHECKS, task, 1).flatMap(({ cases }) =>
      probe.run([...cases.slice(0, CASES_FROM_EACH), ...cases.slice(-1)]),
    );
    counts.push(calls.filter(({ fault }) => !fault || fault === "wrong-score").length);
  }
  return counts;
}

/** A constructor that does not store what it is given makes the methods fail, and not itself. */
export async function findUnstoredParameter(
  own: Runnable,
  made: JudgedCall[],
): Promise<BrokenSetUp | undefined> {
  const guesses = guessesFor(own.program, made);
  if (guesses.length === 0) return undefined;
  const before = await rightCalls(own);
  const unset = guesses.filter(({ value }) => value === "undefined");
  const fixed = guesses.filter((guess) => !unset.includes(guess));
  let best: BrokenSetUp | undefined;
  let bestGain = 0;
  for (const tried of [unset, ...fixed.map((guess) => [guess, ...unset])]) {
    if (tried.length === 0) continue;
    const mended = withStandIn(own, tried);
    const gains = (await rightCalls(mended)).map((right, at) => right - before[at]);
    const gain = gains.reduce((sum, each) => sum + each);
    if (gain <= bestGain) continue;
    const method = METHODS[gains.findIndex((each) => each > 0)].name;
    const defined = definitionsIn(own.program).find(({ name }) => name === CONSTRUCTOR.name);
    const location = defined && { file: defined.file, line: lineOf(defined.node) };
    const unsetField = { ...tried[0], method, location };
    best = { task: CONSTRUCTOR, mended, isGuessed: false, unsetField, isOmission: tried === unset };
    bestGain = gain;
  }
  return best;
}

export async function forgiveCrash(own: Runnable): Promise<BrokenSetUp> {
  const made = await construct(withStandIn(own, []));
  const guesses = guessesFor(own.program, made).filter(({ value }) => value === "undefined" || value === 0);
  const mended = withStandIn(own, guesses);
  const { crash, fields = {} } = (await construct(mended)).at(-1)?.outcome ?? {};
  const lacksField = [...readOnlyFields(own.program).keys()].some(
    (field) => (fields[field] ?? "undefined") === "undefined",
  );
  const isGuessed =
    crash !== undefined || lacksField || guesses.some(({ parameter }) => parameter === "boardWidth");
  return { task: CONSTRUCTOR, mended, isGuessed };
}
