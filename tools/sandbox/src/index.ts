// The sandbox on Node, with the names and fields that programs written against earlier releases use.
import * as core from "./core.ts";
import { NODE_HOST } from "./node/node-host.ts";

export * from "./core.ts";
export { isTimeout, withBackstop } from "./node/backstop.ts";
export { readEngineFiles } from "./node/engine-files.ts";
export { NODE_HOST, warmUp } from "./node/node-host.ts";
export { readSources } from "./node/read-sources.ts";

export type Stray = core.OutOfBounds;
export type Story = core.EarlierCalls;
export type Outcome = core.Outcome & { strays?: Stray[] };
export type Attempt = core.Attempt & { outcome: Outcome };

export interface Sandbox extends core.Sandbox {
  run: (...args: Parameters<core.Sandbox["run"]>) => Attempt[];
  /** Always false: no limit depends on the clock. */
  wasStarved: () => boolean;
}

export function compileProgram(sources: core.Sources): Promise<core.Program> {
  return core.compileProgram(sources, NODE_HOST);
}

export async function openSandbox(program: core.Program, { rationed = false } = {}): Promise<Sandbox> {
  const sandbox = await core.openSandbox(program, { limitsTotal: rationed });
  const withOldName = ({ trial, outcome }: core.Attempt): Attempt => ({
    trial,
    outcome: outcome.outOfBounds ? { ...outcome, strays: outcome.outOfBounds } : outcome,
  });
  return { ...sandbox, run: (...args) => sandbox.run(...args).map(withOldName), wasStarved: () => false };
}
export { checkMemory } from "./node/check-memory.ts";
