import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import {
  IS_INSTALLED,
  isInsideFolder,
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
import { readConfig } from "../core/intake/read-config.ts";
import { readFixtures } from "../core/intake/read-fixtures.ts";
import { LineError } from "../core/intake/yaml-file.ts";
import { type Config, DEFAULT_SEED, type Settings } from "../core/settings.ts";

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
  if (problems.length > 0) {
    throw new UserError(
      [...problems.slice(0, 10), "Nothing was graded. Mend the fixture, and run this again."].join("\n"),
    );
  }
  return files.flatMap((file) => file.cases);
}

export const CONFIG_FILE = "class2048.yaml";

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
    `points, optional functions and the choice of merge (default: ${CONFIG_FILE}, if there is one)`,
  );
}

export function addSettingsOptions(command: Command): Command {
  return command
    .addOption(seedOption())
    .option("--fixtures <folder>", "also check the hidden boards in this folder")
    .addOption(configOption());
}

/** An install has no checkout to keep the file in, so there it is looked for where the user is. */
export function findConfig(typed: string | undefined): string | undefined {
  if (typed !== undefined) return userPath(typed);
  const usual = IS_INSTALLED ? userPath(CONFIG_FILE) : join(ROOT, CONFIG_FILE);
  return existsSync(usual) ? usual : undefined;
}

/** The files and folders that the settings are read from. */
export function settingsInputs({ config, fixtures }: SettingsOptions): (string | undefined)[] {
  return [findConfig(config), fixtures, FIXTURES_FOLDER];
}

function loadHidden(folder: string, merge?: Merge): Case[] {
  if (isInsideFolder(folder, FIXTURES_FOLDER)) {
    throw new UserError(
      `Everything in "${FIXTURES_FOLDER}" is shown to students. Keep hidden boards in another folder.`,
    );
  }
  const cases = loadFixtures(folder, merge);
  if (cases.length === 0)
    throw new UserError(`The files in "${folder}" hold no boards. Add one, or leave out --fixtures.`);
  return cases;
}

export function loadConfig(typed: string | undefined): Config {
  const path = findConfig(typed);
  if (!path) return { scoring: {} };
  try {
    return readConfig(readTextFile(path));
  } catch (error) {
    if (!(error instanceof LineError)) throw error;
    throw new UserError(`${path}:${error.line}: ${error.message}${/[.?]$/.test(error.message) ? "" : "."}`);
  }
}

export function loadSettings(options: SettingsOptions): CommandSettings {
  const config = loadConfig(options.config);
  return {
    seed: options.seed ?? DEFAULT_SEED,
    fixtures: loadFixtures(FIXTURES_FOLDER, config.merge),
    hiddenFixtures:
      options.fixtures === undefined ? [] : loadHidden(userPath(options.fixtures), config.merge),
    ...config,
    from: options.from,
  };
}
