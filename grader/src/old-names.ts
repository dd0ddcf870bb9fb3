// Programs written against earlier releases know `scoring` as `terms`.
import type { Group, Task } from "@class2048/rules";
import * as score from "./core/grade/score/score.ts";
import type { Work } from "./core/intake/work.ts";
import type { GroupResult } from "./core/record.ts";
import type { Scoring } from "./core/settings.ts";
import { gradeWork } from "./workspace/grade-work.ts";
import * as loading from "./workspace/load-settings.ts";

export type Settings = Omit<loading.CommandSettings, "scoring"> & { terms: Scoring };

function withNewName({ terms, ...settings }: Settings): loading.CommandSettings {
  return { ...settings, scoring: terms };
}

export function loadSettings(options: loading.SettingsOptions): Settings {
  const { scoring, ...settings } = loading.loadSettings(options);
  return { ...settings, terms: scoring };
}

export async function gradeGroup(group: Group, work: Work, settings: Settings): Promise<GroupResult> {
  return (await gradeWork(group, work, withNewName(settings))).result;
}

export function pointsFor(task: Task, settings: Settings): number {
  return score.pointsFor(task, withNewName(settings));
}
