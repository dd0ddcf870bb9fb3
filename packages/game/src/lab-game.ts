import { UserError } from "@class2048/common/user-error";
import { capitalise } from "@class2048/common/words";
import { emptyGrid, seededRandom } from "@class2048/grid";
import { type Direction, LAB, LAB_CLASS } from "@class2048/rules";
import { type Crash, describeCrash, type Outcome, openSandbox, type Program } from "@class2048/sandbox/core";

/** With correct code, the number of passes is at most a few times the board's width. */
const MOST_PASSES = 200;

/** The student's class went wrong in a way that play cannot go on from. */
export class LabFailure extends UserError {}

/** One instance of the student's class, kept in the sandbox. */
export interface LabGame {
  /** Makes a move as the console program does, and gives what each call left. */
  play: (command: Direction | "reset") => Outcome[];
  /** What the constructor left. */
  start: Outcome;
}

function callName(method: string): string {
  return method === "constructor" ? "the constructor" : `${method}()`;
}

function describe(method: string, crash: Crash): string {
  const inner = crash.inside.find((name) => LAB.tasks.some((task) => task.name === name));
  if (inner && inner !== method) return describeCrash(`${inner}(), called from ${callName(method)},`, crash);
  return describeCrash(method === "constructor" ? "The constructor" : callName(method), crash);
}

export async function startLabGame(
  program: Program,
  size: number,
  seed: number,
  onPrint: (line: string) => void,
): Promise<LabGame> {
  const sandbox = await openSandbox(program);
  if (sandbox.loadCrash) throw new LabFailure(describeCrash("The lab's file", sandbox.loadCrash));
  const random = seededRandom(seed);

  const run = (name: string): Outcome => {
    const trialSeed = Math.floor(random() * 2 ** 31);
    const trial = { grid: emptyGrid(size), args: [], seed: trialSeed, setUp: { sameInstance: true } };
    const [{ outcome }] = sandbox.run({ name, owner: LAB_CLASS }, [trial], "trace");
    for (const line of outcome.prints ?? []) onPrint(line);
    if (outcome.crash) throw new LabFailure(describe(name, outcome.crash));
    if (outcome.flaw) throw new LabFailure(`After ${callName(name)}, ${outcome.flaw.text}.`);
    return outcome;
  };
  const play: LabGame["play"] = (command) =>
    command === "reset" ? [run("reset")] : [...repeatPass(run, command), run("placeRandom")];
  return { start: run("constructor"), play };
}

/** Repeats a pass until nothing moves, and gives what each one left. */
function repeatPass(call: (method: string) => Outcome, direction: Direction): Outcome[] {
  const method = `move${capitalise(direction)}`;
  const passes = [call(method)];
  while (passes.at(-1)?.returned === true) {
    if (passes.length === MOST_PASSES) {
      throw new LabFailure(
        `${method}() returned true ${MOST_PASSES} times in a row, so the move never ends. It must return false once nothing moves.`,
      );
    }
    passes.push(call(method));
  }
  return passes;
}
