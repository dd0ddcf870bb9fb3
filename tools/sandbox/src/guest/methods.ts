// Swaps a class's methods for a while, to mute them or to see them called.
import type { InnerCall, ShownGrid } from "../types.ts";
import { record } from "./record.ts";
import { showGrid } from "./result.ts";
import { showReturned } from "./show.ts";
import { unwatch } from "./watch.ts";

type Method = (this: Instance, ...args: unknown[]) => unknown;
type Replacer = (name: string, original: Method) => Method;
export type Instance = Record<string, Method>;
export type Class = (new (width: number, random?: () => number) => Instance) & { prototype: Instance };

/** Enough for a pass over 8×8. */
const MAX_INNER_CALLS = 300;

/** The replacements in force, for as long as `restoreMethods` has not been called. */
let replaced: Replacements | undefined;

/** Made once, and put in place for each trial. */
interface Replacements {
  prototype: Instance;
  methods: { name: string; original: Method; replacement: Method }[];
}

/** Puts back the methods that were replaced, also after a trial that was stopped halfway. */
export function restoreMethods(): void {
  if (!replaced) return;
  const { prototype, methods } = replaced;
  for (let at = 0; at < methods.length; at++) prototype[methods[at].name] = methods[at].original;
  replaced = undefined;
}

export function replaceMethods(replacements: Replacements): void {
  restoreMethods();
  replaced = replacements;
  const { prototype, methods } = replacements;
  for (let at = 0; at < methods.length; at++) prototype[methods[at].name] = methods[at].replacement;
}

export function makeReplacements({ prototype }: Class, names: string[], replace: Replacer): Replacements {
  const methods = names
    .filter((name) => typeof prototype?.[name] === "function")
    .map((name) => {
      const original = prototype[name];
      const standing = replace(name, original);
      // A constructor may bind this, and so keep it after it has been put back.
      const replacement: Method = function (...args): unknown {
        return (replaced === replacements ? standing : original).apply(this, args);
      };
      return { name, original, replacement };
    });
  const replacements: Replacements = { prototype, methods };
  return replacements;
}

export function methodNames({ prototype }: Class): string[] {
  return Object.getOwnPropertyNames(prototype).filter(
    (name) => name !== "constructor" && Object.getOwnPropertyDescriptor(prototype, name)?.writable,
  );
}

export function doNothing(): Method {
  return (): void => {};
}

/** Records what each call of a method did. */
export function noteCalls(getGrid: Method | undefined): Replacer {
  const innerCalls: InnerCall[] = [];
  record.extras.innerCalls = innerCalls;
  const gridOf = (instance: Instance): ShownGrid => showGrid(unwatch(getGrid?.call(instance)));
  return (name, original) =>
    function (...args): unknown {
      if (innerCalls.length >= MAX_INNER_CALLS) return original.apply(this, args);
      const before = gridOf(this);
      const returned = original.apply(this, args);
      innerCalls.push({
        name,
        args: args.map(showReturned),
        before,
        after: gridOf(this),
        returned: showReturned(returned),
      });
      return returned;
    };
}
