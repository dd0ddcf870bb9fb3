import { installClock, performanceNow } from "./clock.ts";
import { original, print, random, record, stop } from "./record.ts";
import { show } from "./show.ts";
import { installSort } from "./sort.ts";

const LOGGERS = ["log", "info", "warn", "error", "debug", "trace", "dir", "group", "groupCollapsed", "count"];
const SILENT = ["groupEnd", "clear", "time", "timeLog", "timeEnd", "countReset"];

function log(...values: unknown[]): void {
  print(() => values.map((value) => (typeof value === "string" ? value : show(value))).join(" "));
}

function table(rows: unknown): void {
  const cell = (value: unknown): string => show(value).padStart(5);
  const line = (row: unknown, at: number): string =>
    `${at} |${Array.isArray(row) ? row.slice(0, 20).map(cell).join("") : ` ${show(row)}`}`;
  print(() => (Array.isArray(rows) ? rows.slice(0, 20).map(line).join("\n") : show(rows)));
}

/** `copies` keeps what was shared in the original shared in the copy. */
function clone(value: unknown, copies: Map<unknown, unknown>): unknown {
  if (typeof value === "function" || typeof value === "symbol")
    throw Object.assign(new Error(`${show(value)} could not be cloned.`), { name: "DataCloneError" });
  if (typeof value !== "object" || value === null) return value;
  const known = copies.get(original(value));
  if (known) return known;
  const copy = Array.isArray(value) ? [] : shellOf(value, copies);
  copies.set(original(value), copy);
  if (value instanceof Set) for (const item of value) (copy as Set<unknown>).add(clone(item, copies));
  else if (value instanceof Map)
    for (const [key, item] of value) (copy as typeof value).set(clone(key, copies), clone(item, copies));
  else if (Array.isArray(copy) || copy.constructor === Object) {
    const [from, to] = [value, copy] as Record<string, unknown>[];
    for (const key of Object.keys(from)) {
      const item = from[key];
      to[key] = typeof item === "number" ? item : clone(item, copies);
    }
    if (Array.isArray(value)) to.length = value.length;
  }
  return copy;
}

/** A copy without the values inside it. An instance of a student's class becomes a plain object. */
function shellOf(value: object, copies: Map<unknown, unknown>): object {
  if (value instanceof Set) return new Set();
  if (value instanceof Map) return new Map();
  if (value instanceof Date) return new Date(value.getTime());
  if (value instanceof RegExp) return new RegExp(value);
  if (value instanceof Error) return Object.assign(new Error(value.message), { name: value.name });
  if (value instanceof ArrayBuffer) return value.slice(0);
  if (!ArrayBuffer.isView(value)) return {};
  const { buffer, byteOffset, byteLength, length = byteLength } = value as Uint8Array;
  return Reflect.construct(value.constructor, [clone(buffer, copies), byteOffset, length]);
}

function exit(): never {
  throw stop("exit");
}

/** Freezing Object.prototype would also stop an object from being given its own toString. */
function keepOverridable(name: "toString" | "valueOf" | "constructor"): void {
  const value = Object.prototype[name];
  Object.defineProperty(Object.prototype, name, {
    get: () => value,
    set(own: unknown): void {
      Object.defineProperty(this, name, { value: own, writable: true, enumerable: true, configurable: true });
    },
  });
}

/** Adds the parts of Node that beginners reach for, and freezes what the sandbox itself relies on. */
export function setUpEnvironment(): void {
  const stream = { write: (text: unknown): void => log(String(text).replace(/\n$/, "")) };
  const console = {
    ...Object.fromEntries(LOGGERS.map((name) => [name, log])),
    ...Object.fromEntries(SILENT.map((name) => [name, (): void => {}])),
    table,
    assert: (holds: unknown, ...values: unknown[]): unknown => holds || log("Assertion failed:", ...values),
  };
  Object.assign(globalThis, {
    console,
    global: globalThis,
    process: { exit, abort: exit, env: {}, argv: [], stdout: stream, stderr: stream },
    performance: { now: performanceNow },
    structuredClone: (value: unknown): unknown => clone(value, new Map()),
    $noteThrow: (): void => {
      record.throwStack = new Error().stack ?? "";
    },
  });
  Math.random = random;
  installClock();
  installSort();
  for (const name of ["toString", "valueOf", "constructor"] as const) keepOverridable(name);

  const classes = [Object, Array, Number, String, Boolean, Function, Set, Map, WeakMap, Int32Array];
  const others = ["Math", "JSON", "Reflect", "Date", "Proxy", "Error", "Promise"];
  for (const name of [...classes.map((each) => each.name), ...others]) {
    Object.freeze(Reflect.get(globalThis, name));
    Object.defineProperty(globalThis, name, { writable: false, configurable: false });
  }
  for (const { prototype } of classes) Object.freeze(prototype);
  for (const sample of [Int32Array.prototype, [].values()]) Object.freeze(Object.getPrototypeOf(sample));
}
