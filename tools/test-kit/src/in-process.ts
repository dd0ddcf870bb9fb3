import { join } from "node:path";
import { format } from "node:util";
import { isUserError, printable, ROOT } from "@class2048/common";
import { Command } from "commander";
import { vi } from "vitest";
import { COMMANDS } from "../../cli/src/command-table.ts";
import { cleanEnvironment, type Ran } from "./run.ts";

/**
 * Like `run`, but in this process, where the grader is loaded and warm: for a table of many cases.
 * It borrows the process's folder and output, so await each call before the next. It skips the CLI's main.ts.
 */
export async function runInProcess(
  [name, ...args]: string[],
  { cwd = ROOT }: { cwd?: string } = {},
): Promise<Ran> {
  const entry = COMMANDS.find((each) => each.name === name);
  if (!entry) throw new Error(`There is no command "${name}".`);
  const command = new Command(name).exitOverride();
  (await import(join(ROOT, entry.file))).define(command);

  const output = { stdout: "", stderr: "" };
  const spies = (["stdout", "stderr"] as const).flatMap((stream) => [
    vi.spyOn(console, stream === "stdout" ? "log" : "error").mockImplementation((...words) => {
      output[stream] += `${format(...words)}\n`;
    }),
    vi.spyOn(process[stream], "write").mockImplementation((text) => {
      output[stream] += text;
      return true;
    }),
  ]);
  const before = { cwd: process.cwd(), env: process.env };
  try {
    process.env = cleanEnvironment();
    process.chdir(cwd);
    await command.parseAsync(args, { from: "user" });
    return { code: Number(process.exitCode ?? 0), ...output };
  } catch (error) {
    if (!isUserError(error)) throw error;
    return { code: 2, stdout: output.stdout, stderr: `${output.stderr}${printable(error.message)}\n` };
  } finally {
    process.exitCode = undefined;
    process.env = before.env;
    process.chdir(before.cwd);
    for (const spy of spies) spy.mockRestore();
  }
}
