// Grading on any host: data in, data out.

export { nameLine } from "./explain/words.ts";
export { needsNoBoard, whyNotAllowed } from "./grade/checks/check.ts";
export { gradeTasks, markGroup, startGrading } from "./grade/grade-package.ts";
export { gradeInStages, type Staged } from "./grade-group.ts";
export * from "./help/help-code.ts";
export * from "./help/offer-help.ts";
export * from "./help/read-help.ts";
export * from "./help/run-example.ts";
export { recognise } from "./intake/candidates.ts";
export { CONFIG_FILE, writeConfig } from "./intake/config-file.ts";
export * from "./intake/edit-cases.ts";
export { type Entry, isClutter, makeBudget, readText } from "./intake/entries.ts";
export { type Found, findOneWork } from "./intake/find-work.ts";
export { MERGE_COMMENTS } from "./intake/other-rules.ts";
export { whyWrong } from "./intake/read-case.ts";
export { type ListedCase, predictedCalls, readFixtures } from "./intake/read-fixtures.ts";
export { listZip } from "./intake/read-zip.ts";
export * from "./intake/work.ts";
export { withCaseAdded } from "./intake/write-case.ts";
export { FilesView } from "./present/code-view.tsx";
export { describeCut, describeStep, isWritten } from "./present/describe-step.ts";
export * from "./present/finding-view.tsx";
export * from "./present/small-board.tsx";
export * from "./record.ts";
export * from "./settings.ts";
export type { Tried } from "./try-case.ts";
export * from "./walk-through.ts";
