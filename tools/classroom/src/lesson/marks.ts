// Each team's best version, as a results file that `gradebook` reads.

import { join } from "node:path";
import { UserError } from "@class2048/common";
import { type GroupResult, makeReport, type Report, sumOf } from "@class2048/grader";
import type { Settings } from "@class2048/grader/core";
import * as v from "valibot";
import { loadStored, saveStored } from "./stored.ts";
import type { TeamTask } from "./teams.ts";

/** With the team's notes and boards. */
type BestOf = (group: TeamTask) => GroupResult | undefined;

export function resultsFile(lessonFolder: string): string {
  return join(lessonFolder, "results.json");
}

export function submissionOf({ team }: TeamTask): string {
  return `Team ${team}`;
}

export function loadMarks(folder: string): Report | undefined {
  return loadStored<Report>(resultsFile(folder), { groups: v.array(v.object({ score: v.number() })) });
}

export function saveMarks(folder: string, settings: Settings, teamTasks: TeamTask[], bestOf: BestOf): void {
  const groups: GroupResult[] = [];
  const problems: Report["problems"] = [];
  const teams: Report["teams"] = {};
  for (const group of teamTasks) {
    const [best, submission] = [bestOf(group), submissionOf(group)];
    teams[submission] = [...(teams[submission] ?? []), group.id];
    if (best) groups.push({ ...best, submission });
    else problems.push({ submission, cause: `Nothing was handed in for task ${group.id}.` });
  }
  saveStored(resultsFile(folder), makeReport("the lesson", settings, { teams, groups, problems }));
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
