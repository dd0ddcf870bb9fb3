// For a lesson, which shares the drafts and hands them in.
export type { Assignment } from "../page-data.ts";
export { startWorkbench } from "./app.tsx";
export { assignments } from "./context.ts";
export { Dialog } from "./controls.tsx";
export { draftOf, keyOf, recordSent, redraw, type Shared } from "./drafts/drafts.ts";
export { fingerprintOf, workOf } from "./drafts/files.ts";
export { follow, startAnew } from "./drafts/shared.ts";
export type { HandInProps } from "./lesson.tsx";
