// Runs step 1's example in the sandbox, step by step. It is no task, so nothing judges it.
import { UserError } from "@class2048/common/user-error";
import {
  compileProgram,
  describeCrash,
  ENTRY,
  exportedNames,
  type Host,
  openSandbox,
  type Sources,
  withRecording,
} from "@class2048/sandbox/core";
import { stepsOf } from "../explain/trace/watch-run.ts";
import type { Walk } from "../walk-through.ts";
import type { HelpExample } from "./help-code.ts";

const SEED = 1;

export interface ExampleRun {
  walk: Walk;
  sources: Sources;
  /** What it returned and printed, as lines to show after the last step. */
  ending: string[];
}

/** The first function that the code exports is called with the board and a `random`. */
export async function runExample({ code, grid }: HelpExample, host: Host): Promise<ExampleRun> {
  const refuse = (why: string): UserError =>
    new UserError(`The example in README.md cannot be run, so tell your instructor. ${why}`);
  const sources = { files: { [ENTRY]: code } };
  const [name] = exportedNames(code) ?? [];
  if (!name) throw refuse("It has a syntax error, or exports no function.");
  const program = await compileProgram(sources, host);
  const recording = withRecording(program);
  const sandbox = await openSandbox(recording.program, { limitsTotal: true });
  const [{ outcome }] = sandbox.run({ name, takesRandom: true }, [{ grid, args: [], seed: SEED }], "steps");
  if (outcome.crash) throw refuse(describeCrash(name, { ...outcome.crash, location: undefined }));

  const steps = stepsOf(program, recording.sites, outcome, grid).map(({ site: _, ...step }) => step);
  const { returned, prints = [] } = outcome;
  const facts = [returned === "undefined" ? `${name} has finished.` : `${name} returned ${returned}.`];
  const boards = { input: grid, actual: steps.at(-1)?.grid };
  const walk: Walk = { steps, isCut: false, tried: { isRight: true, boards, facts, prints, remarks: [] } };
  return { walk, sources, ending: [...prints, ...facts] };
}
