export { gradeGroup, packageFolder } from "./grade-group.ts";
export * from "./record.ts";
export { addSettingsOptions, loadSettings, type Settings, type SettingsOptions } from "./settings.ts";
export { findGroup } from "./targets.ts";
export * from "./work.ts";

// For the classroom.
export * from "./live.ts";
