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

/** The replacements in force. */
let replaced: Replacements | undefined;

/** A linked list, which is quicker to walk than an array. It is made once, and put in place for each trial. */
interface Replacements {
  prototype: Instance;
  name: string;
  original: Method;
  replacement: Method;
  next?: Replacements;
}

/** Puts back the methods that were replaced, also after a trial that was stopped halfway, and then replaces these. */
export function replaceMethods(replacements?: Replacements): void {
  for (let each = replaced; each; each = each.next) each.prototype[each.name] = each.original;
  replaced = replacements;
  for (let each = replaced; each; each = each.next) each.prototype[each.name] = each.replacement;
}

export function makeReplacements(
  { prototype }: Class,
  names: string[],
  replace: Replacer,
): Replacements | undefined {
  let first: Replacements | undefined;
  for (const name of names.filter((each) => typeof prototype?.[each] === "function")) {
    const original = prototype[name];
    const standing = replace(name, original);
    // A constructor may bind this, and so keep it after it has been put back.
    const replacement: Method = function (...args): unknown {
      return (replaced === first ? standing : original).apply(this, args);
    };
    first = { prototype, name, original, replacement, next: first };
  }
  return first;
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
