// Grading on any host: data in, data out.
export { needsNoBoard, whyNotAllowed } from "./checks/allowed-cases.ts";
export { describeCut, describeStep, isWritten } from "./describe-step.ts";
export { withExcerpts } from "./excerpt.ts";
export { gradeGroup, gradeInStages, type Staged } from "./grade-group.ts";
export { readConfig } from "./parse/read-config.ts";
export { readFixtures } from "./parse/read-fixtures.ts";
export { withCaseAdded } from "./parse/write-case.ts";
export { recognise } from "./recognise.ts";
export * from "./record.ts";
export * from "./settings.ts";
export { type Tried, tryCase } from "./try-case.ts";
export * from "./walk-through.ts";
export * from "./work.ts";
