import {
  commandLine,
  freshSeed,
  fromOption,
  oneLine,
  printable,
  seedOption,
  sizeOption,
} from "@class2048/common";
import { LabFailure, startLabGame } from "@class2048/game";
import { findWorkspace, readGroup } from "@class2048/grader";
import { LAB } from "@class2048/rules";
import { compileProgram } from "@class2048/sandbox";
import type { Command } from "commander";
import { runConsole } from "../lab/console.ts";

export function define(command: Command): void {
  command.addOption(fromOption()).addOption(seedOption()).addOption(sizeOption()).action(lab);
}

async function lab(options: { from?: string; seed?: number; size: number }): Promise<void> {
  const { from, seed = freshSeed(), size } = options;
  const { sources } = await readGroup(findWorkspace(from), LAB);
  // On stderr, so that stdout stays exactly the console program's.
  const print = (line: string): void => console.error(printable(line));
  try {
    await runConsole(await startLabGame(await compileProgram(sources), size, seed, print));
  } catch (error) {
    if (!(error instanceof LabFailure)) throw error;
    console.error(
      `${oneLine(error.message)}\nFor a hint, run: ${commandLine(["grade", "lab", ...(from ? ["--from", from] : [])])}`,
    );
    process.exitCode = 1;
  }
}
