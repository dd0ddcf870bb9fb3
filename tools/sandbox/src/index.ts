// The sandbox on Node.
import * as core from "./core.ts";
import { NODE_HOST } from "./node/node-host.ts";

export * from "./core.ts";
export { isTimeout, withBackstop } from "./node/backstop.ts";
export { checkMemory } from "./node/check-memory.ts";
export { readEngineFiles } from "./node/engine-files.ts";
export { NODE_HOST, warmUp } from "./node/node-host.ts";

export function compileProgram(sources: core.Sources): Promise<core.Program> {
  return core.compileProgram(sources, NODE_HOST);
}
