import { existsSync, readdirSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import {
  IS_INSTALLED,
  isFolder,
  onDisk,
  ROOT,
  readTextFile,
  seedOption,
  UserError,
  userPath,
} from "@class2048/common";
import type { Merge } from "@class2048/rules";
import { type Command, Option } from "commander";
import type { Case } from "../core/grade/checks/check.ts";
import { CONFIG_FILE, readConfig } from "../core/intake/config-file.ts";
import { readFixtures } from "../core/intake/read-fixtures.ts";
import { LineError } from "../core/intake/yaml-file.ts";
import { type Config, DEFAULT_SEED, type Settings } from "../core/settings.ts";
import { checkApart, checkNamedAsPublic, withoutBoards } from "./hidden-boards.ts";

export const FIXTURES_FOLDER: string = join(ROOT, "fixtures", "boards");

export function fixtureFiles(folder: string): string[] {
  const names = onDisk("read", folder, () => readdirSync(folder, { recursive: true, encoding: "utf8" }));
  // Notepad adds .txt unless it is told not to.
  return names.filter((name) => /(^|[\\/])[^.\\/][^\\/]*\.ya?ml(\.txt)?$/i.test(name)).sort();
}

/** Reads a teacher's fixtures. A bad one stops the run, so that no group loses a point for it. */
export function loadFixtures(folder: string, merge?: Merge): Case[] {
  const paths = fixtureFiles(folder).map((name) => join(folder, name));
  if (paths.length === 0)
    throw new UserError(`There is no .yaml file in "${folder}". Fixture files end in .yaml.`);
  const files = paths.map((path) => ({ path, ...readFixtures(readTextFile(path), merge) }));
  const problems = files.flatMap(({ path, problems }) =>
    problems.map(({ line, message }) => `${path}:${line}: ${message}.`),
  );
  if (problems.length === 0) return files.flatMap((file) => file.cases);
  const advice = "Nothing was graded. Mend the fixture, and run this again.";
  throw new UserError([...problems.slice(0, 10), advice].join("\n"));
}

export interface CommandSettings extends Settings {
  /** `--from` as the user typed it, for the commands that we print. */
  from?: string;
  /** Likewise `--config`. */
  config?: string;
}

export interface SettingsOptions {
  seed?: number;
  fixtures?: string;
  config?: string;
  from?: string;
}

export function configOption(): Option {
  return new Option(
    "--config <file>",
    `points, optional functions, the choice of merge and hidden boards (default: ${CONFIG_FILE}, if there is one)`,
  );
}

export function addSettingsOptions(command: Command): Command {
  return command
    .addOption(seedOption())
    .option("--fixtures <folder>", "check the hidden boards in this folder, in place of the config file's")
    .addOption(configOption());
}

/** An install has no checkout to keep the file in, so there it is looked for where the user is. */
export function findConfig(typed: string | undefined): string | undefined {
  if (typed !== undefined) return userPath(typed);
  const usual = IS_INSTALLED ? userPath(CONFIG_FILE) : join(ROOT, CONFIG_FILE);
  return existsSync(usual) ? usual : undefined;
}

function readConfigAt(path: string | undefined): ReturnType<typeof readConfig> {
  if (!path) return { scoring: {} };
  try {
    return readConfig(readTextFile(path));
  } catch (error) {
    if (!(error instanceof LineError)) throw error;
    throw new UserError(`${path}:${error.line}: ${error.message}${/[.?]$/.test(error.message) ? "" : "."}`);
  }
}

/** Without the place of the hidden boards, so that what it gives may go to students. */
export function loadConfig(typed: string | undefined): Config {
  const { hidden: _, ...config } = readConfigAt(findConfig(typed));
  return config;
}

/** `--fixtures`, or else the config file's `hidden`. */
export function hiddenFolder({ config, fixtures }: SettingsOptions): string | undefined {
  if (fixtures !== undefined) return userPath(fixtures);
  const path = findConfig(config);
  const { hidden } = readConfigAt(path);
  if (!path || !hidden) return undefined;
  const folder = resolve(dirname(path), hidden);
  if (isFolder(folder)) return folder;
  throw new UserError(
    `${path} has "hidden: ${hidden}", but there is no folder "${folder}". Mend that line: the path starts from the file's own folder.`,
  );
}

/** The files and folders that the settings are read from. */
export function settingsInputs(options: SettingsOptions): (string | undefined)[] {
  return [findConfig(options.config), hiddenFolder(options), FIXTURES_FOLDER];
}

/** Throws if `shown`, whose boards students get, overlaps the hidden boards' folder. */
export function checkNotHidden(shown: string, options: SettingsOptions, advice: string): void {
  const folder = hiddenFolder(options);
  if (folder) checkApart(folder, fixtureFiles(folder), shown, advice);
}

function loadHidden(options: SettingsOptions, merge?: Merge): Case[] {
  const folder = hiddenFolder(options);
  if (!folder) return [];
  checkNotHidden(FIXTURES_FOLDER, options, "Keep hidden boards in another folder.");
  const cases = loadFixtures(folder, merge);
  if (cases.length > 0) return cases;
  const setting = options.fixtures === undefined ? '"hidden:" in the config file' : "--fixtures";
  throw new UserError(`The files in "${folder}" hold no boards. Add one, or leave out ${setting}.`);
}

/** `fixtures` is safe to show to students. */
export function loadSettings(options: SettingsOptions): CommandSettings {
  const config = loadConfig(options.config);
  const hiddenFixtures = loadHidden(options, config.merge);
  checkNamedAsPublic(FIXTURES_FOLDER, fixtureFiles(FIXTURES_FOLDER));
  return {
    seed: options.seed ?? DEFAULT_SEED,
    fixtures: withoutBoards(loadFixtures(FIXTURES_FOLDER, config.merge), hiddenFixtures),
    hiddenFixtures,
    ...config,
    from: options.from,
  };
}
