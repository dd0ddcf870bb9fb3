export { recognise } from "./core/intake/recognise.ts";
export * from "./core/intake/work.ts";
export * from "./core/record.ts";
export * from "./old-names.ts";
export { findingLines, terminalStyle } from "./reports/finding-text.ts";
export { leadFindings, STATUS_LABELS } from "./reports/summary.ts";
export { gradeWork, packageFolder } from "./workspace/grade-work.ts";
export { FIXTURES_FOLDER, fixtureFiles, loadFixtures } from "./workspace/load-fixtures.ts";
export {
  addSettingsOptions,
  CONFIG_FILE,
  type CommandSettings,
  configOption,
  findConfig,
  loadConfig,
  loadSettings as loadCommandSettings,
  type SettingsOptions,
  settingsInputs,
} from "./workspace/load-settings.ts";
export { readWork } from "./workspace/read-work.ts";
export { selectGroups } from "./workspace/select-groups.ts";
export { findGroup } from "./workspace/targets.ts";
export { type Watcher, watchFolders } from "./workspace/watch-folders.ts";
