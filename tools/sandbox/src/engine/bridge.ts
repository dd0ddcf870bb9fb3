import { unlessThrown } from "@class2048/common/user-error";
import type { QuickJSHandle } from "quickjs-emscripten-core";
import type { Program } from "../compile/compile.ts";
import { bodyScript } from "../compile/link-imports.ts";
import { ENTRY } from "../sources.ts";
import type { Crash } from "../types.ts";
import type { Budget } from "./budget.ts";
import type { Engine, HostFunction } from "./engine.ts";
import { readCrash } from "./stacks.ts";

type Argument = string | number | ArrayBuffer | HostFunction | QuickJSHandle;

/** The host's calls of guest/main.ts. */
export interface Bridge {
  /** Everything that touches the engine goes in here. If the engine dies, `fatal` says why. */
  guard: <Result>(job: () => Result) => Result | undefined;
  /** Makes a module of a student's file. None of its code runs yet. False if it has no code, or does not compile. */
  define: (file: string, code: string | undefined) => boolean;
  /** Runs the files afresh. Code with no markers has no loops to count. */
  load: (loopCount?: number) => Crash | undefined;
  /** Runs a batch of trials. */
  run: (...args: Argument[]) => Crash | undefined;
  readText: (name: string) => string;
  /** How many trials of the last batch ended. */
  progress: () => number;
  fatal?: Crash;
}

export function startBridge({ context, hasFilledMemory }: Engine, budget: Budget, program: Program): Bridge {
  const guest = context.getProp(context.global, "$guest");

  const toHandle = (value: Argument): QuickJSHandle => {
    if (typeof value === "string") return context.newString(value);
    if (typeof value === "number") return context.newNumber(value);
    if (typeof value === "function") return context.newFunction("", value as never);
    return value instanceof ArrayBuffer ? context.newArrayBuffer(value) : value;
  };

  const call = (name: string, ...args: Argument[]): ReturnType<typeof context.callFunction> => {
    budget.startCall(name === "load");
    const handles = args.map(toHandle);
    const result = context.getProp(guest, name).consume((fn) => context.callFunction(fn, guest, handles));
    for (const handle of handles) handle.dispose();
    return result;
  };

  const readText = (name: string, ...args: Argument[]): string =>
    context.unwrapResult(call(name, ...args)).consume((handle) => context.getString(handle));

  const progress = (): number =>
    unlessThrown(() => context.getProp(guest, "progress").consume((handle) => context.getNumber(handle))) ??
    0;

  context.runtime.setInterruptHandler(() => budget.tick(progress));

  const runCode = (name: string, ...args: Argument[]): Crash | undefined => {
    const result = call(name, ...args);
    if (!result.error) return void result.value.dispose();
    const limit = hasFilledMemory() ? "memory" : (budget.reached() ?? "");
    budget.refundTrial();
    const crash = readCrash(program, JSON.parse(readText("explain", result.error, limit)));
    if (crash.kind === "loop" || crash.kind === "flood") budget.noteLoop();
    if (crash.kind === "memory" || crash.kind === "slow") bridge.fatal = crash;
    return crash;
  };

  /** The engine refuses a few things that the parser lets through, such as a bad regular expression. */
  const compileBody = (file: string, code: string | undefined): QuickJSHandle => {
    if (code === undefined) return context.undefined;
    const result = context.evalCode(bodyScript(code), file);
    if (!result.error) return result.value;
    const { message, stack } = result.error.consume(context.dump);
    const frame = `at module (${/src\/.*:\d+:\d+/.exec(stack)?.[0]})`;
    const own = program.modules.get(file);
    const crash = readCrash(program, { kind: "syntax", detail: message, stack: frame });
    if (own && "code" in own && own.code === code) program.modules.set(file, { crash });
    return context.undefined;
  };

  const define: Bridge["define"] = (file, code) => {
    const body = compileBody(file, code);
    context.unwrapResult(call("define", file, body)).dispose();
    return body !== context.undefined;
  };

  const whyItDied = (error: unknown): Crash["kind"] => {
    if (hasFilledMemory()) return "memory";
    return budget.reached() ?? (/stack|recursion/.test(String(error)) ? "recursion" : "memory");
  };

  const guard: Bridge["guard"] = (job) => {
    try {
      return job();
    } catch (error) {
      bridge.fatal ??= { kind: whyItDied(error), detail: "", inside: [] };
      // Enough fuel to ask which trial it was.
      budget.startCall();
      return undefined;
    }
  };

  const load: Bridge["load"] = (loopCount = program.loops.length) =>
    runCode("load", ENTRY, loopCount, program.standIns.join(" "));
  const run: Bridge["run"] = (...args) => runCode("run", ...args);

  const bridge: Bridge = { guard, define, load, run, readText, progress };
  return bridge;
}
