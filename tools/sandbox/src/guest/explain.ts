import type { RawCrash } from "../wire.ts";
import { record, stops } from "./record.ts";
import { show } from "./show.ts";

export type Limit = "" | "loop" | "slow" | "memory";

/** How the engine words its errors. The first group is the variable at fault. */
const ERRORS: [RawCrash["error"], RegExp][] = [
  ["undefined name", /^ReferenceError: '?([^\s']+)'? is not defined/],
  ["not initialised", /^ReferenceError: '?([^\s']+)'? is not initialized/],
  ["read-only", /^TypeError: '([^\s']+)' is read-only/],
  ["not a function", /^TypeError: .*not a function/],
  ["no value", /of undefined|not iterable|not an object/],
  ["wrong type", /^TypeError: /],
];

/** Sorts out whatever ended a trial. `limit` is the limit that the host saw reached, if any. */
export function explain(error: unknown, limit: Limit): RawCrash {
  const isError = error instanceof Error;
  const stack = String(isError ? error.stack : record.throwStack).slice(0, 4000);
  const facts = { stack, duringSetUp: record.duringSetUp, turns: [...record.turns] };
  const own = isError ? stops.get(error) : undefined;
  if (own) return { ...facts, ...own };
  if (limit === "loop" || limit === "slow" || (limit === "memory" && !isError))
    return { ...facts, kind: limit, detail: "" };
  if (!isError) return { ...facts, kind: "throw", detail: show(error).slice(0, 200) };

  const detail = `${error.name}: ${error.message}`.slice(0, 200);
  const [known, pattern] = ERRORS.find(([, each]) => each.test(detail)) ?? [];
  const name = pattern?.exec(detail)?.[1];
  return { ...facts, kind: kindOfError(detail, record.throwStack !== ""), detail, error: known, name };
}

/** Built-ins are the only frozen things that a student is given. */
const FROZEN = /^TypeError: (object is not extensible|(property is )?not configurable|could not delete)/;

function kindOfError(text: string, thrownByStudent: boolean): RawCrash["kind"] {
  if (text.startsWith("Todo: ")) return "todo";
  if (/^(Internal|Syntax|Range)Error: stack overflow/.test(text)) return "recursion";
  if (/^InternalError: (out of memory|string too long)/.test(text)) return "memory";
  const isFrozen = FROZEN.test(text);
  const name = /^TypeError: '(\w+)' is read-only/.exec(text)?.[1];
  const isBuiltIn =
    name !== undefined &&
    [globalThis, Math, JSON, Array, Object, console, [], ""].some((owner) => name in Object(owner));
  return !thrownByStudent && (isFrozen || isBuiltIn) ? "built-in" : "throw";
}
