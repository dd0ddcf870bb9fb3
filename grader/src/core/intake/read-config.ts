// The instructor's config file: points for each function, which ones are optional, which merges are right,
// and where the hidden boards are.
import { list } from "@class2048/common/words";
import { findTask, MERGES, type Merge } from "@class2048/rules";
import { isScalar } from "yaml";
import type { Config, Scoring, TaskScoring } from "../settings.ts";
import {
  expectedName,
  LineError,
  noSuchTask,
  parseYaml,
  readYesOrNo,
  type YamlFile,
  type YamlPair,
} from "./yaml-file.ts";

const MOST_POINTS = 1000;

function refuseLooseSetting({ key, line }: YamlPair): void {
  if (key === "points" || key === "optional")
    throw new LineError(
      `"${key}" belongs under a function; indent it further than that name, with spaces`,
      line,
    );
}

function refuseIndentedSetting({ key, line }: YamlPair): void {
  if (key === "merge" || key === "hidden")
    throw new LineError(`"${key}" is for the whole class; put it at the start of its line`, line);
}

function readMerge(file: YamlFile, { value, line }: YamlPair): Merge {
  const text = file.textOf(value);
  const merge = MERGES.find((each) => each === text.toLowerCase());
  if (!merge) throw new LineError(`merge must be ${list([...MERGES], "or")}, not "${text}"`, line);
  return merge;
}

function readTaskScoring(file: YamlFile, entry: YamlPair): TaskScoring {
  const setting: TaskScoring = {};
  const expected = `"points:" or "optional:" under ${entry.key}`;
  for (const { key, value, line } of file.entriesOf(entry.value, entry.line, expected)) {
    const text = file.textOf(value);
    refuseIndentedSetting({ key, value, line });
    if (key in setting) throw new LineError(`"${key}" is here twice; keep one`, line);
    if (key === "points") {
      setting.points = /^\d+([.,]\d{1,2})?$/.test(text) ? Number(text.replace(",", ".")) : Number.NaN;
      if (!(setting.points <= MOST_POINTS)) {
        throw new LineError(
          `points must be a number from 0 to ${MOST_POINTS} with two decimals at most, not "${text}"`,
          line,
        );
      }
    } else if (key === "optional") {
      setting.optional = readYesOrNo(text);
      if (setting.optional === undefined)
        throw new LineError(`optional must be true or false, not "${text}"`, line);
    } else if (findTask(key)) {
      throw new LineError(`${key} is indented under ${entry.key}; line the two names up`, line);
    } else throw new LineError(`there is no setting "${key}"; use points or optional`, line);
  }
  return setting;
}

function readHidden(file: YamlFile, { value, line }: YamlPair): string {
  const folder = isScalar(value) ? file.textOf(value) : "";
  if (folder === "") throw new LineError('hidden must name one folder, as in "hidden: ../hidden"', line);
  // A file written on Windows must work elsewhere too.
  return folder.replaceAll("\\", "/");
}

/** Throws a LineError. `hidden` is a path from the file's folder. */
export function readConfig(text: string): Config & { hidden?: string } {
  const file = parseYaml(text, '"functions:"');
  const scoring: Scoring = {};
  let merge: Merge | undefined;
  let hidden: string | undefined;
  for (const section of file.entries) {
    refuseLooseSetting(section);
    if (section.key === "hidden") {
      if (hidden) throw new LineError('"hidden" is here twice; keep one', section.line);
      hidden = readHidden(file, section);
      continue;
    }
    if (section.key === "merge") {
      if (merge) throw new LineError('"merge" is here twice; keep one', section.line);
      merge = readMerge(file, section);
      continue;
    }
    if (section.key !== "functions")
      throw new LineError(
        `there is no setting "${section.key}"; put functions under "functions:", the choice of merge after "merge:", and the hidden boards' folder after "hidden:"`,
        section.line,
      );
    for (const entry of file.entriesOf(section.value, section.line, expectedName("isOver"))) {
      refuseLooseSetting(entry);
      refuseIndentedSetting(entry);
      const task = findTask(entry.key);
      if (!task) throw new LineError(noSuchTask(entry.key), entry.line);
      if (scoring[task.id]) throw new LineError(`${task.id} is here twice; keep one`, entry.line);
      scoring[task.id] = readTaskScoring(file, entry);
    }
  }
  return { scoring, merge, hidden };
}
