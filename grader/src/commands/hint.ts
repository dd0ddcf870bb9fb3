import { basename } from "node:path";
import { commandLine, oneLine, printable, UserError } from "@class2048/common";
import { findTask, GROUPS, LAB, type Task } from "@class2048/rules";
import { NODE_HOST } from "@class2048/sandbox";
import type { Command } from "commander";
import kleur from "kleur";
import { exampleIn, type HelpExample } from "../core/help/help-code.ts";
import { HELP_STEPS } from "../core/help/read-help.ts";
import { runExample } from "../core/help/run-example.ts";
import { paint, terminalStyle } from "../reports/finding-text.ts";
import { helpLines } from "../reports/help-text.ts";
import { canShowSteps, showSteps, writeLines } from "../reports/steps/show-steps.ts";
import { configOption, loadConfig } from "../workspace/load-settings.ts";
import { hintCommand, loadHelp } from "../workspace/task-help.ts";
import { takeTask } from "../workspace/try-arguments.ts";

export function define(command: Command): void {
  command
    .usage("[options] <function> [step]")
    .argument("[function]", "such as moveRight, or lab.moveRight for the lab's")
    .argument("[step...]", "1 for how to walk the board (the default), 2 for the plan, 3 for an outline")
    .option("--steps", "run step 1's example, one line at a time")
    .addOption(configOption())
    .action(run);
}

function readStep(words: string[], task: Task): number {
  const typed = words.join(" ");
  const step = HELP_STEPS.find((each) => String(each) === (typed || "1"));
  if (step) return step;
  throw new UserError(`There is no step "${oneLine(typed)}". Give 1, 2 or 3, as in: ${hintCommand(task, 2)}`);
}

async function stepThrough(example: HelpExample): Promise<void> {
  const run = await runExample(example, NODE_HOST);
  // It ran as src/index.ts, which a student would take for their own file.
  const file = "the example";
  const steps = run.walk.steps.map((step) => ({ ...step, location: { ...step.location, file } }));
  const view = {
    walk: { ...run.walk, steps },
    sources: { files: { [file]: example.code } },
    ending: run.ending.map(printable),
    width: example.grid.length,
  };
  if (canShowSteps()) showSteps(view, () => console.log(view.ending.join("\n")));
  else console.log([...writeLines(view), ...view.ending].join("\n"));
}

async function run(
  first: string | undefined,
  rest: string[],
  options: { steps?: boolean; config?: string },
): Promise<void> {
  const words = first ? [first, ...rest] : [];
  if (words.every((word) => /^(lab|\d+)$/.test(word))) {
    const here = first === "lab" ? LAB : GROUPS.find((group) => group.package === basename(process.cwd()));
    throw new UserError(`Name a function, as in: ${commandLine(["hint", here?.tasks[0].id ?? "moveRight"])}`);
  }
  const task = takeTask(words);
  const step = readStep(words, task);
  const help = loadHelp(task, loadConfig(options.config).merge);
  const asked = help.find((each) => each.step === step);
  const example = asked && step === 1 ? exampleIn(asked.markdown)?.example : undefined;
  if (options.steps && example) return stepThrough(example);

  const style = terminalStyle();
  const heading = [`${task.id}, step ${step} of ${HELP_STEPS.length}`, asked?.title]
    .filter(Boolean)
    .join(": ");
  const next = help.find((each) => each.step > step);
  const namesake = findTask(`lab.${task.id}`);
  const lines = [
    ...(asked
      ? [paint(style, kleur.bold, oneLine(heading)), "", ...helpLines(asked.markdown, style.width - 2)]
      : [`There is no step ${step} of help for ${task.name}: this task's README.md does not have one.`]),
    options.steps && asked && "This step has no example to run.",
    example && `Watch it run: ${hintCommand(task, 1, "--steps")}`,
    next && `Still stuck? ${hintCommand(task, next.step)}`,
    namesake && `For the solo lab's ${task.name}: ${hintCommand(namesake, step)}`,
    asked && "Help costs no points.",
  ];
  console.log(lines.filter((line) => typeof line === "string").join("\n"));
}
