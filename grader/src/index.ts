export { FIXTURES_FOLDER, fixtureFiles, loadFixtures } from "./fixtures/load-fixtures.ts";
export { gradeGroup, packageFolder } from "./grade-group.ts";
export { recognise } from "./recognise.ts";
export * from "./record.ts";
export { findingLines, terminalStyle } from "./report/finding-text.ts";
export { leadFindings, STATUS_LABELS } from "./report/summary.ts";
export { pointsFor } from "./score.ts";
export { selectGroups } from "./select-groups.ts";
export {
  addSettingsOptions,
  findConfig,
  loadSettings,
  type Settings,
  type SettingsOptions,
} from "./settings.ts";
export { findGroup } from "./targets.ts";
export { CONFIG_FILE } from "./terms.ts";
export { type Watcher, watchFolders } from "./watch-folders.ts";
export * from "./work.ts";
