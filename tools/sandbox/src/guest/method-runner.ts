import type { Detail, EarlierCalls, Flaw, Owner, SetUp } from "../types.ts";
import { looksLike } from "./find-flaw.ts";
import {
  type Class,
  doNothing,
  type Instance,
  makeReplacements,
  methodNames,
  noteCalls,
  replaceMethods,
  restoreMethods,
} from "./methods.ts";
import { random, record, seedRandom, stop } from "./record.ts";
import type { Result, Runner } from "./result.ts";
import { showCell } from "./show.ts";
import { startSteps, stopSteps } from "./steps.ts";
import { isWatched, unwatch, watch } from "./watch.ts";

const { apply } = Reflect;

const NO_SET_UP: SetUp = {};

let instance: Instance;

export function methodRunner(callee: unknown, member: string, owner: Owner, detail: Detail): Runner {
  const Theirs = callee as Class;
  restoreMethods();
  const getGrid = Theirs.prototype?.[owner.getGrid];
  const isNew = member === "constructor";
  const muting = makeReplacements(Theirs, owner.muted ?? [], doNothing);
  const call = (on: Instance, name: string, args?: unknown[]): unknown => {
    const method = on[name];
    if (typeof method !== "function") throw stop("missing", name, methodNames(Theirs), owner.name);
    return args ? apply(method, on, args) : on[name]();
  };
  const construct = (width: number): Instance => {
    replaceMethods(muting);
    return new Theirs(width, random);
  };
  const play = (on: Instance, { grid, calls }: EarlierCalls): void => {
    call(on, owner.setGrid, [grid]);
    for (const { name, args } of calls) call(on, name, args);
  };
  const stateOf = (on: Instance): string =>
    JSON.stringify([call(on, owner.getGrid), call(on, owner.getNumber)]);
  const read = (returned: unknown, before: unknown): Result => ({
    grid: detail === "plain" ? call(instance, owner.getGrid) : unwatch(call(instance, owner.getGrid)),
    returned,
    before,
    after: call(instance, owner.getNumber),
  });

  return (grid, args, seed, setUp = NO_SET_UP) => {
    seedRandom(seed + 1);
    record.duringSetUp = true;
    if (setUp.onlyConstruct) {
      instance = construct(grid.length);
      const result = read(undefined, 0);
      const fields = Object.entries<unknown>(instance).map(([name, value]) => [name, showCell(value)]);
      return { ...result, extras: { fields: Object.fromEntries(fields) } };
    }
    if (!isNew && !setUp.sameInstance) {
      if (!setUp.keepInstance) instance = construct(grid.length);
      restoreMethods();
      const history = setUp.beside ? undefined : setUp.earlier;
      if (history) play(instance, history);
      // Setting the board again might hide damage that those calls did.
      const isThere = history && looksLike(call(instance, owner.getGrid), grid);
      if (!isThere)
        call(instance, owner.setGrid, [isWatched(detail) ? watch(grid, detail, setUp.lendRow) : grid]);
      const { fields } = setUp;
      if (fields)
        for (const field in fields)
          Reflect.set(instance, field, fields[field] === "random" ? random : fields[field]);
    }
    const before = isNew ? 0 : call(instance, owner.getNumber);
    const other = setUp.beside ? construct(setUp.beside) : undefined;
    restoreMethods();
    if (other && setUp.earlier) play(other, setUp.earlier);
    const otherState = other && stateOf(other);

    if (detail === "trace") {
      const judged = methodNames(Theirs).filter((name) => owner.judged?.includes(name));
      replaceMethods(makeReplacements(Theirs, judged, noteCalls(getGrid)));
    }
    seedRandom(seed, setUp.unlucky ? grid.length : 0);
    record.duringSetUp = false;
    startSteps(detail, setUp.mostSteps);
    if (isNew) instance = new Theirs(grid.length, setUp.withoutRandom ? undefined : random);
    const returned = isNew ? undefined : call(instance, member, args);
    stopSteps();
    const result = read(returned, before);
    if (other && stateOf(other) !== otherState) result.extras = { flaw: SHARED };
    return result;
  };
}

const SHARED: Flaw = { kind: "shared-state", text: "another instance changed too" };
