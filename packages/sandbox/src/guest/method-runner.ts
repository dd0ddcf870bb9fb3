import type { Detail, Flaw, Owner } from "../types.ts";
import type { Result } from "./pack-outcome.ts";
import { random, record, seedRandom } from "./record.ts";
import type { Runner } from "./runner.ts";
import { stop } from "./stop.ts";
import { unwatch, watch } from "./watch.ts";

type Method = (this: Instance, ...args: unknown[]) => unknown;
type Instance = Record<string, Method>;
type Class = (new (width: number, random: () => number) => Instance) & { prototype: Instance };

let instance: Instance;
/** Puts back the methods that were replaced, also after a trial that was stopped halfway. */
let restoreMethods = (): void => {};

function replaceMethods(
  { prototype }: Class,
  names: string[],
  replace: (name: string, original: Method) => Method,
): void {
  restoreMethods();
  const originals = names
    .filter((name) => typeof prototype[name] === "function")
    .map((name) => [name, prototype[name]] as const);
  for (const [name, original] of originals) prototype[name] = replace(name, original);
  restoreMethods = (): void => {
    for (const [name, original] of originals) prototype[name] = original;
  };
}

function methodNames({ prototype }: Class): string[] {
  return Object.getOwnPropertyNames(prototype).filter(
    (name) => name !== "constructor" && Object.getOwnPropertyDescriptor(prototype, name)?.writable,
  );
}

function noteCalls(name: string, original: Method): Method {
  const frame = `at ${name} (src/index.ts:0:0)\n`;
  return function (...args): unknown {
    if (record.extras.callers?.includes(frame) === false) record.extras.callers += frame;
    return original.apply(this, args);
  };
}

function doNothing(): Method {
  return (): void => {};
}

export function methodRunner(callee: unknown, member: string, owner: Owner, detail: Detail): Runner {
  const Theirs = callee as Class;
  const call = (on: Instance, name: string, ...args: unknown[]): unknown => {
    if (typeof on[name] !== "function") throw stop("missing", name, methodNames(Theirs));
    return on[name](...args);
  };
  const construct = (width: number): Instance => {
    replaceMethods(Theirs, owner.muted ?? [], doNothing);
    return new Theirs(width, random);
  };
  const stateOf = (on: Instance): string =>
    JSON.stringify([call(on, owner.getGrid), call(on, owner.getNumber)]);
  const read = (returned: unknown, before: unknown): Result => ({
    grid: unwatch(call(instance, owner.getGrid)),
    returned,
    numbers: [before, call(instance, owner.getNumber)],
  });

  return (grid, args, seed, setUp = {}) => {
    seedRandom(seed + 1, false);
    record.duringSetUp = true;
    if (setUp.onlyConstruct) {
      instance = construct(grid.length);
      return {
        ...read(undefined, 0),
        remembered: Object.values<unknown>(instance).filter(Number.isFinite) as number[],
      };
    }
    const isNew = member === "constructor";
    if (!isNew && !setUp.sameInstance) {
      instance = setUp.skipConstructor ? Object.create(Theirs.prototype) : construct(grid.length);
      restoreMethods();
      if (setUp.earlier) call(instance, owner.setGrid, setUp.earlier.grid);
      for (const earlier of setUp.earlier?.calls ?? []) call(instance, earlier.name, ...earlier.args);
      call(instance, owner.setGrid, detail === "plain" ? grid : watch(grid, setUp.lendRow));
      for (const field in setUp.fields) Reflect.set(instance, field, setUp.fields[field]);
    }
    const before = isNew ? 0 : call(instance, owner.getNumber);
    const other = setUp.beside ? construct(setUp.beside) : undefined;
    const otherState = other && stateOf(other);

    if (detail === "trace") replaceMethods(Theirs, methodNames(Theirs), noteCalls);
    else restoreMethods();
    seedRandom(seed, setUp.unlucky);
    record.duringSetUp = false;
    if (isNew) instance = new Theirs(grid.length, random);
    const result = read(isNew ? undefined : call(instance, member, ...args), before);
    if (other && stateOf(other) !== otherState) result.flaw = SHARED;
    return result;
  };
}

const SHARED: Flaw = { kind: "shared-state", text: "another instance changed too" };
