import { printable } from "@class2048/common";
import { emptyGrid, seededRandom } from "@class2048/grid";
import { LAB, LAB_CLASS } from "@class2048/rules";
import {
  type Crash,
  compileProgram,
  describeCrash,
  type Outcome,
  openSandbox,
  type Sources,
} from "@class2048/sandbox";

/** The student's class went wrong in a way that play cannot go on from. */
export class LabFailure extends Error {}

/** One instance of the student's class, kept in the sandbox. */
export interface LabGame {
  call: (method: string) => Outcome;
  latest: () => Outcome;
}

function describe(method: string, crash: Crash): string {
  const inner = crash.inside.find((name) => LAB.tasks.some((task) => task.name === name));
  const caller = method === "constructor" ? "the constructor" : `${method}()`;
  if (!inner || inner === method)
    return describeCrash(method === "constructor" ? "The constructor" : caller, crash);
  return describeCrash(`${inner}(), called from ${caller},`, crash);
}

export async function startLabGame(sources: Sources, size: number, seed: number): Promise<LabGame> {
  const sandbox = await openSandbox(await compileProgram(sources));
  if (sandbox.loadCrash) throw new LabFailure(describeCrash("The lab's file", sandbox.loadCrash));
  const random = seededRandom(seed);

  const run = (name: string): Outcome => {
    const trial = {
      grid: emptyGrid(size),
      args: [],
      seed: Math.floor(random() * 2 ** 31),
      setUp: { sameInstance: true },
    };
    const [{ outcome }] = sandbox.run({ name, owner: LAB_CLASS }, [trial], "trace");
    // On stderr, so that stdout stays exactly the console program's.
    for (const line of outcome.prints ?? []) console.error(printable(line));
    if (outcome.crash) throw new LabFailure(describe(name, outcome.crash));
    if (outcome.flaw)
      throw new LabFailure(
        `After ${name === "constructor" ? "the constructor" : `${name}()`}, ${outcome.flaw.text}.`,
      );
    return outcome;
  };
  let latest = run("constructor");
  const call = (method: string): Outcome => {
    latest = run(method);
    return latest;
  };
  return { call, latest: () => latest };
}
