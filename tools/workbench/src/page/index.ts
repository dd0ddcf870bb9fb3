// For a host that adds a way to hand in.
export { startWorkbench } from "./app.tsx";
export { Dialog } from "./controls.tsx";
export { keyOf } from "./drafts/drafts.ts";
export type { HandInProps } from "./toolbar.tsx";
