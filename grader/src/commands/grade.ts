import { fromOption } from "@class2048/common";
import { GROUPS_AND_LAB, type Group } from "@class2048/rules";
import { warmUp } from "@class2048/sandbox";
import { type Command, Option } from "commander";
import type { GroupResult } from "../core/record.ts";
import {
  addOutputOptions,
  exitCodeFor,
  isForScreen,
  type OutputOptions,
  openReport,
} from "../reports/output.ts";
import { gradeWork } from "../workspace/grade-work.ts";
import {
  addSettingsOptions,
  loadSettings,
  type SettingsOptions,
  settingsInputs,
} from "../workspace/load-settings.ts";
import { findGroup, selectTargets } from "../workspace/targets.ts";
import { withHelpOffers } from "../workspace/task-help.ts";
import { findWorkspace, NO_WORK, pathsOf, readWorkspace, reportOn } from "../workspace/workspace.ts";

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
  const workspace = findWorkspace(options.from);
  // With no target, a submission is graded on whatever it holds, which may be the lab.
  const takesAny = !workspace.isCopy && targets.length === 0 && !options.here;
  const asked = selectTargets(takesAny ? GROUPS_AND_LAB.map(({ id }) => id) : targets, options.here);
  const wanted = asked.map(({ group }) => group);
  const works = await readWorkspace(workspace, wanted);
  const selections = asked.filter(({ group }) => !takesAny || works.has(group));
  const code = pathsOf(workspace, [...works.keys()]);
  const writeReport = openReport(options, [...code, ...settingsInputs(options)]);
  await warmUp();
  const settings = { ...loadSettings(options), config: options.config };
  if (options.watch || options.poll) {
    const { gradeOnSave } = await import("../workspace/watch.ts");
    return gradeOnSave(workspace, selections, settings, options, writeReport);
  }
  const groups: GroupResult[] = [];
  for (const { group, tasks } of selections) {
    const { search } = await gradeWork(group, works.get(group) ?? NO_WORK, settings, tasks);
    const result = await search();
    groups.push(isForScreen(options) ? withHelpOffers(result) : result);
  }
  const report = reportOn(workspace, settings, groups);
  await writeReport(report);
  process.exitCode = exitCodeFor(report);
}
