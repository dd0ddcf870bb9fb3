import { userPath } from "@class2048/common";
import type { Command } from "commander";
import { withoutDetail } from "../course/batch/detail.ts";
import { gradeBatch, jobsOption } from "../course/batch/grade-batch.ts";
import { openFeedback } from "../course/feedback/write-feedback.ts";
import {
  addOutputOptions,
  exitCodeFor,
  type OutputOptions,
  openReport,
  showsFeedback,
} from "../reports/output.ts";
import {
  addSettingsOptions,
  loadSettings,
  type SettingsOptions,
  settingsInputs,
} from "../workspace/load-settings.ts";
import { listSubmissions } from "../workspace/submissions/list-submissions.ts";
import { selectGroups } from "../workspace/targets.ts";

interface Options extends SettingsOptions, OutputOptions {
  feedback?: string;
  jobs: number;
  single?: boolean;
  branches?: boolean;
}

export function define(command: Command): void {
  command
    .argument(
      "<folder>",
      "a folder or zip of submissions, such as a course site's download, or one submission",
    )
    .argument(
      "[group...]",
      "grade only these: a group's number or package, or lab (default: whatever is found)",
    );
  addSettingsOptions(addOutputOptions(command))
    .option("--feedback <folder>", "also write a page for each submission, to hand back")
    .addOption(jobsOption())
    .option("--single", "the folder is itself one submission")
    .option("--branches", "the folder is a git repository: grade each of its branches")
    .action(batch);
}

async function batch(folder: string, targets: string[], options: Options): Promise<void> {
  const groupIds = selectGroups(targets).map((group) => group.id);
  // A bad config file or fixture stops the run here, before any thread starts.
  const settings = loadSettings(options);
  const submissions = await listSubmissions(userPath(folder), options);
  const writeFeedback =
    options.feedback === undefined ? undefined : openFeedback(options.feedback, folder, options.out);
  const writeReport = openReport(options, [folder, ...settingsInputs(options)]);
  // Students read Gradescope's report, and have no use for a path on its server.
  const source = options.format === "gradescope" ? undefined : folder;
  const setup = { groupIds, options, source, showsFeedback: showsFeedback(options) };
  const report = await gradeBatch({ folder, submissions, settings, setup, jobs: options.jobs });
  await writeReport({ ...report, groups: report.groups.map(withoutDetail) });
  writeFeedback?.(report);
  process.exitCode = exitCodeFor(report);
}
