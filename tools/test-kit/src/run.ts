import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { ROOT } from "@class2048/common";

export const BIN: string = join(ROOT, "bin", "class2048.js");

export interface RunOptions {
  cwd?: string;
  input?: string | Uint8Array;
  env?: NodeJS.ProcessEnv;
}

export interface Ran {
  code: number | null;
  stdout: string;
  stderr: string;
}

/** The environment of a user's own terminal: nothing left over from the pnpm or vitest that started us. */
export function cleanEnvironment(): NodeJS.ProcessEnv {
  const isLeftOver = (name: string): boolean =>
    /^(npm_(lifecycle|execpath|command|package|config_(verify|user_agent))|pnpm_|INIT_CWD|FORCE_COLOR|NO_COLOR|VITEST|NODE_(ENV|PATH))/i.test(
      name,
    );
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => !isLeftOver(name)));
}

export function startProgram(
  program: string,
  args: string[],
  { cwd = ROOT, env }: RunOptions = {},
): ChildProcessWithoutNullStreams {
  return spawn(program, args, { cwd, env: { ...cleanEnvironment(), ...env } });
}

export async function runProgram(program: string, args: string[], options: RunOptions = {}): Promise<Ran> {
  const child = startProgram(program, args, options);
  // A program may well exit before it has read its input.
  child.stdin.on("error", () => {}).end(options.input);
  const [stdout, stderr, [code]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, "close"),
  ]);
  return { code, stdout, stderr };
}

/** Runs the real class2048 command to its end. */
export function run(args: string[], options?: RunOptions): Promise<Ran> {
  return runProgram(process.execPath, [BIN, ...args], options);
}

/** Starts the real class2048 command, and leaves it running. */
export function start(args: string[], options?: RunOptions): ChildProcessWithoutNullStreams {
  return startProgram(process.execPath, [BIN, ...args], options);
}

/** Waits until `look` gives something. The limit only ends a test that would otherwise hang. */
export async function until<Found>(
  what: string,
  look: () => Found | Promise<Found>,
): Promise<NonNullable<Found>> {
  for (const giveUpAt = Date.now() + 60_000; Date.now() < giveUpAt; await sleep(25)) {
    const found = await look();
    if (found) return found;
  }
  throw new Error(`Gave up waiting for ${what}`);
}
