// A finding's case as a `try` command. try-arguments.ts reads it back.
import { commandLine } from "@class2048/common";
import type { Grid } from "@class2048/grid";
import { RULES } from "@class2048/rules";
import type { Finding, FindingCase, GroupResult } from "../core/record.ts";
import type { CommandSettings } from "./load-settings.ts";

function onOneLine(grid: Grid): string {
  return grid.map((row) => row.map((cell) => cell || ".").join(" ")).join(" / ");
}

export function writeTryArguments({ task, grid, args, seed, setUp = {} }: FindingCase): string[] {
  const board = RULES[task].given === "a width" ? String(grid.length) : onOneLine(grid);
  const words = [task, board, ...args.map(String)];
  if (RULES[task].family === "random") words.push("--seed", String(seed));
  if (setUp.unlucky) words.push("--unlucky");
  if (setUp.withoutRandom) words.push("--without-random");
  if (setUp.beside) words.push("--beside", String(setUp.beside));
  if (setUp.earlier) {
    const calls = setUp.earlier.calls.map(({ name, args }) => [name, ...args].join(" "));
    words.push("--after", `${onOneLine(setUp.earlier.grid)}: ${calls.join(", ")}`);
  }
  return words;
}

export function withCommands(result: GroupResult, { from, config, merge }: CommandSettings): GroupResult {
  const options = from ? ["--from", from] : [];
  if (config && merge === "any") options.push("--config", config);
  const withCommand = (finding: Finding): Finding =>
    finding.case
      ? { ...finding, command: commandLine(["try", ...writeTryArguments(finding.case), ...options]) }
      : finding;
  const functions = result.functions.map((each) => ({ ...each, findings: each.findings.map(withCommand) }));
  return { ...result, functions };
}
