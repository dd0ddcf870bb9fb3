import { findWorkspace, fromOption } from "@class2048/common";
import type { Group } from "@class2048/rules";
import { warmUp } from "@class2048/sandbox";
import { type Command, Option } from "commander";
import type { GroupResult } from "../core/record.ts";
import { addOutputOptions, exitCodeFor, type OutputOptions, openReport } from "../reports/output.ts";
import { gradeSelection, makeReport, packageFolder } from "../workspace/grade-work.ts";
import {
  addSettingsOptions,
  loadSettings,
  type SettingsOptions,
  settingsInputs,
} from "../workspace/load-settings.ts";
import { findGroup, selectTargets } from "../workspace/targets.ts";

interface Options extends SettingsOptions, OutputOptions {
  here?: Group;
  watch?: boolean;
  poll?: boolean;
}

export function define(command: Command): void {
  command
    .argument("[target...]", "a group's number, package or function, or lab (default: every group)")
    .addOption(fromOption())
    // Each package's own grade script gives this.
    .addOption(new Option("--here <group>").argParser(findGroup).hideHelp());
  addSettingsOptions(addOutputOptions(command))
    .option("--watch", "grade again on every save")
    .option("--poll", "watch by looking, for a drive that reports no changes")
    .action(grade);
}

async function grade(targets: string[], options: Options): Promise<void> {
  const selections = selectTargets(targets, options.here);
  const workspace = findWorkspace(options.from);
  const code = selections.map(({ group }) => packageFolder(workspace, group));
  const writeReport = openReport(options, [...code, ...settingsInputs(options)]);
  await warmUp();
  const settings = { ...loadSettings(options), config: options.config };
  if (options.watch || options.poll) {
    const { gradeOnSave } = await import("../workspace/watch.ts");
    return gradeOnSave(workspace, selections, settings, options, writeReport);
  }
  const groups: GroupResult[] = [];
  for (const selection of selections) {
    const { search } = await gradeSelection(workspace, selection, settings);
    groups.push(await search());
  }
  const report = makeReport(workspace.label, settings, groups);
  await writeReport(report);
  process.exitCode = exitCodeFor(report);
}
