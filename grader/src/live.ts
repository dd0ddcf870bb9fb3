// What the classroom needs of the grader, beyond grading.
export { FIXTURES_FOLDER, loadFixtures } from "./fixtures/load-fixtures.ts";
export { findingLines, terminalStyle } from "./report/finding-text.ts";
export { leadFindings, STATUS_LABELS } from "./report/summary.ts";
export { type Watcher, watchFolders } from "./watch-folders.ts";
