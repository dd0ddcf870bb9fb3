import type { QuickJSHandle } from "quickjs-emscripten-core";
import type { Program } from "./compile.ts";
import { type Engine, withBackstop } from "./engine.ts";
import { readCrash } from "./stacks.ts";
import type { Crash } from "./types.ts";

/** The engine ticks once in about 10,000 calls and loop turns, the same on every machine. */
const TICKS_FOR_ONE_TRIAL = 100;

type Argument = string | number | ArrayBuffer | QuickJSHandle;

/** The host's end of the line to guest/main.ts. */
export interface Session {
  /** Makes a module of a student's file. None of its code runs yet. */
  define: (file: string, code: string | undefined) => void;
  /** Calls a guest function that runs students' code, under every limit. */
  attempt: (name: string, ...args: Argument[]) => Crash | undefined;
  readText: (name: string) => string;
  readBytes: (name: string) => Uint8Array;
  /** How many trials of the last batch ended. */
  progress: () => number;
  ticks: () => number;
  /** Set once the engine can run nothing more. */
  fatal?: Crash;
}

export function startSession({ context, guestCode, hasFilledMemory }: Engine, program: Program): Session {
  context.unwrapResult(context.evalCode(guestCode, "guest.js")).dispose();
  const guest = context.getProp(context.global, "$guest");
  const clock = { ticks: 0, trial: -1, trialStart: 0 };

  const toHandle = (value: Argument): QuickJSHandle => {
    if (typeof value === "string") return context.newString(value);
    if (typeof value === "number") return context.newNumber(value);
    return value instanceof ArrayBuffer ? context.newArrayBuffer(value) : value;
  };

  const call = (name: string, ...args: Argument[]): ReturnType<typeof context.callFunction> => {
    Object.assign(clock, { trial: -1, trialStart: clock.ticks });
    const handles = args.map(toHandle);
    const result = context.getProp(guest, name).consume((fn) => context.callFunction(fn, guest, handles));
    for (const handle of handles) handle.dispose();
    return result;
  };

  const progress = (): number => context.getProp(guest, "progress").consume(context.getNumber.bind(context));
  const readText = (name: string, ...args: Argument[]): string =>
    context.unwrapResult(call(name, ...args)).consume(context.getString.bind(context));
  const isOverBudget = (): boolean => clock.ticks - clock.trialStart > TICKS_FOR_ONE_TRIAL;

  context.runtime.setInterruptHandler(() => {
    const trial = progress();
    if (trial !== clock.trial) Object.assign(clock, { trial, trialStart: clock.ticks });
    clock.ticks++;
    return isOverBudget();
  });

  const explain = (error: QuickJSHandle): Crash => {
    const limit = hasFilledMemory() ? "memory" : isOverBudget() ? "loop" : "";
    const crash = readCrash(program, JSON.parse(readText("explain", error, limit)));
    if (crash.kind === "memory") session.fatal = crash;
    return crash;
  };

  /** The engine refuses a few things that esbuild lets through, such as a bad regular expression. */
  const compileBody = (file: string, code: string): QuickJSHandle | undefined => {
    const result = context.evalCode(
      `(function (exports, require, module, $turns) { "use strict"; ${code}\n})`,
      file,
    );
    if (!result.error) return result.value;
    const { message, stack } = context.dump(result.error);
    const frame = `at module (${/src\/.*:\d+:\d+/.exec(stack)?.[0]})`;
    program.modules.set(file, {
      crash: readCrash(program, { kind: "syntax", detail: message, stack: frame }),
    });
    return undefined;
  };

  const session: Session = {
    define: (file, code) => {
      const body = code === undefined ? undefined : compileBody(file, code);
      context.unwrapResult(call("define", file, body ?? context.undefined)).dispose();
    },
    attempt: (name, ...args) => {
      try {
        return withBackstop(() => {
          const result = call(name, ...args);
          if (result.error) return explain(result.error);
          result.value.dispose();
          return undefined;
        });
      } catch (error) {
        session.fatal = { kind: whyEngineStopped(error, hasFilledMemory()), detail: "", inside: [] };
        return session.fatal;
      }
    },
    readText,
    readBytes: (name) =>
      context
        .unwrapResult(call(name))
        .consume((handle) => context.getArrayBuffer(handle).consume((bytes) => bytes.value.slice())),
    progress: () => {
      try {
        return progress();
      } catch {
        return 0;
      }
    },
    ticks: () => clock.ticks,
  };
  return session;
}

function whyEngineStopped(error: unknown, hasFilledMemory: boolean): Crash["kind"] {
  if (hasFilledMemory) return "memory";
  if ((error as NodeJS.ErrnoException).code === "ERR_SCRIPT_EXECUTION_TIMEOUT") return "stuck";
  return error instanceof RangeError ? "recursion" : "memory";
}
