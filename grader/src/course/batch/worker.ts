// Grades each submission that it is sent, and sends the verdict back.
import { serveJobs } from "@class2048/common/node-thread";
import { GROUPS_AND_LAB } from "@class2048/rules";
import { loadSettings, type SettingsOptions } from "../../workspace/load-settings.ts";
import { gradeSubmission, type Job, type Verdict } from "./grade-submission.ts";

/** Groups and settings are compared by identity, so each thread loads its own from these. */
export interface WorkerSetup {
  groupIds: string[];
  options: SettingsOptions;
  showsFeedback: boolean;
  source?: string;
}

export type BatchJobs = { grade: (job: Job) => Promise<Verdict> };

serveJobs(({ groupIds, options, showsFeedback, source }: WorkerSetup): BatchJobs => {
  const wanted = GROUPS_AND_LAB.filter((group) => groupIds.includes(group.id));
  const settings = {
    ...loadSettings(options),
    wanted,
    showsFeedback,
    source,
    config: source && options.config,
  };
  return { grade: ({ earlier, ...submission }) => gradeSubmission(submission, { ...settings, earlier }) };
});
