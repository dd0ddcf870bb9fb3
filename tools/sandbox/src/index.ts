// The sandbox on Node.
import * as core from "./core.ts";
import { NODE_HOST } from "./node/node-host.ts";

export * from "./core.ts";
export { requireTypeScript, withBackstop } from "./node/direct.ts";
export { readEngineFiles } from "./node/engine-files.ts";
export { checkMemory, NODE_HOST, warmUp } from "./node/node-host.ts";

export function compileProgram(sources: core.Sources): Promise<core.Program> {
  return core.compileProgram(sources, NODE_HOST);
}
