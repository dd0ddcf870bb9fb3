import { userPath, writeAtomically } from "@class2048/common";
import { type Command, Option } from "commander";
import type { Report } from "../record.ts";
import { PLAIN, terminalStyle } from "./finding-text.ts";
import { toText } from "./text.ts";

export interface OutputOptions {
  format: keyof typeof FORMATS;
  out?: string;
  verbose?: boolean;
}

const FORMATS = {
  text: (report: Report, { out, verbose }: { out?: string; verbose?: boolean }): string =>
    toText(report, out === undefined ? terminalStyle() : PLAIN, verbose),
  json: (report: Report): string => `${JSON.stringify(report)}\n`,
};

export function addOutputOptions(command: Command): Command {
  return command
    .addOption(
      new Option("--format <format>", "the kind of report").choices(Object.keys(FORMATS)).default("text"),
    )
    .option("--out <file>", "write the report to a file")
    .option("--verbose", "show every check, and more failures");
}

export async function writeReport(report: Report, options: OutputOptions): Promise<void> {
  const text = await FORMATS[options.format](report, options);
  if (options.out === undefined) {
    process.stdout.write(text);
    return;
  }
  writeAtomically(userPath(options.out), text);
  console.error(`Wrote ${options.out}`);
}

export function exitCodeFor({ groups, problems = [] }: Report): number {
  return problems.length === 0 && groups.every((group) => group.status === "pass") ? 0 : 1;
}
