import { fromOption, oneLine, seedOption, wholeNumber } from "@class2048/common";
import { groupOf } from "@class2048/rules";
import { compileProgram } from "@class2048/sandbox";
import type { Command } from "commander";
import { tryCase } from "../core/try-case.ts";
import { walkThrough } from "../core/walk-through.ts";
import { STEPS_OFFER, terminalStyle, triedLines } from "../reports/finding-text.ts";
import { canShowSteps, showSteps, writeLines } from "../reports/steps/show-steps.ts";
import { configOption, loadSettings } from "../workspace/load-settings.ts";
import { readTryCase, type TryOptions, takeTask } from "../workspace/try-arguments.ts";
import { findWorkspace, readGroup } from "../workspace/workspace.ts";

export function define(command: Command): void {
  command
    .argument("<function>", "such as moveRight, or lab.moveRight for the lab's")
    .argument(
      "[board-and-numbers...]",
      'a board such as "2 . / . 4", or a file; left out, it is read from stdin',
    )
    .addOption(fromOption())
    .addOption(seedOption())
    .addOption(configOption())
    .option("--steps", "walk through the code, one step at a time")
    .option("--unlucky", "make the random numbers repeat for a while")
    .option("--without-random", "call the lab's constructor with a width alone")
    .option("--after <board:calls>", "make these calls on another board first")
    .option("--beside <width>", "in the lab, make a second game of this width first", wholeNumber(2, 8))
    .action(run);
}

async function run(
  first: string,
  rest: string[],
  options: TryOptions & { from?: string; config?: string; steps?: boolean },
): Promise<void> {
  const words = [first, ...rest];
  const task = takeTask(words);
  const workspace = findWorkspace(options.from);
  const given = await readTryCase(task, words, options);
  const program = await compileProgram((await readGroup(workspace, groupOf(task.id))).sources);
  // With no hidden boards, the answer is the one that a student gets.
  const settings = { ...loadSettings({ config: options.config }), hiddenFixtures: [] };
  const walk = options.steps ? await walkThrough(program, given, settings, true) : undefined;
  const tried = walk?.tried ?? (await tryCase(program, given, settings, true)).tried;
  process.exitCode = tried.isRight ? 0 : 1;

  const print = (before: string[], after: string[] = []): void => {
    const heading = `Running ${task.name} from ${oneLine(workspace.label)}`;
    console.log([heading, "", ...before, ...triedLines(tried, terminalStyle()), ...after].join("\n"));
  };
  if (!walk?.steps.length)
    return print([], !walk && !tried.isRight && tried.finding.case ? [STEPS_OFFER] : []);
  const view = { walk, sources: program.sources, width: given.grid.length };
  if (canShowSteps()) showSteps(view, () => print([]));
  else print(writeLines(view));
}
