import type { Grid } from "@class2048/grid";
import type { Detail, EarlierCalls, Flaw, Owner, SetUp, Shown } from "../types.ts";
import { looksLike } from "./find-flaw.ts";
import {
  type Class,
  doNothing,
  type Instance,
  makeReplacements,
  methodNames,
  noteCalls,
  replaceMethods,
} from "./methods.ts";
import { random, record, seedRandom, stop } from "./record.ts";
import { type Runner, result } from "./result.ts";
import { showCell } from "./show.ts";
import { startSteps, stopSteps } from "./steps.ts";
import { unwatch, watch } from "./watch.ts";

const { apply } = Reflect;

const SHARED: Flaw = { kind: "shared-state", text: "another instance changed too" };

let instance: Instance;

export function methodRunner(callee: unknown, member: string, owner: Owner, detail: Detail): Runner {
  const Theirs = callee as Class;
  replaceMethods();
  const { getGrid, setGrid, getNumber } = owner;
  const isNew = member === "constructor";
  const isPlain = detail === "plain";
  const muting = makeReplacements(Theirs, owner.muted ?? [], doNothing);
  const ownGetGrid = Theirs.prototype?.[getGrid];

  const call = (on: Instance, name: string, args?: unknown[]): unknown => {
    if (typeof on[name] !== "function") throw stop("missing", name, methodNames(Theirs), owner.name);
    return args ? apply(on[name], on, args) : on[name]();
  };
  const play = (on: Instance, { grid, calls }: EarlierCalls): void => {
    call(on, setGrid, [grid]);
    for (const { name, args } of calls) call(on, name, args);
  };
  const stateOf = (on: Instance): string => JSON.stringify([call(on, getGrid), call(on, getNumber)]);

  /** Whether the earlier calls end at this board. Then setting it again might hide damage that they did. */
  const playsUpTo = (grid: Grid, { earlier, beside }: SetUp): boolean => {
    if (!earlier || beside) return false;
    play(instance, earlier);
    return looksLike(call(instance, getGrid), grid);
  };

  /** Makes a second instance. Gives a test of whether that has changed since. */
  const startBeside = (width: number, earlier: EarlierCalls | undefined): (() => boolean) => {
    replaceMethods(muting);
    const other = new Theirs(width, random);
    replaceMethods();
    if (earlier) play(other, earlier);
    const state = stateOf(other);
    return () => stateOf(other) !== state;
  };
  const noteInnerCalls = (): void => {
    const judged = methodNames(Theirs).filter((name) => owner.judged?.includes(name));
    replaceMethods(makeReplacements(Theirs, judged, noteCalls(ownGetGrid)));
  };

  // This runs some 15,000 times for one verdict, so it makes no call that a usual trial does not need.
  return (grid, args, seed, setUp) => {
    const onlyConstructs = setUp?.onlyConstruct;
    const needsBoard = !isNew && !onlyConstructs && !setUp?.sameInstance;
    seedRandom(seed + 1, 0);
    record.duringSetUp = true;
    if (onlyConstructs || (needsBoard && !setUp?.keepInstance)) {
      replaceMethods(muting);
      instance = new Theirs(grid.length, random);
    }
    if (needsBoard) {
      replaceMethods();
      if (!setUp || !playsUpTo(grid, setUp))
        call(instance, setGrid, [isPlain ? grid : watch(grid, detail, setUp?.lendRow)]);
      if (setUp?.score !== undefined) Reflect.set(instance, "score", setUp.score);
    }
    result.before = isNew || onlyConstructs ? 0 : call(instance, getNumber);
    const hasOtherChanged = setUp?.beside ? startBeside(setUp.beside, setUp.earlier) : undefined;

    result.returned = undefined;
    if (!onlyConstructs) {
      if (!needsBoard) replaceMethods();
      if (detail === "trace") noteInnerCalls();
      seedRandom(seed, setUp?.unlucky ? grid.length : 0);
      record.duringSetUp = false;
      if (!isPlain) startSteps(detail, setUp?.mostSteps);
      if (isNew) instance = new Theirs(grid.length, setUp?.withoutRandom ? undefined : random);
      else result.returned = call(instance, member, args);
      if (!isPlain) stopSteps();
    }

    result.grid = isPlain ? call(instance, getGrid) : unwatch(call(instance, getGrid));
    result.after = call(instance, getNumber);
    if (onlyConstructs) result.extras = { fields: fieldsOf(instance) };
    if (hasOtherChanged?.()) result.extras = { flaw: SHARED };
  };
}

function fieldsOf(made: Instance): Record<string, Shown> {
  return Object.fromEntries(Object.entries<unknown>(made).map(([name, value]) => [name, showCell(value)]));
}
