import { answerWith } from "@class2048/common/thread";
import {
  type CommandSettings,
  type GroupResult,
  gradeWork,
  loadCommandSettings,
  type SettingsOptions,
} from "@class2048/grader";
import { type FindingCase, type Walk, walkThrough } from "@class2048/grader/core";
import { groupWithId, taskWithId } from "@class2048/rules";
import { compileProgram, type Sources } from "@class2048/sandbox";
import { withKeptBoards } from "../lesson/keep-board.ts";

export interface GradingJob {
  /** Whose work it is, for a later search. Empty if there will be none. */
  name: string;
  groupId: string;
  sources: Sources;
  options: SettingsOptions;
  /** Holds the boards that the instructor keeps, which grow in number during the lesson. */
  keepFolder: string;
}

export interface SearchJob {
  name: string;
  /** Set to 1 when a hand-in is waiting. */
  stop: Int32Array;
}

export interface WalkJob {
  sources: Sources;
  options: SettingsOptions;
  given: FindingCase;
}

let settings: CommandSettings | undefined;
const searches = new Map<string, (pause: () => Promise<boolean>) => Promise<GroupResult>>();

async function searchForMend({ name, stop }: SearchJob): Promise<GroupResult | undefined> {
  const isStopped = async (): Promise<boolean> => Atomics.load(stop, 0) === 1;
  const result = await searches.get(name)?.(isStopped);
  if (await isStopped()) return undefined;
  searches.delete(name);
  return result;
}

async function grade({ name, groupId, sources, options, keepFolder }: GradingJob): Promise<GroupResult> {
  settings ??= loadCommandSettings(options);
  const { result, search } = await gradeWork(
    groupWithId(groupId),
    { sources },
    withKeptBoards(settings, keepFolder),
  );
  if (name && result.status === "fail") searches.set(name, search);
  else searches.delete(name);
  return result;
}

async function walk({ sources, options, given }: WalkJob): Promise<Walk> {
  settings ??= loadCommandSettings(options);
  return walkThrough(await compileProgram(sources), { ...given, task: taskWithId(given.task) }, settings);
}

answerWith<GradingJob | SearchJob | WalkJob, unknown>((job) => {
  if ("stop" in job) return searchForMend(job);
  return "given" in job ? walk(job) : grade(job);
});
