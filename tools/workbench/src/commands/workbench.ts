import { seedOption } from "@class2048/common";
import {
  configOption,
  loadSettings,
  type SettingsOptions,
  selectGroups,
  settingsInputs,
} from "@class2048/grader";
import type { Command } from "commander";
import { openPage, WORKBENCH_PAGE } from "../build/page-file.ts";
import { workbenchPage } from "../build/workbench-page.ts";

export function define(command: Command): void {
  command
    .argument("<file>", "the page to write, such as workbench.html")
    .argument("[group...]", "offer only these: a group's number or package, or lab (default: all)")
    .addOption(seedOption())
    .addOption(configOption())
    .option("--open", "open it in a browser")
    .action(workbench);
}

async function workbench(
  file: string,
  targets: string[],
  options: SettingsOptions & { open?: boolean },
): Promise<void> {
  const groups = selectGroups(targets);
  const settings = loadSettings(options);
  const write = openPage(file, WORKBENCH_PAGE, settingsInputs(options));
  write((await workbenchPage())(groups, settings), options.open);
  console.log("Share the file, or put it on any web site. Students' downloads from it go to batch.");
}
