export { compileProgram, type Program } from "./compile.ts";
export { describeCrash } from "./describe-crash.ts";
export { warmUp } from "./engine.ts";
export { openSandbox, type Sandbox } from "./sandbox.ts";
export * from "./sources.ts";
export type * from "./types.ts";
