// From submissions to a report, for `batch` and `mark`.
import { availableParallelism } from "node:os";
import { userPath, wholeNumber } from "@class2048/common";
import { nodeThread } from "@class2048/common/node-thread";
import type { Thread } from "@class2048/common/thread";
import { checkMemory } from "@class2048/sandbox";
import { Option } from "commander";
import type { Report } from "../../core/record.ts";
import type { Settings } from "../../core/settings.ts";
import { holdsSolutions, makeReport } from "../../workspace/rules.ts";
import type { Submission } from "../../workspace/submissions/uploads.ts";
import { indexBy } from "../gradebook/names.ts";
import type { Detailed } from "./detail.ts";
import { gradeInParallel } from "./pool.ts";
import type { BatchJobs, WorkerSetup } from "./worker.ts";

export interface DetailedReport extends Report {
  groups: Detailed[];
}

interface Batch {
  /** What the submissions were read from, as typed. */
  folder: string;
  submissions: Submission[];
  settings: Settings;
  setup: WorkerSetup;
  jobs: number;
  /** Results of an earlier run. Work that has not changed keeps its result. */
  earlier?: Detailed[];
}

export function jobsOption(): Option {
  return new Option("--jobs <number>", "how many to grade at once")
    .argParser(wholeNumber(1, 256))
    .default(availableParallelism());
}

export async function gradeBatch(batch: Batch): Promise<DetailedReport> {
  const { folder, submissions, settings, setup, jobs, earlier = [] } = batch;
  checkMemory();
  const byName = indexBy(earlier, ({ submission }) => [submission]);
  const withEarlier = submissions.map((submission) => ({
    ...submission,
    earlier: (submission.sender.files ?? [submission.name]).flatMap((name) => byName.get(name) ?? []),
  }));
  const openThread = (): Thread<BatchJobs> =>
    nodeThread(new URL("./worker.ts", import.meta.url), { setup, resourceLimits: {} });
  const verdicts = await gradeInParallel(withEarlier, openThread, Math.min(jobs, submissions.length));
  return makeReport(folder, settings, {
    isSolutions: submissions[0]?.sender.site !== "git" && holdsSolutions(userPath(folder)),
    groups: verdicts.flatMap((verdict) => verdict.groups),
    problems: verdicts.flatMap((verdict) => verdict.problems),
  });
}
