// The sandbox on any host. index.ts adds what Node supplies.

export type { AnyNode } from "acorn";
export { isStep } from "./compile/add-markers.ts";
export { type Site, withRecording } from "./compile/add-recording.ts";
export * from "./compile/compile.ts";
export * from "./compile/definitions.ts";
export { exportedNames } from "./compile/exported-names.ts";
export * from "./compile/place-of-node.ts";
export * from "./compile/tree.ts";
export { describeCrash } from "./describe-crash.ts";
export { openSandbox, type Sandbox } from "./sandbox.ts";
export * from "./sources.ts";
export type * from "./types.ts";
