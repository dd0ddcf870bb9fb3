export { pointsFor } from "./core/grade/score/score.ts";
export * from "./core/intake/work.ts";
export * from "./core/record.ts";
export { findingLines, terminalStyle } from "./reports/finding-text.ts";
export { leadFindings, STATUS_LABELS } from "./reports/summary.ts";
export { gradeWork } from "./workspace/grade-work.ts";
export { FIXTURES_FOLDER, fixtureFiles, loadFixtures } from "./workspace/load-fixtures.ts";
export {
  addSettingsOptions,
  CONFIG_FILE,
  type CommandSettings,
  configOption,
  findConfig,
  loadConfig,
  loadSettings,
  type SettingsOptions,
  settingsInputs,
} from "./workspace/load-settings.ts";
export { readSources, starterOf } from "./workspace/read-work.ts";
export { openArchives } from "./workspace/submissions/archives.ts";
export { findGroup, selectGroups } from "./workspace/targets.ts";
export { watchWorkspace } from "./workspace/watch-folders.ts";
export {
  findWorkspace,
  NO_WORK,
  packageFolder,
  pathsOf,
  readGroup,
  readWorkspace,
  type Workspace,
} from "./workspace/workspace.ts";
