import { oneLine, openOutput, standardStream, UserError } from "@class2048/common";
import {
  addSettingsOptions,
  loadSettings,
  rulesOf,
  type SettingsOptions,
  selectGroups,
  settingsInputs,
} from "@class2048/grader";
import { GROUPS, type Group, LAB } from "@class2048/rules";
import type { Command } from "commander";
import { AUTOGRADER_ZIP, autograderFiles } from "../autograder-files.ts";
import { toZip } from "../files.ts";

interface Options extends SettingsOptions {
  out: string;
}

export function define(command: Command): void {
  command
    .argument("[group...]", "grade only these: a group's number or package, or lab (default: any one group)")
    .option("--out <file>", "the zip to write", "autograder.zip");
  addSettingsOptions(command).action(gradescope);
}

async function gradescope(targets: string[], options: Options): Promise<void> {
  const zip = targets.find((target) => /\.zip$/i.test(target));
  if (zip) throw new UserError(`Put --out in front of "${zip}".`);
  const groups = selectAssignment(targets);
  // A bad config file or fixture would otherwise show only when a student hands in.
  const { points } = rulesOf(loadSettings(options));
  const write = openOutput(options.out, AUTOGRADER_ZIP, settingsInputs(options));
  write(toZip(await autograderFiles(groups, options)));
  const say = standardStream(options.out) === process.stdout ? console.error : console.log;
  say(`Wrote ${oneLine(options.out)}. Upload it in Gradescope, under Configure Autograder.`);
  const what = groups.includes(LAB) ? "the lab" : "one group's work in each submission, and not the lab";
  say(`It grades ${what}. Set the assignment to ${Math.max(...groups.map(({ id }) => points[id]))} points.`);
  warnOfUnequalPoints(groups, points);
}

/** A Gradescope assignment has one maximum, so it is for the lab or for groups. */
function selectAssignment(targets: string[]): Group[] {
  const groups = targets.length > 0 ? selectGroups(targets) : GROUPS;
  if (groups.length === 1 || !groups.includes(LAB)) return groups;
  throw new UserError(
    "A Gradescope assignment has one maximum, so the lab needs its own. Make one zip for lab, and another for the groups.",
  );
}

/** Gradescope does not scale a score as `gradebook` does. */
function warnOfUnequalPoints(groups: Group[], points: Record<string, number>): void {
  if (groups.every(({ id }) => points[id] === points[groups[0].id])) return;
  const each = groups.map(({ id }) => `${points[id]} for group ${id}`);
  console.error(
    `Warning: full marks differ (${each.join(", ")}). Set points in the config file to make them equal.`,
  );
}
