// The instructor's config file: points for each function, which ones are optional, which merges are right,
// and where the hidden boards are.
import { list } from "@class2048/common/words";
import { findTask, MERGES, type Merge } from "@class2048/rules";
import { isScalar, stringify } from "yaml";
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

export const CONFIG_FILE = "class2048.yaml";
const MOST_POINTS = 1000;
const WHERE_SETTINGS_GO = `put functions under "functions:", the choice of merge after "merge:", and the hidden boards' folder after "hidden:"`;

function refuseLooseSetting({ key, line }: YamlPair): void {
  if (key !== "points" && key !== "optional") return;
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

function readPoints(text: string, line: number): number {
  const points = Number(text.replace(",", "."));
  if (/^\d+([.,]\d{1,2})?$/.test(text) && points <= MOST_POINTS) return points;
  const range = `from 0 to ${MOST_POINTS} with two decimals at most`;
  throw new LineError(`points must be a number ${range}, not "${text}"`, line);
}

function readTaskScoring(file: YamlFile, entry: YamlPair): TaskScoring {
  const setting: TaskScoring = {};
  const expected = `"points:" or "optional:" under ${entry.key}`;
  for (const { key, value, line } of file.entriesOf(entry.value, entry.line, expected)) {
    const text = file.textOf(value);
    refuseIndentedSetting({ key, value, line });
    if (Object.hasOwn(setting, key)) throw new LineError(`"${key}" is here twice; keep one`, line);
    if (key === "points") setting.points = readPoints(text, line);
    else if (key === "optional") {
      setting.optional = readYesOrNo(text);
      if (setting.optional === undefined)
        throw new LineError(`optional must be true or false, not "${text}"`, line);
    } else if (findTask(key)) {
      throw new LineError(`${key} is indented under ${entry.key}; line the two names up`, line);
    } else throw new LineError(`there is no setting "${key}"; use points or optional`, line);
  }
  return setting;
}

function readFunctions(file: YamlFile, { value, line }: YamlPair, scoring: Scoring): void {
  for (const entry of file.entriesOf(value, line, expectedName("isOver"))) {
    refuseLooseSetting(entry);
    refuseIndentedSetting(entry);
    const task = findTask(entry.key);
    if (!task) throw new LineError(noSuchTask(entry.key), entry.line);
    if (scoring[task.id]) throw new LineError(`${task.id} is here twice; keep one`, entry.line);
    scoring[task.id] = readTaskScoring(file, entry);
  }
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
    const { key, line } = section;
    refuseLooseSetting(section);
    if ((key === "hidden" && hidden) || (key === "merge" && merge))
      throw new LineError(`"${key}" is here twice; keep one`, line);
    if (key === "hidden") hidden = readHidden(file, section);
    else if (key === "merge") merge = readMerge(file, section);
    else if (key === "functions") readFunctions(file, section, scoring);
    else throw new LineError(`there is no setting "${key}"; ${WHERE_SETTINGS_GO}`, line);
  }
  return { scoring, merge, hidden };
}

/** The settings that students may know. */
export function writeConfig({ merge, scoring }: Config): string {
  return stringify({ version: 1, merge, functions: Object.keys(scoring).length > 0 ? scoring : undefined });
}
