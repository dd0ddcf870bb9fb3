// Each team's best version, as a results file that `gradebook` reads.

import { join } from "node:path";
import { UserError } from "@class2048/common";
import { type GroupResult, makeReport, type Report, sumOf } from "@class2048/grader";
import type { Settings } from "@class2048/grader/core";
import * as v from "valibot";
import { loadStored, saveStored } from "./stored.ts";
import type { TeamTask } from "./teams.ts";

/** A team's best version for a task. */
export interface BestMark {
  /** Earlier releases did not save it. */
  number?: number;
  result: GroupResult;
}

export interface Marks extends Report {
  /** By a TeamTask's key: the number of the version that gave the mark. */
  bestVersions?: Record<string, number | undefined>;
}

export function resultsFile(lessonFolder: string): string {
  return join(lessonFolder, "results.json");
}

export function submissionOf({ team }: TeamTask): string {
  return `Team ${team}`;
}

export function loadMarks(folder: string): Marks | undefined {
  return loadStored<Marks>(resultsFile(folder), { groups: v.array(v.object({ score: v.number() })) });
}

export function markIn(marks: Marks | undefined, group: TeamTask): BestMark | undefined {
  const result = marks?.groups.find(
    ({ id, submission }) => id === group.id && submission === submissionOf(group),
  );
  return result && { number: marks?.bestVersions?.[group.key], result };
}

export function saveMarks(
  folder: string,
  settings: Settings,
  teamTasks: TeamTask[],
  bestOf: (group: TeamTask) => BestMark | undefined,
): void {
  const bestVersions: Marks["bestVersions"] = {};
  const groups: GroupResult[] = [];
  const problems: Report["problems"] = [];
  const teams: Report["teams"] = {};
  for (const group of teamTasks) {
    const [best, submission] = [bestOf(group), submissionOf(group)];
    teams[submission] = [...(teams[submission] ?? []), group.id];
    bestVersions[group.key] = best?.number;
    if (best) groups.push({ ...best.result, submission });
    else problems.push({ submission, cause: `Nothing was handed in for task ${group.id}.` });
  }
  saveStored(resultsFile(folder), {
    ...makeReport("the lesson", settings, { teams, groups, problems }),
    bestVersions,
  });
}

export function marksText(folder: string): string {
  const report = loadMarks(folder);
  if (!report)
    throw new UserError(`"${folder}" holds no marks. If it is a lesson, open it once with --resume.`);
  const { groups, problems = [] } = report;
  const teams = [...new Set([...groups, ...problems].map(({ submission = "" }) => submission))];
  const mark = ({ title, score, maxScore }: GroupResult): string => `${title} ${score}/${maxScore}.`;
  const line = (team: string): string => {
    const own = groups.filter(({ submission }) => submission === team);
    const missing = problems.filter(({ submission }) => submission === team).map(({ cause }) => cause);
    const total = String(sumOf(own.map(({ score }) => score)));
    return `${team.padEnd(8)}${total.padStart(6)}  ${[...own.map(mark), ...missing].join(" ")}`;
  };
  return teams
    .sort((a, b) => a.localeCompare(b, "en", { numeric: true }))
    .map(line)
    .join("\n");
}
