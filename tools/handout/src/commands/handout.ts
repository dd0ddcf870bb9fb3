import { count, type Files, oneLine, openOutput, openOutputFolder } from "@class2048/common";
import { CONFIG_FILE, configOption, loadSettings, settingsInputs } from "@class2048/grader";
import type { Command } from "commander";
import { toZip } from "../files.ts";
import { handoutFiles } from "../handout-files.ts";

/** An earlier zip is never replaced, since one with a student's work in it looks the same. */
function openZip(target: string, config?: string): (files: Files) => void {
  const write = openOutput(target, undefined, settingsInputs({ config }));
  return (files) => write(toZip(files));
}

export function define(command: Command): void {
  command
    .argument("<folder>", "a new or empty folder, or a name that ends in .zip")
    .addOption(configOption())
    .action(handout);
}

async function handout(target: string, { config }: { config?: string }): Promise<void> {
  // A bad config file or fixture would otherwise reach every student.
  loadSettings({ config });
  const write = /\.zip$/i.test(target) ? openZip(target, config) : openOutputFolder(target);
  const files = await handoutFiles(config);
  write(files);

  const terms = CONFIG_FILE in files ? `, with your ${CONFIG_FILE}` : "";
  console.log(
    `Wrote the students' copy to ${oneLine(target)}: ${count(Object.keys(files).length, "file")}${terms}.`,
  );
  console.log("Share that, and keep your own copy private.");
}
