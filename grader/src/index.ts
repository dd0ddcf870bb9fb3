export { fixtureFiles } from "./fixtures/load-fixtures.ts";
export { gradeGroup, packageFolder } from "./grade-group.ts";
export * from "./live.ts";
export * from "./record.ts";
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
export * from "./work.ts";
