import { oneLine, openOutput, standardStream, UserError } from "@class2048/common";
import {
  addSettingsOptions,
  type CommandSettings,
  loadSettings,
  pointsFor,
  type SettingsOptions,
  selectGroups,
  settingsInputs,
  sumOf,
} from "@class2048/grader";
import { type Group, LAB } from "@class2048/rules";
import type { Command } from "commander";
import { AUTOGRADER_ZIP, autograderFiles } from "../autograder-files.ts";
import { toZip } from "../files.ts";

interface Options extends SettingsOptions {
  out: string;
}

export function define(command: Command): void {
  command
    .argument(
      "[group...]",
      "grade only these: a group's number or package, or lab (default: whatever is handed in)",
    )
    .option("--out <file>", "the zip to write", "autograder.zip");
  addSettingsOptions(command).action(gradescope);
}

async function gradescope(targets: string[], options: Options): Promise<void> {
  const zip = targets.find((target) => /\.zip$/i.test(target));
  if (zip) throw new UserError(`Put --out in front of "${zip}".`);
  const groups = selectGroups(targets);
  // A bad config file or fixture would otherwise show only when a student hands in.
  const settings = loadSettings(options);
  const write = openOutput(options.out, AUTOGRADER_ZIP, settingsInputs(options));
  write(toZip(await autograderFiles(groups, options)));
  const say = standardStream(options.out) === process.stdout ? console.error : console.log;
  say(`Wrote ${oneLine(options.out)}. Upload it in Gradescope, under Configure Autograder.`);
  warnOfUnequalPoints(groups, settings);
}

/** A Gradescope assignment has one maximum, and it does not scale a score as `gradebook` does. */
function warnOfUnequalPoints(groups: Group[], settings: CommandSettings): void {
  const maximums = groups
    .filter((group) => group !== LAB)
    .map(({ id, tasks }) => ({ id, points: sumOf(tasks.map((task) => pointsFor(task, settings))) }));
  if (maximums.every(({ points }) => points === maximums[0].points)) return;
  const each = maximums.map(({ id, points }) => `${points} for group ${id}`);
  console.error(
    `Warning: full marks differ (${each.join(", ")}). Set points in the config file to make them equal.`,
  );
}
