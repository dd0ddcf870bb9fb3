// Grades each submission that it is sent, and sends the verdict back.
import { workerData } from "node:worker_threads";
import { answerWith } from "@class2048/common/thread";
import { GROUPS_AND_LAB } from "@class2048/rules";
import { loadSettings, type SettingsOptions } from "../../workspace/load-settings.ts";
import type { Submission } from "../../workspace/submissions/uploads.ts";
import { gradeSubmission } from "./grade-submission.ts";

/** Groups and settings are compared by identity, so each thread loads its own from these. */
export interface WorkerSetup {
  groupIds: string[];
  options: SettingsOptions;
  showsFeedback: boolean;
  source?: string;
}

const { groupIds, options, showsFeedback, source }: WorkerSetup = workerData;
const wanted = GROUPS_AND_LAB.filter((group) => groupIds.includes(group.id));
const settings = { ...loadSettings(options), showsFeedback, source, config: source && options.config };

answerWith((submission: Submission) => gradeSubmission(submission, wanted, settings));
