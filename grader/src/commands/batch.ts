import { availableParallelism } from "node:os";
import { userPath, wholeNumber } from "@class2048/common";
import { nodeThread } from "@class2048/common/node-thread";
import type { Thread } from "@class2048/common/thread";
import { checkMemory } from "@class2048/sandbox";
import type { Command } from "commander";
import { gradeInParallel } from "../course/batch/pool.ts";
import type { BatchJobs, WorkerSetup } from "../course/batch/worker.ts";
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
import { holdsSolutions, makeReport } from "../workspace/rules.ts";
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
    .option("--jobs <number>", "how many to grade at once", wholeNumber(1, 256), availableParallelism())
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
  checkMemory();
  // Students read Gradescope's report, and have no use for a path on its server.
  const source = options.format === "gradescope" ? undefined : folder;
  const setup: WorkerSetup = { groupIds, options, source, showsFeedback: showsFeedback(options) };
  const openThread = (): Thread<BatchJobs> =>
    nodeThread(new URL("../course/batch/worker.ts", import.meta.url), { setup, resourceLimits: {} });
  const verdicts = await gradeInParallel(submissions, openThread, options.jobs);
  const report = makeReport(folder, settings, {
    isSolutions: !options.branches && holdsSolutions(userPath(folder)),
    groups: verdicts.flatMap((verdict) => verdict.groups),
    problems: verdicts.flatMap((verdict) => verdict.problems),
  });
  await writeReport(report);
  writeFeedback?.(report);
  process.exitCode = exitCodeFor(report);
}
